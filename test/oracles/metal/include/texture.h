// Textures and samplers, declared only: a kernel that takes one does not run.
#pragma once

namespace metal {

enum class access { sample, read, write, read_write };
enum class component { x, y, z, w };
enum class filter { nearest, linear };

struct sampler {
  template <class... Options> constexpr sampler(Options...) requires(__is_enum(Options) && ...) {}
};
struct bias { explicit bias(float); };
struct level { explicit level(float); };
struct gradient2d { gradient2d(float2, float2); };
struct gradient3d { gradient3d(float3, float3); };
struct gradientcube { gradientcube(float3, float3); };

// Each macro declares members. Those that take a list take the coordinates and, in an array, the layer.
#define SAMPLED const requires(A == access::sample);
#define READABLE const requires(A != access::write);
#define WRITABLE const requires(A == access::write || A == access::read_write);
#define SIDE(name) uint get_##name(uint lod = 0) const;
#define PLANE SIDE(width) SIDE(height) uint get_num_mip_levels() const;
#define LAYERS uint get_array_size() const;
#define OFFSET2() , int2 offset = int2(0)
#define OFFSET3() , int3 offset = int3(0)
#define NO_OFFSET()
#define SAMPLE(Texel, name, Gradient, OFFSET, ...)                                                 \
  Texel name(sampler, __VA_ARGS__ OFFSET()) SAMPLED                                                \
  Texel name(sampler, __VA_ARGS__, bias OFFSET()) SAMPLED                                          \
  Texel name(sampler, __VA_ARGS__, level OFFSET()) SAMPLED                                         \
  Texel name(sampler, __VA_ARGS__, Gradient OFFSET()) SAMPLED
#define SAMPLE_COLOR(Gradient, OFFSET, ...)                                                        \
  SAMPLE(Four, sample, Gradient, OFFSET, __VA_ARGS__)                                              \
  Four gather(sampler, __VA_ARGS__ OFFSET(), component = component::x) SAMPLED
#define SAMPLE_DEPTH(Gradient, OFFSET, ...)                                                        \
  SAMPLE(T, sample, Gradient, OFFSET, __VA_ARGS__)                                                 \
  SAMPLE(T, sample_compare, Gradient, OFFSET, __VA_ARGS__, float)                                  \
  Four gather(sampler, __VA_ARGS__ OFFSET()) SAMPLED                                               \
  Four gather_compare(sampler, __VA_ARGS__, float OFFSET()) SAMPLED
#define READ(Texel, Index, ...) Texel read(__VA_ARGS__, Index lod = 0) READABLE
#define ACCESS(Index, ...)                                                                         \
  READ(Four, Index, __VA_ARGS__)                                                                   \
  void write(Four, __VA_ARGS__, Index lod = 0) WRITABLE
#define FENCE void fence() requires(A == access::read_write);
#define MULTISAMPLED(Texel)                                                                        \
  static_assert(A == access::read);                                                                \
  Texel read(uint2, uint) const;                                                                   \
  Texel read(ushort2, ushort) const;                                                               \
  uint get_width() const;                                                                          \
  uint get_height() const;                                                                         \
  uint get_num_samples() const;
#define TEXTURE(name, usual, ...)                                                                  \
  template <emulation::Number T, access A = access::usual> struct name {                           \
    using Four = vec<T, 4>;                                                                        \
    __VA_ARGS__                                                                                    \
  };
#define DEPTH(name, usual, ...) TEXTURE(name, usual, static_assert(__is_same(T, float)); __VA_ARGS__)

// clang-format off
TEXTURE(texture1d, sample, SIDE(width) FENCE ACCESS(uint, uint) ACCESS(ushort, ushort)
        uint get_num_mip_levels() const; Four sample(sampler, float) SAMPLED)
TEXTURE(texture2d, sample, PLANE FENCE ACCESS(uint, uint2) ACCESS(ushort, ushort2)
        SAMPLE_COLOR(gradient2d, OFFSET2, float2))
TEXTURE(texture2d_array, sample, PLANE LAYERS FENCE ACCESS(uint, uint2, uint) ACCESS(ushort, ushort2, ushort)
        SAMPLE_COLOR(gradient2d, OFFSET2, float2, uint))
TEXTURE(texture3d, sample, PLANE SIDE(depth) FENCE ACCESS(uint, uint3) ACCESS(ushort, ushort3)
        SAMPLE(Four, sample, gradient3d, OFFSET3, float3))
TEXTURE(texturecube, sample, PLANE SAMPLE_COLOR(gradientcube, NO_OFFSET, float3))
TEXTURE(texturecube_array, sample, PLANE LAYERS SAMPLE_COLOR(gradientcube, NO_OFFSET, float3, uint))
TEXTURE(texture2d_ms, read, MULTISAMPLED(Four))
DEPTH(depth2d, sample, PLANE READ(T, uint, uint2) READ(T, ushort, ushort2)
      SAMPLE_DEPTH(gradient2d, OFFSET2, float2))
DEPTH(depth2d_array, sample, PLANE LAYERS READ(T, uint, uint2, uint) READ(T, ushort, ushort2, ushort)
      SAMPLE_DEPTH(gradient2d, OFFSET2, float2, uint))
DEPTH(depthcube, sample, PLANE SAMPLE_DEPTH(gradientcube, NO_OFFSET, float3))
DEPTH(depthcube_array, sample, PLANE LAYERS SAMPLE_DEPTH(gradientcube, NO_OFFSET, float3, uint))
DEPTH(depth2d_ms, read, MULTISAMPLED(T))
// clang-format on

} // namespace metal
