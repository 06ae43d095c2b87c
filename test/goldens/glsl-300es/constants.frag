#version 300 es
precision highp float;
precision highp int;

const float SPEED = 2.5;

const vec3 PALETTE[3] = vec3[3](vec3(1.0, 0.0, 0.0), vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, 1.0));
layout(location = 0) out vec4 result;
in float wgsl_location_0; // time
flat in uint wgsl_location_1; // shade

void main() {
  float time = wgsl_location_0;
  uint shade = wgsl_location_1;
  vec3 color = PALETTE[min(shade, 2u)] * sin(time * SPEED + 1.57079637) * 2.0;
  result = vec4(color, 0.5);
}
