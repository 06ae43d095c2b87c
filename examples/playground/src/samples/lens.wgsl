// A picture, a lake that mirrors it, and a lens at the pointer.
// A texture gets a picture of hills. Rename it to grid, or to noise.

@group(0) @binding(0) var<uniform> time: f32;
@group(0) @binding(1) var<uniform> resolution: vec2f;
@group(0) @binding(2) var<uniform> pointer: vec2f;
@group(0) @binding(3) var photo: texture_2d<f32>;
@group(0) @binding(4) var smoothly: sampler;

const SHORE = 0.72;
const RADIUS = 0.26;

/// The picture above the shore, and its rippling image below.
fn scene(uv: vec2f) -> vec3f {
  let depth = max(uv.y - SHORE, 0);
  let ripple = 0.05 * depth * sin(9 / (depth + 0.1) + 2 * time);
  let at = vec2(uv.x + ripple, (uv.y - 3.2 * depth) / SHORE * 0.79);
  return textureSample(photo, smoothly, at).rgb * (1 - depth);
}

@fragment
fn lens(@location(0) uv: vec2f) -> @location(0) vec4f {
  let centre = pointer / resolution;
  let away = distance(uv * resolution, pointer) / resolution.y;
  let inside = saturate((RADIUS - away) * resolution.y);
  let rim = pow(min(away / RADIUS, 1), 8);
  let bent = mix(centre, uv, 0.55 + 0.45 * rim);
  let glass = scene(bent) + 0.15 * rim;
  return vec4(mix(scene(uv), glass, inside), 1);
}
