/// A number from 0 up to 1 for each cell of a grid.
fn hash(cell: vec2i) -> f32 {
  var bits = bitcast<u32>(cell.x) * 747796405u + bitcast<u32>(cell.y) * 2891336453u + 1u;
  bits = (bits ^ (bits >> 16u)) * 2246822519u;
  bits = (bits ^ (bits >> 13u)) * 3266489917u;
  return f32(bits >> 8u) / 16777216.0;
}

/// Blends the hashes of the four corners around a point.
fn noise(p: vec2f) -> f32 {
  let cell = vec2i(floor(p));
  let blend = smoothstep(vec2f(0), vec2f(1), fract(p));
  let top = mix(hash(cell), hash(cell + vec2i(1, 0)), blend.x);
  let bottom = mix(hash(cell + vec2i(0, 1)), hash(cell + vec2i(1, 1)), blend.x);
  return mix(top, bottom, blend.y);
}

/// Layers of noise, each twice as fine and half as strong as the last.
fn fbm(p: vec2f, octaves: u32) -> f32 {
  if octaves == 0 {
    // No test comes here, and the coverage report says so.
    return 0.5;
  }
  var sum = 0.0;
  var total = 0.0;
  for (var i = 0u; i < octaves; i++) {
    let scale = f32(1u << i);
    sum += noise(p * scale) / scale;
    total += 1 / scale;
  }
  return sum / total;
}

override zoom = 4.0;

@fragment
fn clouds(@location(0) uv: vec2f) -> @location(0) vec4f {
  let cover = smoothstep(0.35, 0.75, fbm(uv * zoom, 4));
  return vec4f(mix(vec3f(0.2, 0.45, 0.85), vec3f(1), cover), 1);
}
