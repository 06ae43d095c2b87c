// Turns the scene's light into a photograph: a tilted lens, a halo around what is bright, and film's response.

import super::lib::screen::{Screen, cover};

const EXPOSURE = 0.85;
const TAPS = 24.0;
const GOLDEN_ANGLE = radians(137.508);

@group(0) @binding(0) var scene: texture_2d<f32>;
@group(0) @binding(1) var clamped: sampler;

/// The mean over a disc, whose radius is a share of the picture's height.
fn blur(uv: vec2f, radius: f32) -> vec3f {
  let size = vec2f(textureDimensions(scene));
  var sum = vec3f();
  for (var tap = 0.0; tap < TAPS; tap += 1.0) {
    let offset = vec2f(cos(tap * GOLDEN_ANGLE), sin(tap * GOLDEN_ANGLE)) * sqrt((tap + 0.5) / TAPS);
    sum += textureSampleLevel(scene, clamped, uv + offset * radius * size.y / size, 0.0).rgb;
  }
  return sum / TAPS;
}

/// Rolls bright light off towards white, and encodes it for the screen.
fn develop(light: vec3f) -> vec3f {
  return pow(1.0 - exp(-light * (1.0 + light / (light + 0.3))), vec3f(1.0 / 2.2));
}

@vertex
fn project(@builtin(vertex_index) index: u32) -> Screen {
  return cover(index);
}

@fragment
fn shade(screen: Screen) -> @location(0) vec4f {
  let defocus = smoothstep(0.2, 0.6, abs(screen.uv.y - 0.48));
  let light = mix(blur(screen.uv, defocus * 0.008), blur(screen.uv, 0.012), 0.08);
  let vignette = 1.0 - 0.6 * smoothstep(0.3, 0.85, distance(screen.uv, vec2f(0.5)));
  return vec4f(develop(light * vignette * EXPOSURE), 1.0);
}
