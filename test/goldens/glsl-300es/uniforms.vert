#version 300 es
precision highp float;
precision highp int;

layout(std140) uniform wgsl_block_0_0 {
  mat4 m0; // view
  vec3 m64; // eye
  float m76; // scale
} camera;
layout(std140) uniform wgsl_block_1_2 {
  uvec4 value[4];
} sprite;
uniform float wgsl_orientation;
layout(location = 0) in vec2 corner;
layout(location = 1) in uint side;

mat2 load_sprite_mat2x2_f32(uint offset) {
  return mat2(vec2(uintBitsToFloat(sprite.value[offset * 8u / 16u][offset * 2u % 4u]), uintBitsToFloat(sprite.value[(4u + offset * 8u) / 16u][(1u + offset * 2u) % 4u])), vec2(uintBitsToFloat(sprite.value[(8u + offset * 8u) / 16u][(2u + offset * 2u) % 4u]), uintBitsToFloat(sprite.value[(12u + offset * 8u) / 16u][(3u + offset * 2u) % 4u])));
}

void main() {
  vec2 corner_1 = corner;
  uint side_1 = side;
  vec2 turned = load_sprite_mat2x2_f32(0u) * corner_1 * camera.m76/*scale*/;
  vec4 position = camera.m0/*view*/ * vec4(vec3(turned, 0.0) - camera.m64/*eye*/, 1.0) + uintBitsToFloat(sprite.value[2u + min(side_1, 1u)]);
  gl_Position = vec4(position.x, (wgsl_orientation == 0.0 ? position.y : (-position.y)), position.z * 2.0 - position.w, position.w);
  gl_PointSize = 1.0;
}
