override seeds: f32;
override aspect: f32 = 1.0;

const goldenAngle = radians(137.508);

struct Seed {
  @builtin(position) position: vec4f,
  @location(0) offset: vec2f,
  @location(1) age: f32,
}

// One square for each seed, along a spiral.
@vertex
fn place(@builtin(vertex_index) corner: u32, @builtin(instance_index) seed: u32) -> Seed {
  let age = sqrt(f32(seed) / seeds);
  let angle = f32(seed) * goldenAngle;
  let offset = vec2f(f32(corner & 1u), f32(corner >> 1u)) * 2.0 - 1.0;
  let point = vec2f(cos(angle), sin(angle)) * age * 0.9 + offset * 0.7 / sqrt(seeds);
  return Seed(vec4f(point.x / aspect, point.y, 0.0, 1.0), offset, age);
}

@fragment
fn paint(seed: Seed) -> @location(0) vec4f {
  if length(seed.offset) > 1.0 {
    discard;
  }
  return vec4f(mix(vec3f(0.4, 0.2, 0.05), vec3f(1.0, 0.8, 0.1), seed.age), 1.0);
}
