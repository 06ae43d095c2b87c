// A scene's buffers, textures and samplers, made and read back through desktop OpenGL.
#pragma once
#include "scene.h"
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

static GLuint buffers[MAX_ITEMS], textures[MAX_ITEMS], samplers[MAX_ITEMS];

// For a texture that is only loaded: with GL's default filters, an integer texture is incomplete.
static GLuint nearest_sampler;

static GLenum target_of(const Texture *texture) {
  static const GLenum targets[] = {GL_TEXTURE_1D, GL_TEXTURE_2D,       GL_TEXTURE_2D_ARRAY,
                                   GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_CUBE_MAP_ARRAY};
  return texture->samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : targets[texture->dimension];
}

static GLuint create_texture(const Texture *texture) {
  GLuint name;
  GLenum internal = texture->gl_internal_format, format = texture->gl_format, type = texture->gl_type;
  GLsizei width = texture->width, height = texture->height, levels = texture->levels;
  glCreateTextures(target_of(texture), 1, &name);
  if (texture->samples > 1)
    glTextureStorage2DMultisample(name, texture->samples, internal, width, height, GL_TRUE);
  else if (texture->dimension == D1) glTextureStorage1D(name, levels, internal, width);
  else if (texture->dimension == D2 || texture->dimension == CUBE)
    glTextureStorage2D(name, levels, internal, width, height);
  else glTextureStorage3D(name, levels, internal, width, height, texture->depth);

  for (GLsizei i = 0; texture->bytes.size && i < levels; i++) {
    Level level = level_of(texture, i);
    const char *data = texture->bytes.data + level.offset;
    if (texture->dimension == D1) glTextureSubImage1D(name, i, 0, level.width, format, type, data);
    else if (texture->dimension == D2)
      glTextureSubImage2D(name, i, 0, 0, level.width, level.height, format, type, data);
    else
      glTextureSubImage3D(name, i, 0, 0, 0, level.width, level.height, level.depth, format, type,
                          data);
  }
  return name;
}

static GLuint create_sampler(const Sampler *sampler) {
  static const GLenum modes[] = {GL_REPEAT, GL_MIRRORED_REPEAT, GL_CLAMP_TO_EDGE};
  static const GLenum axes[] = {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R};
  GLuint name;
  glCreateSamplers(1, &name);
  glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, GL_NEAREST + sampler->mag_filter);
  glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER,
                      GL_NEAREST_MIPMAP_NEAREST + sampler->min_filter + 2 * sampler->mipmap_filter);
  for (int i = 0; i < 3; i++) glSamplerParameteri(name, axes[i], modes[sampler->address_modes[i]]);
  if (sampler->compare != NONE) {
    glSamplerParameteri(name, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glSamplerParameteri(name, GL_TEXTURE_COMPARE_FUNC, GL_NEVER + sampler->compare);
  }
  return name;
}

static void create_resources(const Scene *scene) {
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  if (!nearest_sampler) nearest_sampler = create_sampler(&(Sampler){.compare = NONE});
  glCreateBuffers(scene->buffers.count, buffers);
  for (uint32_t i = 0; i < scene->buffers.count; i++) {
    const Blob *bytes = &scene->buffers.items[i];
    glNamedBufferData(buffers[i], bytes->size, bytes->data, GL_DYNAMIC_COPY);
  }
  for (uint32_t i = 0; i < scene->textures.count; i++)
    textures[i] = create_texture(&scene->textures.items[i]);
  for (uint32_t i = 0; i < scene->samplers.count; i++)
    samplers[i] = create_sampler(&scene->samplers.items[i]);
}

// Copies their contents back into the scene first.
static void retire_resources(Scene *scene) {
  for (uint32_t i = 0; i < scene->buffers.count; i++) {
    Blob *bytes = &scene->buffers.items[i];
    glGetNamedBufferSubData(buffers[i], 0, bytes->size, bytes->data);
  }
  for (uint32_t i = 0; i < scene->textures.count; i++) {
    Texture *texture = &scene->textures.items[i];
    for (uint32_t index = 0; texture->bytes.size && index < texture->levels; index++) {
      Level level = level_of(texture, index);
      glGetTextureImage(textures[i], index, texture->gl_format, texture->gl_type, level.size,
                        texture->bytes.data + level.offset);
    }
  }
  glDeleteBuffers(scene->buffers.count, buffers);
  glDeleteTextures(scene->textures.count, textures);
  glDeleteSamplers(scene->samplers.count, samplers);
}
