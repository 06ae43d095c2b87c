// Fills what the columns leave with the sky, and with a sea that mirrors both.

import super::lib::light::{SUNLIGHT, sky, sunshine};
import super::lib::noise::noise;
import super::lib::scene::{camera, world};
import super::lib::screen::{Screen, cover, toClip};

const DEEP = vec3f(0.002, 0.018, 0.045);
const SHALLOW = vec3f(0.004, 0.13, 0.15);

/// The columns as seen from under the sea, with alpha 0 around them.
@group(0) @binding(4) var mirror: texture_2d<f32>;
@group(0) @binding(5) var clamped: sampler;

fn cloudySky(direction: vec3f) -> vec3f {
  let point = direction.xz / (direction.y + 0.09) * vec2f(0.9, 1.7) + world.time * 0.02;
  let density = noise(point) * 0.55 + noise(point * 2.3) * 0.27 + noise(point * 5.1) * 0.12 + noise(point * 11.7) * 0.06;
  let cloud = smoothstep(0.44, 0.78, density) * smoothstep(0.0, 0.1, direction.y);
  let sunward = dot(direction, world.sun);
  let lining = mix(vec3f(0.6, 0.24, 0.3), vec3f(1.9, 0.75, 0.3), saturate(sunward + 0.2));
  return mix(sky(direction), lining, cloud * 0.8) + SUNLIGHT * 3.0 * smoothstep(0.9994, 0.9997, sunward);
}

/// The slope of the water: a few waves, each shorter than the last and turned from it.
fn ripples(point: vec2f) -> vec2f {
  var slope = vec2f();
  var wave = vec2f(0.7, 0.5);
  for (var i = 0; i < 6; i++) {
    slope += normalize(wave) * cos(dot(point + slope * 0.35, wave) + world.time * sqrt(length(wave)));
    wave = mat2x2f(-1.0, 1.1, -1.1, -1.0) * wave;
  }
  return slope;
}

fn sea(view: vec3f, uv: vec2f) -> vec3f {
  let range = camera.position.y / max(-view.y, 0.001);
  let point = camera.position + view * range;
  let slope = ripples(point.xz) * 0.016 * exp(-range / 70.0);
  let normal = normalize(vec3f(slope.x, 1.0, slope.y));

  let columns = textureSampleLevel(mirror, clamped, vec2f(uv.x, 1.0 - uv.y) + slope * 0.12, 0.0);
  let bounce = reflect(view, normal);
  let mirrored = cloudySky(vec3f(bounce.x, abs(bounce.y), bounce.z)) * (1.0 - columns.a) + columns.rgb;
  let shallows = exp(-dot(point.xz, point.xz) / 420.0);
  let water = mix(DEEP, SHALLOW, shallows) * mix(0.3, 1.0, sunshine(point + vec3f(slope.x, 0.02, slope.y) * 3.0));
  return mix(water, mirrored, mix(0.2, 0.7, pow(1.0 - saturate(-dot(view, normal)), 5.0)));
}

@vertex
fn project(@builtin(vertex_index) index: u32) -> Screen {
  return cover(index);
}

@fragment
fn shade(screen: Screen) -> @location(0) vec4f {
  let ahead = camera.clipToWorld * vec4f(toClip(screen.uv), 1.0, 1.0);
  let view = normalize(ahead.xyz / ahead.w - camera.position);
  if view.y < 0.0 {
    return vec4f(sea(view, screen.uv), 1.0);
  }
  return vec4f(cloudySky(view), 1.0);
}
