import super::scene::world;

const SUNLIGHT = vec3f(5.2, 3.1, 1.6);

@group(0) @binding(2) var shadowMap: texture_depth_2d;
@group(0) @binding(3) var nearer: sampler_comparison;

/// How much of the sun a point sees, from 0 to 1.
fn sunshine(point: vec3f) -> f32 {
  let clip = (world.worldToSun * vec4f(point, 1.0)).xyz;
  let uv = clip.xy * vec2f(0.5, -0.5) + 0.5;
  let texel = 1.0 / vec2f(textureDimensions(shadowMap));
  var lit = 0.0;
  for (var y = -1.0; y <= 1.0; y += 1.0) {
    for (var x = -1.0; x <= 1.0; x += 1.0) {
      lit += textureSampleCompareLevel(shadowMap, nearer, uv + vec2f(x, y) * texel, clip.z);
    }
  }
  return select(lit / 9.0, 1.0, any(abs(clip) > vec3f(1.0)));
}

/// The colour of the clear sky in a direction.
fn sky(direction: vec3f) -> vec3f {
  let height = max(direction.y, 0.0);
  let sunward = dot(direction, world.sun) * 0.5 + 0.5;
  let horizon = mix(vec3f(0.3, 0.16, 0.36), vec3f(1.9, 0.62, 0.16), pow(sunward, 2.2));
  let above = mix(vec3f(0.01, 0.06, 0.2), vec3f(0.06, 0.2, 0.46), exp(-height * 3.5));
  return mix(above, horizon, exp(-height * 12.0)) + SUNLIGHT * 0.16 * pow(sunward, 60.0);
}
