// Nothing here tells a filter from a mesh.
#include "./rows.wgsl"

@vertex fn place(@location(0) aPosition: vec2f) -> @builtin(position) vec4f {
  return vec4f(aPosition * 2 - 1, 0, 1);
}

@fragment fn shade(@builtin(position) position: vec4f) -> @location(0) vec4f {
  return rows(position, position.y);
}
