override steps: u32 = 64;

@group(0) @binding(0) var<uniform> seed: vec2f;

struct Corner {
  @builtin(position) position: vec4f,
  @location(0) point: vec2f,
}

@vertex
fn cover(@builtin(vertex_index) index: u32) -> Corner {
  let clip = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
  return Corner(vec4f(clip, 0.0, 1.0), clip * vec2f(1.92, 1.08));
}

@fragment
fn julia(corner: Corner) -> @location(0) vec4f {
  var z = corner.point;
  for (var count = 0u; count < steps; count++) {
    if dot(z, z) > 4.0 {
      let depth = sqrt(f32(count) / f32(steps));
      return vec4f(depth * depth, depth, 0.2 + depth * 0.6, 1.0);
    }
    z = vec2f(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + seed;
  }
  return vec4f(0.0, 0.0, 0.0, 1.0);
}
