#include <metal_stdlib>
using namespace metal;

struct Particle {
  packed_float3 position;
  uint age;
  float2 speed;
  char _pad24[8];
};

struct Swarm {
  float3x3 basis;
  Particle particles[1];
};

[[max_total_threads_per_threadgroup(64)]]
kernel void advance(
    uint3 id [[thread_position_in_grid]],
    const device Swarm& before [[buffer(0)]],
    device Particle* after [[buffer(1)]],
    constant array<uint, 2>& buffer_sizes [[buffer(2)]]) {
  if (id.x >= ((buffer_sizes[0] - 48u) >> 5u)) {
    return;
  }
  Particle particle = before.particles[min(id.x, ((buffer_sizes[0] - 48u) >> 5u) - 1u)];
  particle.position = float3(particle.position) + before.basis * float3(particle.speed, 0.0f);
  particle.age += 1u;
  uint index = min(id.x, (buffer_sizes[1] >> 5u) - 1u);
  Particle tmp = particle;
  after[index].position = float3(tmp.position);
  after[index].age = tmp.age;
  after[index].speed = tmp.speed;
}
