// Spheres that melt together, found by marching along each ray.
// The pointer moves the lamp.

struct Frame {
  resolution: vec2f,
  pointer: vec2f,
  time: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;

// Baked into every target but WGSL, where the host may still set it.
override melt: f32 = 7;

fn gap(p: vec3f) -> f32 {
  var sum = 0.0;
  for (var i = 1.0; i <= 6; i += 1) {
    let phase = 0.4 * frame.time + i * vec3(1.1, 2.3, 4.1);
    let centre = sin(phase) * vec3(1.5, 0.6, 0.5);
    sum += exp(-melt * (distance(p, centre) - 0.25 - 0.05 * i));
  }
  return -log(max(sum, 1e-20)) / melt;
}

fn normalAt(p: vec3f) -> vec3f {
  const e = vec2f(0.002, 0);
  let near = vec3(gap(p + e.xyy), gap(p + e.yxy), gap(p + e.yyx));
  return normalize(near - gap(p));
}

@fragment
fn pearls(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let scale = vec2(1, -1) / frame.resolution.y;
  let p = (at.xy - frame.resolution / 2) * scale;
  let aim = (frame.pointer - frame.resolution / 2) * scale;
  let lamp = normalize(vec3(3 * aim + vec2(-0.5, 0.7), 1));
  let ray = normalize(vec3(p, -1.6));

  var colour = vec3(0.05, 0.03, 0.1) / (1 + 5 * dot(p, p));
  var here = vec3f(0, 0, 4.6);
  for (var i = 0; i < 64 && here.z > -2; i++) {
    let stride = gap(here);
    if stride < 0.002 {
      let normal = normalAt(here);
      let rim = 1 + dot(normal, ray);
      let film = 0.6 + 0.3 * cos(5 * rim + normal.y + vec3(0, 2, 4));
      let lit = 0.5 + 0.5 * dot(normal, lamp);
      let glint = pow(saturate(dot(reflect(ray, normal), lamp)), 60);
      colour = film * (lit * lit + 0.4 * rim * rim) + glint;
      break;
    }
    here += ray * stride;
  }
  return vec4(sqrt(colour), 1);
}
