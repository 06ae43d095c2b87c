struct count_inputs {
  uint3 local : SV_GroupThreadID;
  uint local_index : SV_GroupIndex;
  uint3 group : SV_GroupID;
};

struct atomic_compare_exchange_result_i32 {
  int old_value;
  bool exchanged;
};

RWByteAddressBuffer tally : register(u0, space0);
RWTexture2D<unorm float4> chart : register(u1, space0);
groupshared uint bins[4];
groupshared uint leader;

[numthreads(4, 2, 1)]
void count(count_inputs stage_inputs) {
  uint3 local = stage_inputs.local;
  uint3 group = stage_inputs.group;
  uint local_index = stage_inputs.local_index;
  if (local_index == 0u) {
    leader = 0u;
  }
  for (uint i = local_index; i < 4u; i += 8u) {
    uint original;
    InterlockedExchange(bins[i], 0u, original);
  }
  GroupMemoryBarrierWithGroupSync();
  uint original_1;
  InterlockedAdd(bins[local.x], 1u, original_1);
  uint atomicAdd_result = original_1;
  if (atomicAdd_result == 0u && local.x == 0u) {
    leader = local.y;
  }
  GroupMemoryBarrierWithGroupSync();
  uint shared_value = leader;
  GroupMemoryBarrierWithGroupSync();
  uint workgroupUniformLoad_result = shared_value;
  if (workgroupUniformLoad_result == local.y) {
    uint original_2;
    InterlockedOr(bins[local.x], 0u, original_2);
    uint atomicLoad_result = original_2;
    uint original_3;
    tally.InterlockedMax(0u, uint(atomicLoad_result), original_3);
  }
  DeviceMemoryBarrierWithGroupSync();
  int original_4;
  tally.InterlockedCompareExchange(4u, -1, int(group.x), original_4);
  atomic_compare_exchange_result_i32 claim = {original_4, original_4 == -1};
  chart[local.xy] = ((float4)float(claim.exchanged));
}
