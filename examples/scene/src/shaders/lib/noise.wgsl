fn hash(cell: vec2f) -> f32 {
  let bits = bitcast<vec2u>(vec2i(cell));
  let mixed = (bits.x * 1597334673u) ^ (bits.y * 3812015801u);
  return f32(((mixed ^ (mixed >> 15u)) * 2246822519u) >> 16u) / 65535.0;
}

/// Smooth hills between 0 and 1, about one unit wide.
fn noise(point: vec2f) -> f32 {
  let cell = floor(point);
  let blend = smoothstep(vec2f(0.0), vec2f(1.0), point - cell);
  let near = mix(hash(cell), hash(cell + vec2f(1.0, 0.0)), blend.x);
  let far = mix(hash(cell + vec2f(0.0, 1.0)), hash(cell + 1.0), blend.x);
  return mix(near, far, blend.y);
}
