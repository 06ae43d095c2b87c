// Atomics and barriers. Invocations take turns only at barriers, so plain accesses are atomic.
#pragma once

extern "C" void emulation_barrier();

namespace metal {

enum memory_order { memory_order_relaxed };

/** It can be neither copied nor read but through the functions. */
template <class T> struct atomic {
  atomic() = default;
  atomic(const atomic &) = delete;
  void operator=(const atomic &) = delete;
  T __value;
};

#define FETCH(T, name, value)                                                                      \
  inline T atomic_##name##_explicit(volatile atomic<T> *object, T b, memory_order) {               \
    T a = object->__value;                                                                         \
    object->__value = value;                                                                       \
    return a;                                                                                      \
  }
// clang-format off
#define ATOMIC(T)                                                                                  \
  typedef atomic<T> atomic_##T;                                                                    \
  FETCH(T, exchange, b) FETCH(T, fetch_add, uint(a) + uint(b)) FETCH(T, fetch_sub, uint(a) - uint(b)) \
  FETCH(T, fetch_min, b < a ? b : a) FETCH(T, fetch_max, a < b ? b : a)                            \
  FETCH(T, fetch_and, a & b) FETCH(T, fetch_or, a | b) FETCH(T, fetch_xor, a ^ b)                  \
  inline T atomic_load_explicit(const volatile atomic<T> *object, memory_order) { return object->__value; } \
  inline void atomic_store_explicit(volatile atomic<T> *object, T b, memory_order) { object->__value = b; } \
  inline bool atomic_compare_exchange_weak_explicit(volatile atomic<T> *object, T *expected, T b,  \
                                                    memory_order, memory_order) {                  \
    if (object->__value == *expected) return object->__value = b, true;                            \
    return *expected = object->__value, false;                                                     \
  }
ATOMIC(int) ATOMIC(uint)
// clang-format on

typedef atomic<ulong> atomic_ulong;
inline void atomic_min_explicit(volatile atomic_ulong *object, ulong b, memory_order) {
  if (b < object->__value) object->__value = b;
}
inline void atomic_max_explicit(volatile atomic_ulong *object, ulong b, memory_order) {
  if (b > object->__value) object->__value = b;
}

enum class mem_flags { mem_none = 0, mem_device = 1, mem_threadgroup = 2, mem_texture = 4 };
constexpr mem_flags operator|(mem_flags a, mem_flags b) { return mem_flags(int(a) | int(b)); }
inline void threadgroup_barrier(mem_flags) { emulation_barrier(); }

} // namespace metal
