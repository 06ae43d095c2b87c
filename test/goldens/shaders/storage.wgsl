// Storage layout: padding, three-component members, a runtime-sized array, and whole structs in and out.

struct Particle {
  position: vec3f,
  age: u32,
  @size(16) speed: vec2f,
}

struct Swarm {
  basis: mat3x3f,
  particles: array<Particle>,
}

@group(0) @binding(0) var<storage> before: Swarm;
@group(0) @binding(1) var<storage, read_write> after: array<Particle>;

@compute @workgroup_size(64)
fn advance(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= arrayLength(&before.particles) {
    return;
  }
  var particle = before.particles[id.x];
  particle.position += before.basis * vec3f(particle.speed, 0);
  particle.age++;
  after[id.x] = particle;
}
