struct Scene {
  size: vec2f,
  time: f32,
}

@group(0) @binding(0) var<uniform> scene: Scene;

// One triangle that covers the canvas.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  let corner = vec2f(f32(index & 1u), f32(index >> 1u));
  return vec4f(corner * 4.0 - 1.0, 0.0, 1.0);
}

fn sky(point: vec2f) -> vec3f {
  let air = mix(vec3f(1.0, 0.5, 0.2), vec3f(0.1, 0.1, 0.4), saturate(point.y * 2.0));
  let sun = 1.0 - smoothstep(0.11, 0.12, distance(point, vec2f(0.0, 0.16)));
  return mix(air, vec3f(1.0, 0.9, 0.6), sun);
}

@fragment
fn shade(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let point = (scene.size * 0.5 - pixel.xy) / scene.size.y;
  if point.y > 0.0 {
    return vec4f(sky(point), 1.0);
  }
  let ripple = sin(point.y * 120.0 + scene.time * 2.0) * point.y * 0.1;
  return vec4f(sky(vec2f(point.x + ripple, -point.y)) * vec3f(0.5, 0.6, 0.8), 1.0);
}
