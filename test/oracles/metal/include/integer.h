// Integer and relational functions.
#pragma once

namespace emulation {
inline uint field_mask(uint offset, uint count) {
  require(offset <= 32 && count <= 32 - offset);
  return uint(((1ul << count) - 1) << offset);
}
} // namespace emulation

namespace metal {

#define EXTRACT(T, N, name) FUNCTION(N, T##N, name, (T##N a, uint offset, uint count), (a[i], offset, count))
#define INSERT(T, N, name)                                                                         \
  FUNCTION(N, T##N, name, (T##N a, T##N b, uint offset, uint count), (a[i], b[i], offset, count))
#define INTEGER_FUNCTIONS(T)                                                                       \
  DEFINE1(T, abs, a < 0 ? -a : a)                                                                  \
  DEFINE1(T, clz, __builtin_clzg(uint(a), 32))                                                     \
  DEFINE1(T, ctz, __builtin_ctzg(uint(a), 32))                                                     \
  DEFINE1(T, popcount, __builtin_popcount(a))                                                      \
  DEFINE1(T, reverse_bits, __builtin_bitreverse32(a))                                              \
  DEFINE2(T, min, b < a ? b : a)                                                                   \
  DEFINE2(T, max, a < b ? b : a)                                                                   \
  DEFINE2(T, addsat, __builtin_elementwise_add_sat(a, b))                                          \
  DEFINE2(T, subsat, __builtin_elementwise_sub_sat(a, b))                                          \
  DEFINE3(T, clamp, (emulation::require(b <= c), min(max(a, b), c)))                               \
  inline T extract_bits(T a, uint offset, uint count) {                                            \
    uint field = a & emulation::field_mask(offset, count);                                         \
    return count == 0 ? 0 : T(field << (32 - offset - count)) >> (32 - count);                     \
  }                                                                                                \
  inline T insert_bits(T a, T b, uint offset, uint count) {                                        \
    uint mask = emulation::field_mask(offset, count);                                              \
    return (a & ~mask) | (uint(ulong(b) << offset) & mask);                                        \
  }                                                                                                \
  LIFTED(EXTRACT, T, extract_bits)                                                                 \
  LIFTED(INSERT, T, insert_bits)
INTEGER_FUNCTIONS(int)
INTEGER_FUNCTIONS(uint)

#define PICK(T, N, name) FUNCTION(N, T##N, name, (T##N a, T##N b, bool##N c), (a[i], b[i], c[i]))
#define SELECT(T) inline T select(T a, T b, bool c) { return c ? b : a; } LIFTED(PICK, T, select)
// clang-format off
SELECT(bool) SELECT(int) SELECT(uint) SELECT(half) SELECT(float)
// clang-format on

inline bool any(bool a) { return a; }
inline bool all(bool a) { return a; }
#define REDUCTIONS(T, N)                                                                           \
  inline bool any(T##N a) {                                                                        \
    EACH(i, N) if (a[i]) return true;                                                              \
    return false;                                                                                  \
  }                                                                                                \
  inline bool all(T##N a) { return !any(!a); }
WIDTHS(REDUCTIONS, bool)

} // namespace metal
