struct Blur {
  /// From one tap to the next, in texels.
  direction: vec2f,
  radius: i32,
}

@group(0) @binding(0) var<uniform> settings: Blur;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var edges: sampler;

/// Falls in a straight line, to nothing just past the radius.
fn weight(tap: i32, radius: i32) -> f32 {
  let reach = f32(radius + 1);
  return (reach - f32(abs(tap))) / (reach * reach);
}

@fragment
fn blur(@location(0) uv: vec2f) -> @location(0) vec4f {
  let stride = settings.direction / vec2f(textureDimensions(image));
  var sum = vec4f();
  for (var tap = -settings.radius; tap <= settings.radius; tap++) {
    sum += textureSample(image, edges, uv + f32(tap) * stride) * weight(tap, settings.radius);
  }
  return sum;
}
