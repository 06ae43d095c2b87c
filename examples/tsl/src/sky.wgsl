#include "./noise.wgsl"

const ZENITH = vec3f(0.02, 0.1, 0.45);

fn sky(p: vec2f, cover: f32) -> vec3f {
  let clear = mix(vec3f(0.9, 0.45, 0.3), ZENITH, smoothstep(0, 0.8, p.y + 0.2 * noise(p * 2)));
  return mix(clear, vec3f(0.95), smoothstep(0.45, 0.8, cover));
}
