// Math, common, geometric and packing functions. Those of `half` are computed in float and rounded once.
#pragma once

namespace metal {

#define LIBM(T, name) DEFINE1(T, name, __builtin_##name##f(a))
#define SCALE(T, N, name) FUNCTION(N, T##N, name, (T##N a, int##N b), (a[i], b[i]))
#define SPLIT(T, N, name, Part) FUNCTION(N, T##N, name, (T##N a, Part##N & b), (a[i], b[i]))
#define SPLIT_EXPONENT(T, N, name) SPLIT(T, N, name, int)
#define SPLIT_WHOLE(T, N, name) SPLIT(T, N, name, T)

// clang-format off
#define FLOAT_FUNCTIONS(T, belowOne)                                                               \
  LIBM(T, acos) LIBM(T, acosh) LIBM(T, asin) LIBM(T, asinh) LIBM(T, atan) LIBM(T, atanh)           \
  LIBM(T, cos) LIBM(T, cosh) LIBM(T, sin) LIBM(T, sinh) LIBM(T, tan) LIBM(T, tanh)                 \
  LIBM(T, exp) LIBM(T, exp2) LIBM(T, log) LIBM(T, log2) LIBM(T, sqrt) LIBM(T, fabs)                \
  LIBM(T, ceil) LIBM(T, floor) LIBM(T, rint) LIBM(T, round) LIBM(T, trunc)                         \
  DEFINE1(T, abs, fabs(a))                                                                         \
  DEFINE1(T, rsqrt, 1 / __builtin_sqrtf(a))                                                        \
  DEFINE1(T, sign, a > 0 ? T(1) : a < 0 ? T(-1) : a == 0 ? a : T(0))                               \
  DEFINE2(T, atan2, __builtin_atan2f(a, b))                                                        \
  DEFINE2(T, fmod, __builtin_fmodf(a, b))                                                          \
  DEFINE2(T, pow, __builtin_powf(a, b))                                                            \
  DEFINE2(T, powr, a < 0 ? __builtin_nanf("") : __builtin_powf(a, b))                              \
  DEFINE2(T, min, __builtin_fminf(a, b))                                                           \
  DEFINE2(T, max, __builtin_fmaxf(a, b))                                                           \
  DEFINE2(T, step, b < a ? 0 : 1)                                                                  \
  DEFINE3(T, clamp, min(max(a, b), c))                                                             \
  DEFINE3(T, fma, __builtin_fmaf(a, b, c))                                                         \
  DEFINE3(T, mix, a + (b - a) * c)                                                                 \
  DEFINE1(T, fract, min(a - floor(a), T(belowOne)))                                                \
  DEFINE1(T, saturate, clamp(a, T(0), T(1)))                                                       \
  inline T smoothstep(T low, T high, T a) {                                                        \
    emulation::require(low < high);                                                                \
    T t = saturate((a - low) / (high - low));                                                      \
    return t * t * (3 - 2 * t);                                                                    \
  }                                                                                                \
  inline T ldexp(T a, int b) { return __builtin_ldexpf(a, b); }                                    \
  inline T frexp(T a, int &b) { return __builtin_frexpf(a, &b); }                                  \
  inline T modf(T a, T &b) { return b = trunc(a), a - b; }                                         \
  LIFTED(LIFT3, T, smoothstep) LIFTED(SCALE, T, ldexp)                                             \
  LIFTED(SPLIT_EXPONENT, T, frexp) LIFTED(SPLIT_WHOLE, T, modf)                                    \
  inline T##3 cross(T##3 a, T##3 b) { return a.yzx * b.zxy - a.zxy * b.yzx; }
// clang-format on
FLOAT_FUNCTIONS(half, 0x1.ffcp-1f)
FLOAT_FUNCTIONS(float, 0x1.fffffep-1f)

// Metal has these for floats, and not for halves.
namespace precise {
LIBM(float, tanh)
}

// For vectors of floats only.
#define GEOMETRY(T, N)                                                                             \
  inline T dot(T##N a, T##N b) {                                                                   \
    T sum = 0;                                                                                     \
    EACH(i, N) sum += a[i] * b[i];                                                                 \
    return sum;                                                                                    \
  }                                                                                                \
  inline T length(T##N a) { return sqrt(dot(a, a)); }                                              \
  inline T distance(T##N a, T##N b) { return length(a - b); }                                      \
  inline T##N normalize(T##N a) { return a / length(a); }                                          \
  inline T##N faceforward(T##N n, T##N i, T##N reference) { return dot(reference, i) < 0 ? n : -n; } \
  inline T##N reflect(T##N i, T##N n) { return i - 2 * dot(n, i) * n; }                            \
  inline T##N refract(T##N i, T##N n, T eta) {                                                     \
    T k = 1 - eta * eta * (1 - dot(n, i) * dot(n, i));                                             \
    return k < 0 ? T##N(0) : eta * i - (eta * dot(n, i) + sqrt(k)) * n;                            \
  }
WIDTHS(GEOMETRY, half)
WIDTHS(GEOMETRY, float)

#define PACKING(format, N, Field, low, scale)                                                      \
  inline uint pack_float_to_##format(float##N a) {                                                 \
    array<Field, N> fields;                                                                        \
    EACH(i, N) fields[i] = rint(clamp(a[i], low, 1.0f) * scale);                                   \
    return as_type<uint>(fields);                                                                  \
  }                                                                                                \
  inline float##N unpack_##format##_to_float(uint a) {                                             \
    float##N result;                                                                               \
    EACH(i, N) result[i] = max(as_type<array<Field, N>>(a)[i] / scale, low);                       \
    return result;                                                                                 \
  }
PACKING(unorm4x8, 4, uchar, 0.0f, 255.0f)
PACKING(snorm4x8, 4, signed char, -1.0f, 127.0f)
PACKING(unorm2x16, 2, ushort, 0.0f, 65535.0f)
PACKING(snorm2x16, 2, short, -1.0f, 32767.0f)

// Declared only: no fragment function runs here.
#define DERIVATIVES(T) T dfdx(T); T dfdy(T); T fwidth(T);
SHAPES(DERIVATIVES, half)
SHAPES(DERIVATIVES, float)
void discard_fragment();

} // namespace metal
