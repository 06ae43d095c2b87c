// SIMD-group and quad-group functions, declared only: a kernel that calls one does not run.
#pragma once

namespace metal {

struct simd_vote {
  typedef ulong vote_t;
  explicit operator vote_t() const;
};
simd_vote simd_ballot(bool);
simd_vote simd_active_threads_mask();
bool simd_all(bool);
bool simd_any(bool);
bool simd_is_first();

// clang-format off
#define SIMD_NUMBER(T)                                                                             \
  T simd_sum(T); T simd_prefix_inclusive_sum(T); T simd_prefix_exclusive_sum(T);                   \
  T simd_product(T); T simd_prefix_inclusive_product(T); T simd_prefix_exclusive_product(T);       \
  T simd_min(T); T simd_max(T); T simd_broadcast_first(T); T simd_broadcast(T, ushort);            \
  T simd_shuffle(T, ushort); T simd_shuffle_xor(T, ushort);                                        \
  T simd_shuffle_up(T, ushort); T simd_shuffle_down(T, ushort);                                    \
  T quad_broadcast(T, ushort); T quad_shuffle_xor(T, ushort);
#define SIMD_INTEGER(T) SIMD_NUMBER(T) T simd_and(T); T simd_or(T); T simd_xor(T);
SHAPES(SIMD_NUMBER, half) SHAPES(SIMD_NUMBER, float) SHAPES(SIMD_INTEGER, int) SHAPES(SIMD_INTEGER, uint)
// clang-format on

} // namespace metal
