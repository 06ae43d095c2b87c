#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(local_size_x = 8, local_size_y = 1, local_size_z = 1) in;

layout(std140, binding = 0) uniform wgsl_block_0_0 {
  uvec4 value[1];
} weights;
layout(std430, binding = 0) coherent buffer wgsl_block_0_1 {
  f16vec2 value[8];
} values;
layout(std430, binding = 1) coherent buffer wgsl_block_0_2 {
  uint value[8];
} words;

f16mat2 load_weights_mat2x2_f16(uint offset) {
  return f16mat2(f16vec2(float16_t(unpackHalf2x16(weights.value[offset * 4u / 16u][offset % 4u]).x), float16_t(unpackHalf2x16(weights.value[(2u + offset * 4u) / 16u][offset % 4u]).y)), f16vec2(float16_t(unpackHalf2x16(weights.value[(4u + offset * 4u) / 16u][(1u + offset) % 4u]).x), float16_t(unpackHalf2x16(weights.value[(6u + offset * 4u) / 16u][(1u + offset) % 4u]).y)));
}

void main() {
  uint lane = gl_LocalInvocationIndex;
  f16vec2 value = max(load_weights_mat2x2_f16(1u) * values.value[lane] + float16_t(unpackHalf2x16(weights.value[0u].x).x), f16vec2(0.0999755859hf));
  values.value[lane] = value * float16_t(lane);
  vec2 tmp = vec2(value);
  words.value[lane] = packHalf2x16(tmp.xy);
}
