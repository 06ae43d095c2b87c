// A filter that mirrors its input in rippling water. It needs no vertex stage.
struct Frame { uInputSize: vec4f, uInputPixel: vec4f, uInputClamp: vec4f }
@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var uTexture: texture_2d<f32>;
@group(0) @binding(2) var uSampler: sampler;

struct Water {
  /// How far down the shore is, from 0 to 1.
  uShore: f32,
  uTint: vec3f,
  uTime: f32,
}
@group(1) @binding(0) var<uniform> water: Water;

@fragment fn shade(@location(0) uv: vec2f) -> @location(0) vec4f {
  // The input may fill only part of its texture.
  let extent = frame.uInputClamp.xy + frame.uInputClamp.zw;
  let at = uv / extent;
  let depth = max(at.y - water.uShore, 0);
  let ripple = sin(sqrt(depth) * 60 - water.uTime * 3) * depth * 0.1;
  let mirrored = vec2f(at.x + ripple, at.y - 2 * depth) * extent;
  let colour = textureSample(uTexture, uSampler, clamp(mirrored, frame.uInputClamp.xy, frame.uInputClamp.zw));
  return vec4f(colour.rgb * mix(vec3f(1), water.uTint, smoothstep(0, 0.04, depth)), 1);
}
