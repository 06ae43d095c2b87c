// glslang as a batch program, through its library. Words and blobs as in job.h:
//
//   request  word stage (glslang's number), word storage shift, blob source
//   answer   ok: the SPIR-V, if any; otherwise: the log
//
// With no shift, the source is only checked, by OpenGL's rules. With one, it is compiled by Vulkan's,
// which has a single table of bindings, so storage blocks are moved up by that much.
#include "job.h"
#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>

static void answer_spirv(glslang_program_t *program, glslang_stage_t stage) {
  glslang_spv_options_t options = {.disable_optimizer = true};
  glslang_program_SPIRV_generate_with_options(program, stage, &options);
  Blob spirv = {4 * glslang_program_SPIRV_get_size(program), (char *)glslang_program_SPIRV_get_ptr(program)};
  answer_blobs(&spirv, 1);
}

static void compile(glslang_stage_t stage, uint32_t shift, const char *source) {
  glslang_input_t input = {
      .language = GLSLANG_SOURCE_GLSL,
      .stage = stage,
      .code = source,
      .default_version = 100,
      .default_profile = GLSLANG_NO_PROFILE,
      .resource = glslang_default_resource(),
  };
  if (shift) {
    input.client = GLSLANG_CLIENT_VULKAN;
    input.client_version = GLSLANG_TARGET_VULKAN_1_1;
    input.target_language = GLSLANG_TARGET_SPV;
    input.target_language_version = GLSLANG_TARGET_SPV_1_3;
    input.messages = GLSLANG_MSG_SPV_RULES_BIT | GLSLANG_MSG_VULKAN_RULES_BIT;
  }
  glslang_shader_t *shader = glslang_shader_create(&input);
  glslang_program_t *program = glslang_program_create();
  glslang_shader_set_preprocessed_code(shader, source);
  if (shift) glslang_shader_shift_binding(shader, GLSLANG_RESOURCE_TYPE_SSBO, shift);
  glslang_program_add_shader(program, shader);

  if (!glslang_shader_parse(shader, &input)) answer_error(glslang_shader_get_info_log(shader));
  else if (!glslang_program_link(program, input.messages) || (shift && !glslang_program_map_io(program)))
    answer_error(glslang_program_get_info_log(program));
  else if (shift) answer_spirv(program, stage);
  else answer_blobs(NULL, 0);
  glslang_program_delete(program);
  glslang_shader_delete(shader);
}

int main(void) {
  glslang_initialize_process();
  for (;;) {
    uint32_t stage = read_word(), shift = read_word();
    Blob source = read_blob();
    compile(stage, shift, source.data);
    free(source.data);
  }
}
