// vkd3d-compiler as a batch program, through its library. Words and blobs as in job.h:
//
//   request  blob DXBC
//   answer   ok: the SPIR-V; otherwise: the errors
#include "job.h"
#include <vkd3d_shader.h>

int main(void) {
  for (;;) {
    Blob bytecode = read_blob();
    struct vkd3d_shader_compile_info info = {.type = VKD3D_SHADER_STRUCTURE_TYPE_COMPILE_INFO,
                                             .source = {bytecode.data, bytecode.size},
                                             .source_type = VKD3D_SHADER_SOURCE_DXBC_TPF,
                                             .target_type = VKD3D_SHADER_TARGET_SPIRV_BINARY,
                                             .log_level = VKD3D_SHADER_LOG_INFO};
    struct vkd3d_shader_code spirv = {0};
    char *messages = NULL;
    if (vkd3d_shader_compile(&info, &spirv, &messages) < 0)
      answer_error(messages && *messages ? messages : "vkd3d cannot translate the bytecode");
    else answer_blobs(&(Blob){spirv.size, (char *)spirv.code}, 1);
    vkd3d_shader_free_messages(messages);
    vkd3d_shader_free_shader_code(&spirv);
    free(bytecode.data);
  }
}
