// Scalars, vectors, packed vectors and arrays. A vector is a class over plain scalars, so that
// conversions are as strict as Metal's and the sanitizer sees every lane.
#pragma once

typedef signed char int8_t;
typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;
typedef unsigned long size_t;
typedef _Float16 half;

consteval half operator""h(long double value) { return half(value); }

#define EACH(i, count) for (int i = 0; i < count; i++)

namespace metal {
template <class T, int N> struct vec;
template <class T, int N> struct packed_vec;
} // namespace metal

namespace emulation {

template <class T>
concept Float = __is_same(T, float) || __is_same(T, half);
template <class T>
concept Number = !__is_same(T, bool);
template <class T>
concept Bits = !Float<T>;
template <class T>
concept Integer = Number<T> && Bits<T>;

/** Stops the run where Metal's result is undefined. */
constexpr void require(bool holds) {
  if (!holds) __builtin_trap();
}

template <class T, int N> struct Lanes;
template <class T> struct Lanes<T, 2> { T x, y; };
template <class T> struct Lanes<T, 3> { T x, y, z; };
template <class T> struct Lanes<T, 4> { T x, y, z, w; };

/** The lanes that `Part` gives to a vector of `T`. Any scalar converts, but no vector does. */
template <class T, class Part> constexpr int width = __is_arithmetic(Part) ? 1 : 5;
template <class T, int N> constexpr int width<T, metal::vec<T, N>> = N;
template <class T, int N> constexpr int width<T, metal::packed_vec<T, N>> = N;

// Every swizzle of two to four lanes is a property. A letter expands to its index.
enum { lane_x, lane_y, lane_z, lane_w };
#define SWIZZLE(name, count, ...)                                                                  \
  metal::vec<T, count> get_##name() const { return pick<__VA_ARGS__>(); }                          \
  void put_##name(metal::vec<T, count> value) & { place<__VA_ARGS__>(value); }                     \
  __declspec(property(get = get_##name, put = put_##name)) metal::vec<T, count> name;
#define SWIZZLE4(a, b, c, d) SWIZZLE(a##b##c##d, 4, lane_##a, lane_##b, lane_##c, lane_##d)
#define SWIZZLE3(a, b, c)                                                                          \
  SWIZZLE(a##b##c, 3, lane_##a, lane_##b, lane_##c)                                                \
  SWIZZLE4(a, b, c, x) SWIZZLE4(a, b, c, y) SWIZZLE4(a, b, c, z) SWIZZLE4(a, b, c, w)
#define SWIZZLE2(a, b)                                                                             \
  SWIZZLE(a##b, 2, lane_##a, lane_##b)                                                             \
  SWIZZLE3(a, b, x) SWIZZLE3(a, b, y) SWIZZLE3(a, b, z) SWIZZLE3(a, b, w)
#define SWIZZLES(a) SWIZZLE2(a, x) SWIZZLE2(a, y) SWIZZLE2(a, z) SWIZZLE2(a, w)

// The operators are friends of a base that packed vectors share, so they take both kinds.
#define LANEWISE(Result, lane)                                                                     \
  {                                                                                                \
    Result result;                                                                                 \
    EACH(i, N) result[i] = lane;                                                                   \
    return result;                                                                                 \
  }
#define ASSIGNING(op)                                                                              \
  template <class Right> friend void operator op##=(Vector &a, Right b) { a = a op b; }            \
  template <class Right> friend void operator op##=(Packed &a, Right b) { a = Vector(a) op b; }
#define BINARY(op, Kind)                                                                           \
  friend Vector operator op(Vector a, Vector b) requires Kind<T> LANEWISE(Vector, a[i] op b[i])    \
  template <Float S> requires Bits<T> friend void operator op(Vector, S) = delete;                 \
  template <Float S> requires Bits<T> friend void operator op(S, Vector) = delete;                 \
  ASSIGNING(op)
#define SHIFT(op)                                                                                  \
  template <Integer U> requires Integer<T>                                                         \
  friend Vector operator op(Vector a, metal::vec<U, N> b) LANEWISE(Vector, a[i] op b[i])           \
  template <Integer U> requires Integer<T>                                                         \
  friend Vector operator op(Vector a, U b) LANEWISE(Vector, a[i] op b)                             \
  ASSIGNING(op)
#define TEST(op) friend Mask operator op(Vector a, Vector b) LANEWISE(Mask, a[i] op b[i])

template <class T, int N> struct Components : Lanes<T, N> {
  using Vector = metal::vec<T, N>;
  using Packed = metal::packed_vec<T, N>;
  using Mask = metal::vec<bool, N>;

  T &operator[](ulong i) { return require(i < N), (&this->x)[i]; }
  T operator[](ulong i) const { return require(i < N), (&this->x)[i]; }

  // clang-format off
  SWIZZLES(x) SWIZZLES(y) SWIZZLES(z) SWIZZLES(w)
  BINARY(+, Number) BINARY(-, Number) BINARY(*, Number) BINARY(/, Number) BINARY(%, Integer)
  BINARY(&, Bits) BINARY(|, Bits) BINARY(^, Bits) SHIFT(<<) SHIFT(>>)
  TEST(==) TEST(!=) TEST(<) TEST(<=) TEST(>) TEST(>=) TEST(&&) TEST(||)
  friend Vector operator-(Vector a) requires Number<T> LANEWISE(Vector, -a[i])
  friend Vector operator~(Vector a) requires Integer<T> LANEWISE(Vector, ~a[i])
  friend Mask operator!(Vector a) LANEWISE(Mask, !a[i])
  // clang-format on

protected:
  template <class... Parts> void join(Parts... parts) {
    int at = 0;
    (append(at, parts), ...);
  }

private:
  template <class Part> void append(int &at, Part part) {
    if constexpr (width<T, Part> == 1) (*this)[at++] = T(part);
    else EACH(i, (width<T, Part>)) (*this)[at++] = part[i];
  }
  template <int... I> metal::vec<T, sizeof...(I)> pick() const {
    static_assert(((I < N) && ...), "the swizzle names a lane that the vector lacks");
    return {(*this)[I]...};
  }
  template <int... I> void place(metal::vec<T, sizeof...(I)> value) {
    static_assert(((I < N) && ...), "the swizzle names a lane that the vector lacks");
    static_assert(((1 << I) + ...) == ((1 << I) | ...), "the swizzle assigns to a lane twice");
    int at = 0;
    (((*this)[I] = value[at++]), ...);
  }
};

} // namespace emulation

namespace metal {

#define CONSTRUCTORS(Self)                                                                         \
  Self() = default;                                                                                \
  Self(T value) { EACH(i, N) (*this)[i] = value; }                                                 \
  template <class A, class B, class... C>                                                          \
    requires(((emulation::width<T, A> + emulation::width<T, B>) + ... + emulation::width<T, C>) == N) \
  Self(A a, B b, C... c) {                                                                         \
    this->join(a, b, c...);                                                                        \
  }

/** Copying three lanes copies the fourth too, which is how a store comes to overwrite padding. */
template <class T, int N> struct alignas(sizeof(T) * (N == 3 ? 4 : N)) vec : emulation::Components<T, N> {
  CONSTRUCTORS(vec)
  vec(packed_vec<T, N> other) { EACH(i, N) (*this)[i] = other[i]; }
  template <class U> explicit vec(vec<U, N> other) { EACH(i, N) (*this)[i] = T(other[i]); }
};

template <class T, int N> struct packed_vec : emulation::Components<T, N> {
  CONSTRUCTORS(packed_vec)
  packed_vec(vec<T, N> other) { EACH(i, N) (*this)[i] = other[i]; }
};

template <class T, size_t N> struct array {
  T __elements[N];
  T &operator[](size_t i) { return emulation::require(i < N), __elements[i]; }
  const T &operator[](size_t i) const { return emulation::require(i < N), __elements[i]; }
};

} // namespace metal

template <class To, class From>
  requires(sizeof(To) == sizeof(From))
To as_type(From value) {
  return __builtin_bit_cast(To, value);
}

#define VECTOR(T, N)                                                                               \
  typedef metal::vec<T, N> T##N;                                                                   \
  static_assert(sizeof(T##N) == sizeof(T) * (N == 3 ? 4 : N));
#define PACKED(T, N)                                                                               \
  VECTOR(T, N)                                                                                     \
  typedef metal::packed_vec<T, N> packed_##T##N;                                                   \
  static_assert(sizeof(packed_##T##N) == sizeof(T) * N && alignof(packed_##T##N) == sizeof(T));
#define WIDTHS(declare, T) declare(T, 2) declare(T, 3) declare(T, 4)
// clang-format off
WIDTHS(VECTOR, bool) WIDTHS(VECTOR, ushort) WIDTHS(PACKED, int) WIDTHS(PACKED, uint) WIDTHS(PACKED, half) WIDTHS(PACKED, float)
// clang-format on

// Metal's functions are overloads for each type and not templates, so a call with mixed scalars is
// ambiguous and a scalar spreads over a vector. These make a function's vector overloads from its scalar one.
#define FUNCTION(N, Result, name, parameters, lane)                                                \
  inline Result name parameters {                                                                  \
    Result result;                                                                                 \
    EACH(i, N) result[i] = name lane;                                                              \
    return result;                                                                                 \
  }
#define LIFT1(T, N, name) FUNCTION(N, T##N, name, (T##N a), (a[i]))
#define LIFT2(T, N, name) FUNCTION(N, T##N, name, (T##N a, T##N b), (a[i], b[i]))
#define LIFT3(T, N, name) FUNCTION(N, T##N, name, (T##N a, T##N b, T##N c), (a[i], b[i], c[i]))
#define LIFTED(lift, T, name) lift(T, 2, name) lift(T, 3, name) lift(T, 4, name)
#define DEFINE1(T, name, value) inline T name(T a) { return value; } LIFTED(LIFT1, T, name)
#define DEFINE2(T, name, value) inline T name(T a, T b) { return value; } LIFTED(LIFT2, T, name)
#define DEFINE3(T, name, value) inline T name(T a, T b, T c) { return value; } LIFTED(LIFT3, T, name)
#define SHAPES(declare, T) declare(T) declare(T##2) declare(T##3) declare(T##4)
