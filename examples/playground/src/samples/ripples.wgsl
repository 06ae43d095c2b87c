// The preview sets uniforms named time, resolution and pointer.
@group(0) @binding(0) var<uniform> time: f32;
@group(0) @binding(1) var<uniform> resolution: vec2f;
@group(0) @binding(2) var<uniform> pointer: vec2f;

// A vec2f input runs from 0 at the top left to 1 at the bottom right.
@fragment
fn ripples(@location(0) uv: vec2f) -> @location(0) vec4f {
  let away = distance(uv * resolution, pointer) / resolution.y;
  let wave = sin(40 * away - 3 * time) * exp(-3 * away);
  let colour = mix(vec3(0.1, 0.2, 0.6), vec3(1.0, 0.5, 0.4), uv.x);
  return vec4(colour + 0.25 * wave, 1);
}
