#version 300 es
precision highp float;
precision highp int;

uniform highp sampler2D wgsl_texture_0_0_sampler_1_0; // image
uniform highp usampler2D wgsl_texture_0_3; // labels
uniform highp sampler2DShadow wgsl_texture_0_2_sampler_1_1; // shadows
uniform highp sampler2DArray wgsl_texture_0_1_sampler_1_0; // layers
layout(location = 0) out vec4 result;
in vec2 wgsl_location_0; // uv

uvec2 saturate_to_vec2u(vec2 x) {
  return uvec2(clamp(x, vec2(0.0), vec2(4.294967e+9)));
}

vec4 blurred(vec2 uv) {
  return textureLodOffset(wgsl_texture_0_0_sampler_1_0, uv, 2.0, ivec2(1, -1));
}

void main() {
  vec2 uv = wgsl_location_0;
  vec4 color = texture(wgsl_texture_0_0_sampler_1_0, uv) + blurred(uv);
  uint label = texelFetch(wgsl_texture_0_3, ivec2(saturate_to_vec2u(uv * vec2(uvec2(textureSize(wgsl_texture_0_3, 0))))), 0).x;
  float light = texture(wgsl_texture_0_2_sampler_1_1, vec3(uv, 0.5));
  result = color * light * texture(wgsl_texture_0_1_sampler_1_0, vec3(uv, float(label)), clamp(uv.x, -16.0, 15.99));
}
