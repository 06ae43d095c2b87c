#version 310 es
precision highp float;
precision highp int;
invariant gl_Position;

uniform uint wgsl_first_instance;
uniform float wgsl_orientation;
layout(location = 0) out vec2 wgsl_location_0; // uv
layout(location = 2) flat out uint wgsl_location_2; // layer
layout(location = 1) centroid out float wgsl_location_1; // fade
layout(location = 0) in vec3 corner;

void main() {
  vec3 corner_1 = corner;
  uint vertex = uint(gl_VertexID);
  uint instance = uint(gl_InstanceID) + wgsl_first_instance;
  vec4 position = vec4(corner_1, 1.0);
  gl_Position = vec4(position.x, (wgsl_orientation == 0.0 ? position.y : (-position.y)), position.z * 2.0 - position.w, position.w);
  gl_PointSize = 1.0;
  wgsl_location_0 = corner_1.xy;
  wgsl_location_2 = instance;
  wgsl_location_1 = float(vertex & 1u);
}
