struct Frame { uInputSize: vec4f, uInputPixel: vec4f }
struct Tint { colour: vec3f, gain: f32, steps: array<vec4f, 2>, lane: i32, turn: mat3x3f }
@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var smoothly: sampler;
@group(1) @binding(0) var<uniform> tint: Tint;

// This function and the local below give way to the uniforms.
fn gain(whole: Tint) -> f32 { return whole.gain * whole.steps[whole.lane].y; }

@fragment fn shade(@location(0) uv: vec2f) -> @location(0) vec4f {
  let colour = textureSample(image, smoothly, uv + vec2f(frame.uInputSize.z, 0));
  return vec4f(tint.turn * colour.rgb * tint.colour * gain(tint), 1);
}
