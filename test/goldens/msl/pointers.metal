#include <metal_stdlib>
using namespace metal;

void swap(thread float& a, thread float& b) {
  float kept = a;
  a = b;
  b = kept;
}

void add(thread float& sum, float value) {
  sum += value;
}

void scale(uint row_index, float by, device array<float4, 4>& rows) {
  rows[min(row_index, 3u)] *= by;
}

[[max_total_threads_per_threadgroup(4)]]
kernel void main_1(
    uint lane [[thread_index_in_threadgroup]],
    device array<float4, 4>& rows [[buffer(0)]]) {
  float total = 0.0f;
  uint index = lane;
  uint index_1 = index;
  index = 3u - index;
  float low = rows[min(index_1, 3u)].x;
  float high = rows[min(index_1, 3u)].y;
  swap(low, high);
  add(total, low);
  scale(index_1, total, rows);
  float4 marked = rows[min(index_1, 3u)];
  marked[min(index, 3u)] = high;
  rows[min(index_1, 3u)] = marked;
}
