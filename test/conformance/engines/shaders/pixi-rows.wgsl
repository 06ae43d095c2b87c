#include "./rows.wgsl"

@fragment fn shade(@builtin(position) position: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
  return rows(position, uv.y);
}
