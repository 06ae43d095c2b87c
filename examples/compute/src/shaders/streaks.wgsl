// Draws each particle as a streak of light along its path.

import super::common::{Particle, frame, onScreen};

/// The seconds of travel that a streak shows.
const SHUTTER = 0.05;
/// In pixels.
const RADIUS = 1.0;

struct Streak {
  @builtin(position) position: vec4f,
  /// Along and across the streak, from -1 to 1.
  @location(0) offset: vec2f,
  @location(1) colour: vec3f,
}

fn palette(age: f32) -> vec3f {
  let cool = mix(vec3f(0.04, 0.6, 1.0), vec3f(0.4, 0.15, 1.0), smoothstep(0.0, 0.4, age));
  let warm = mix(vec3f(1.0, 0.15, 0.4), vec3f(1.0, 0.6, 0.12), smoothstep(0.6, 1.0, age));
  return mix(cool, warm, smoothstep(0.35, 0.65, age));
}

@vertex
fn stretch(@builtin(vertex_index) corner: u32, particle: Particle) -> Streak {
  let offset = vec2f(f32(corner & 1u), f32(corner >> 1u)) * 2.0 - 1.0;
  let pixels = frame.size * 0.5;
  let centre = onScreen(particle.position).xy * pixels;
  let path = onScreen(particle.position + particle.velocity * SHUTTER).xy * pixels - centre;
  let along = normalize(path + vec2f(0.001, 0.0));
  let point = centre + (path * 0.5 + along * RADIUS) * offset.x + vec2f(-along.y, along.x) * RADIUS * offset.y;
  // A larger canvas spreads the same streaks thinner, so they shine brighter there.
  let brightness = min(frame.size.y / 1400.0, 1.0) * smoothstep(0.0, 0.1, 1.0 - particle.age);
  return Streak(vec4f(point / pixels, 0.0, 1.0), offset, palette(particle.age) * brightness);
}

@fragment
fn shine(streak: Streak) -> @location(0) vec4f {
  let fade = 1.0 - streak.offset * streak.offset;
  return vec4f(streak.colour * fade.x * fade.y, 0.0);
}
