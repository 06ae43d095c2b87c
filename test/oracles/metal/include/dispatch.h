// What the host and a compiled kernel know of each other.
#pragma once

namespace emulation {

struct Invocation {
  void **buffers;
  unsigned groups[3], group[3], local[3];
};

struct Kernel {
  unsigned size[3];
  /** What reflection promised, or -1. */
  long threadgroup_bytes;
  void (*invoke)(const Invocation &);
};

/** Becomes the pointer or reference that the kernel takes. */
struct Pointer {
  void *data;
  template <class T> operator T *() const { return (T *)data; }
};
struct Reference {
  void *data;
  template <class T> operator T &() const { return *(T *)data; }
};

} // namespace emulation

/** The workgroup's memory for its `index`th variable. It starts dirty. */
extern "C" void *emulation_threadgroup(unsigned index, unsigned long size);
