#include <metal_stdlib>
using namespace metal;

struct Weights {
  half bias_1;
  char _pad2[2];
  half2x2 blend;
};

[[max_total_threads_per_threadgroup(8)]]
kernel void main_1(
    uint lane [[thread_index_in_threadgroup]],
    constant Weights& weights [[buffer(0)]],
    device array<half2, 8>& values [[buffer(1)]],
    device array<uint, 8>& words [[buffer(2)]]) {
  half2 value = max(weights.blend * values[lane] + weights.bias_1, half2(0.0999755859h));
  values[lane] = value * half(lane);
  words[lane] = as_type<uint>(value);
}
