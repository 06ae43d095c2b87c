#include "./rows.wgsl"

@vertex fn place(@location(0) position: vec3f) -> @builtin(position) vec4f {
  return vec4f(position.xy, -0.5, 1);
}

@fragment fn shade(@builtin(position) position: vec4f) -> @location(0) vec4f {
  return rows(position, position.y);
}
