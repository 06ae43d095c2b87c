// Both libraries include this file.

fn hash(cell: vec2i) -> f32 {
  var bits = (u32(cell.x) * 1597334677u) ^ (u32(cell.y) * 3812015801u);
  bits = (bits ^ (bits >> 15)) * 2246822519u;
  return f32(bits >> 8) / 16777216;
}

fn noise(p: vec2f) -> f32 {
  let cell = vec2i(floor(p));
  let t = smoothstep(vec2f(0), vec2f(1), fract(p));
  let below = mix(hash(cell), hash(cell + vec2i(1, 0)), t.x);
  return mix(below, mix(hash(cell + vec2i(0, 1)), hash(cell + 1), t.x), t.y);
}
