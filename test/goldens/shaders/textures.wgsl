// Sampling, comparing, loading and measuring, with a texture that is passed to a function.

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var layers: texture_2d_array<f32>;
@group(0) @binding(2) var shadows: texture_depth_2d;
@group(0) @binding(3) var labels: texture_2d<u32>;
@group(1) @binding(0) var linear: sampler;
@group(1) @binding(1) var nearer: sampler_comparison;

fn blurred(given: texture_2d<f32>, uv: vec2f) -> vec4f {
  return textureSampleLevel(given, linear, uv, 2, vec2(1, -1));
}

@fragment
fn paint(@location(0) uv: vec2f) -> @location(0) vec4f {
  let color = textureSample(image, linear, uv) + blurred(image, uv);
  let label = textureLoad(labels, vec2u(uv * vec2f(textureDimensions(labels))), 0).r;
  let light = textureSampleCompare(shadows, nearer, uv, 0.5);
  return color * light * textureSampleBias(layers, linear, uv, label, uv.x);
}
