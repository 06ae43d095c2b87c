#version 450
layout(local_size_x = 4, local_size_y = 2, local_size_z = 1) in;

struct atomic_compare_exchange_result_i32 {
  int old_value;
  bool exchanged;
};

layout(std430, binding = 0) coherent buffer wgsl_block_0_0 {
  uint total;
  int owner;
} tally;
shared uint bins[4];
shared uint leader;
layout(rgba8, binding = 0) uniform highp writeonly image2D wgsl_texture_0_1; // chart

void main() {
  uvec3 local = gl_LocalInvocationID;
  uvec3 group = gl_WorkGroupID;
  uint local_index = gl_LocalInvocationIndex;
  if (local_index == 0u) {
    leader = 0u;
  }
  for (uint i = local_index; i < 4u; i += 8u) {
    atomicExchange(bins[i], 0u);
  }
  memoryBarrierShared();
  barrier();
  uint x_atomicAdd_result_1 = atomicAdd(bins[local.x], 1u);
  if (x_atomicAdd_result_1 == 0u && local.x == 0u) {
    leader = local.y;
  }
  memoryBarrierShared();
  barrier();
  uint shared_value = leader;
  memoryBarrierShared();
  barrier();
  uint workgroupUniformLoad_result = shared_value;
  if (workgroupUniformLoad_result == local.y) {
    uint x_atomicLoad_result_1 = atomicOr(bins[local.x], uint(0));
    atomicMax(tally.total, x_atomicLoad_result_1);
  }
  memoryBarrierBuffer();
  barrier();
  int old_value = atomicCompSwap(tally.owner, -1, int(group.x));
  atomic_compare_exchange_result_i32 claim = atomic_compare_exchange_result_i32(old_value, old_value == -1);
  imageStore(wgsl_texture_0_1, ivec2(local.xy), vec4(float(claim.exchanged)));
}
