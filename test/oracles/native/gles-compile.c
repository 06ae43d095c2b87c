// Mesa's compiler for GLSL ES 3.10, which knows extensions that glslang lacks. Words and blobs as in job.h:
//
//   request  word shader type (GL's number), blob source
//   answer   ok: nothing; otherwise: the log
#include "job.h"
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl31.h>

static void compile(GLenum type, const char *source) {
  static char log[16384];
  GLint ok = 0;
  GLuint program = glCreateShaderProgramv(type, 1, &source);
  glGetProgramiv(program, GL_LINK_STATUS, &ok);
  glGetProgramInfoLog(program, sizeof log, NULL, log);
  glDeleteProgram(program);
  if (ok) answer_blobs(NULL, 0);
  else answer_error(log);
}

int main(void) {
  static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 1, EGL_NONE};
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
  eglInitialize(display, NULL, NULL);
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
  if (!context || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
    fprintf(stderr, "no OpenGL ES 3.1 context: EGL error 0x%x\n", eglGetError());
    return 1;
  }
  for (;;) {
    GLenum type = read_word();
    Blob source = read_blob();
    compile(type, source.data);
    free(source.data);
  }
}
