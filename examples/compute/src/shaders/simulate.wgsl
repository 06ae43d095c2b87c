// Carries each particle along the Aizawa attractor, and away from the pointer.

import super::common::{Particle, frame, onScreen};

const WORKGROUP_SIZE = 64u;
/// In seconds.
const LIFETIME = 40.0;
const PACE = 0.4;

@group(0) @binding(1) var<storage, read_write> particles: array<Particle>;

fn flow(p: vec3f) -> vec3f {
  let swirl = (p.z - 0.7) * p.xy + 3.5 * vec2f(-p.y, p.x);
  let rise = 0.6 + 0.95 * p.z - p.z * p.z * p.z / 3.0 + 0.1 * p.z * p.x * p.x * p.x;
  let fall = dot(p.xy, p.xy) * (1.0 + 0.25 * p.z);
  return vec3f(swirl, rise - fall) * PACE;
}

/// The flow at the middle of a step, which keeps the orbits from spiralling out.
fn flowOver(point: vec3f, seconds: f32) -> vec3f {
  return flow(point + flow(point) * seconds * 0.5);
}

fn push(point: vec3f) -> vec3f {
  let pointer = frame.clipToWorld * vec4f(frame.pointer, onScreen(point).z, 1.0);
  let away = point - pointer.xyz / pointer.w;
  return away * 14.0 * exp(-dot(away, away) * 12.0);
}

/// Runs once: takes each particle from its source to where its age would have brought it.
@compute @workgroup_size(WORKGROUP_SIZE)
fn scatter(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= arrayLength(&particles) {
    return;
  }
  var point = particles[id.x].source;
  for (var left = particles[id.x].age * LIFETIME; left > 0.0; left -= 0.1) {
    point += flowOver(point, min(left, 0.1)) * min(left, 0.1);
  }
  particles[id.x].position = point;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn advance(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= arrayLength(&particles) {
    return;
  }
  var particle = particles[id.x];
  var seconds = frame.elapsed;
  particle.age += seconds / LIFETIME;
  if particle.age >= 1.0 {
    particle.age -= 1.0;
    particle.position = particle.source;
    seconds = particle.age * LIFETIME;
  }
  particle.velocity = flowOver(particle.position, seconds) + push(particle.position);
  particle.position += particle.velocity * seconds;
  particles[id.x] = particle;
}
