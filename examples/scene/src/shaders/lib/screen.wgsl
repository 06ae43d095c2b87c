struct Screen {
  @builtin(position) position: vec4f,
  /// From (0, 0) at the top left to (1, 1).
  @location(0) uv: vec2f,
}

/// A corner of one triangle that covers the screen, behind all else.
fn cover(index: u32) -> Screen {
  let uv = vec2f(f32(index >> 1u), f32(index & 1u)) * 2.0;
  return Screen(vec4f(toClip(uv), 1.0, 1.0), uv);
}

fn toClip(uv: vec2f) -> vec2f {
  return (uv - 0.5) * vec2f(2.0, -2.0);
}
