#version 450

struct Passed {
  vec4 position;
  vec2 uv;
  uint layer;
  float fade;
};

struct Painted {
  vec4 color;
  uint layer;
  float depth;
};

bool discarded = false;
uniform float wgsl_orientation;
uniform float wgsl_target_height;
layout(location = 0) out vec4 color;
layout(location = 1) out uint layer;
layout(location = 0) in vec2 wgsl_location_0; // uv
layout(location = 2) flat in uint wgsl_location_2; // layer
layout(location = 1) centroid in float wgsl_location_1; // fade

void main() {
  Passed passed = Passed(vec4(gl_FragCoord.x, (wgsl_orientation == 0.0 ? (wgsl_target_height - gl_FragCoord.y) : gl_FragCoord.y), gl_FragCoord.zw), wgsl_location_0, wgsl_location_2, wgsl_location_1);
  bool front = gl_FrontFacing;
  if (!front) {
    discarded = true;
  }
  Painted result = Painted(vec4(dFdy(passed.uv) * (wgsl_orientation == 0.0 ? (-1.0) : 1.0), passed.position.y, passed.fade), passed.layer, passed.position.z);
  if (discarded) {
    discard;
  }
  color = result.color;
  layer = result.layer;
  gl_FragDepth = clamp(result.depth, gl_DepthRange.near, gl_DepthRange.far);
}
