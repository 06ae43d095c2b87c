// A compute shader that writes a storage texture. The preview runs
// one invocation for each texel, and shows the texture.

@group(0) @binding(0) var<uniform> time: f32;
@group(0) @binding(1)
var picture: texture_storage_2d<rgba8unorm, write>;

const STEPS = 96;

/// From 0 to 1: how long the point stays near the origin.
fn stay(start: vec2f, c: vec2f) -> f32 {
  var z = start;
  for (var i = 0; i < STEPS; i++) {
    z = vec2(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
    if dot(z, z) > 256 {
      return saturate((f32(i) + 3 - log2(log2(dot(z, z)))) / STEPS);
    }
  }
  return 1;
}

@compute @workgroup_size(8, 8)
fn julia(@builtin(global_invocation_id) id: vec3u) {
  let size = vec2f(textureDimensions(picture));
  let p = (2 * vec2f(id.xy) + 1 - size) / size.y;
  let c = vec2(-0.79, 0.16) + 0.02 * sin(0.3 * time + vec2(0, 1.6));
  let glow = pow(vec3(stay(0.95 * p, c)), vec3(0.9, 1.4, 0.55));
  textureStore(picture, id.xy, vec4(glow * vec3(1.2, 1.0, 0.9), 1));
}
