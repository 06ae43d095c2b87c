#include <metal_stdlib>
using namespace metal;

struct Tally {
  atomic_uint total;
  atomic_int owner;
};

struct x_atomic_compare_exchange_result_i32_1 {
  int old_value;
  bool exchanged;
};

[[max_total_threads_per_threadgroup(8)]]
kernel void count(
    uint3 local [[thread_position_in_threadgroup]],
    uint3 group [[threadgroup_position_in_grid]],
    uint local_index [[thread_index_in_threadgroup]],
    device Tally& tally [[buffer(0)]],
    texture2d<float, access::write> chart [[texture(0)]]) {
  threadgroup array<atomic_uint, 4> bins;
  threadgroup uint leader;
  if (local_index == 0u) {
    leader = 0u;
  }
  for (uint i = local_index; i < 4u; i += 8u) {
    atomic_store_explicit(&bins[i], 0u, memory_order_relaxed);
  }
  threadgroup_barrier(mem_flags::mem_threadgroup);
  uint atomicAdd_result = atomic_fetch_add_explicit(&bins[local.x], 1u, memory_order_relaxed);
  if (atomicAdd_result == 0u && local.x == 0u) {
    leader = local.y;
  }
  threadgroup_barrier(mem_flags::mem_threadgroup);
  uint shared_value = leader;
  threadgroup_barrier(mem_flags::mem_threadgroup);
  uint workgroupUniformLoad_result = shared_value;
  if (workgroupUniformLoad_result == local.y) {
    uint atomicLoad_result = atomic_load_explicit(&bins[local.x], memory_order_relaxed);
    atomic_fetch_max_explicit(&tally.total, atomicLoad_result, memory_order_relaxed);
  }
  threadgroup_barrier(mem_flags::mem_device);
  int old_value = -1;
  bool exchanged = atomic_compare_exchange_weak_explicit(&tally.owner, &old_value, int(group.x), memory_order_relaxed, memory_order_relaxed);
  x_atomic_compare_exchange_result_i32_1 claim = x_atomic_compare_exchange_result_i32_1{old_value, exchanged};
  chart.write(float4(float(claim.exchanged)), local.xy);
}
