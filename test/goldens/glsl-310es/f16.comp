#version 310 es
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
precision highp float;
precision highp int;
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
  vec2 halves = unpackHalf2x16(weights.value[offset * 4u / 16u][offset % 4u]);
  vec2 halves_1 = unpackHalf2x16(weights.value[(2u + offset * 4u) / 16u][offset % 4u]);
  vec2 halves_2 = unpackHalf2x16(weights.value[(4u + offset * 4u) / 16u][(1u + offset) % 4u]);
  vec2 halves_3 = unpackHalf2x16(weights.value[(6u + offset * 4u) / 16u][(1u + offset) % 4u]);
  return f16mat2(f16vec2(float16_t(halves.x), float16_t(halves_1.y)), f16vec2(float16_t(halves_2.x), float16_t(halves_3.y)));
}

void main() {
  uint lane = gl_LocalInvocationIndex;
  vec2 halves = unpackHalf2x16(weights.value[0u].x);
  f16vec2 value = max(load_weights_mat2x2_f16(1u) * values.value[lane] + float16_t(halves.x), f16vec2(float16_t(0.0999755859)));
  values.value[lane] = value * float16_t(lane);
  vec2 tmp = vec2(value);
  words.value[lane] = packHalf2x16(tmp.xy);
}
