#version 310 es
precision highp float;
precision highp int;
layout(local_size_x = 64, local_size_y = 1, local_size_z = 1) in;

struct Particle {
  vec3 position;
  uint age;
  vec2 speed;
};

layout(std430, binding = 0) readonly buffer wgsl_block_0_0 {
  mat3 basis;
  Particle particles[];
} before;
layout(std430, binding = 1) coherent buffer wgsl_block_0_1 {
  Particle value[];
} after;

void main() {
  uvec3 id = gl_GlobalInvocationID;
  if (id.x >= uint(before.particles.length())) {
    return;
  }
  Particle particle = before.particles[min(id.x, uint(before.particles.length()) - 1u)];
  particle.position += before.basis * vec3(particle.speed, 0.0);
  particle.age += 1u;
  uint index = min(id.x, uint(after.value.length()) - 1u);
  Particle tmp = particle;
  after.value[index].position = tmp.position;
  after.value[index].age = tmp.age;
  after.value[index].speed = tmp.speed;
}
