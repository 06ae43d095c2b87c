// A matrix is C columns of R rows. It has no negation and no division, and no compound assignment,
// which Metal's library does not define in every address space.
#pragma once

namespace metal {

template <class T, int C, int R> struct matrix {
  using Column = vec<T, R>;
  using Row = vec<T, C>;

  matrix() = default;
  explicit matrix(T diagonal) { EACH(c, C) EACH(r, R) columns[c][r] = c == r ? diagonal : T(0); }
  template <class U> explicit matrix(matrix<U, C, R> other) { EACH(c, C) columns[c] = Column(other[c]); }
  template <class... Columns>
    requires(sizeof...(Columns) == C && ((emulation::width<T, Columns> == R) && ...))
  matrix(Columns... given) : columns{given...} {}
  template <class... Scalars>
    requires(sizeof...(Scalars) == C * R && (__is_arithmetic(Scalars) && ...))
  matrix(Scalars... given) {
    T values[] = {T(given)...};
    EACH(c, C) EACH(r, R) columns[c][r] = values[c * R + r];
  }

  Column &operator[](int c) { return emulation::require(uint(c) < C), columns[c]; }
  const Column &operator[](int c) const { return emulation::require(uint(c) < C), columns[c]; }

  friend matrix operator+(matrix a, matrix b) {
    EACH(c, C) a[c] += b[c];
    return a;
  }
  friend matrix operator-(matrix a, matrix b) {
    EACH(c, C) a[c] -= b[c];
    return a;
  }
  friend matrix operator*(matrix a, T b) {
    EACH(c, C) a[c] *= b;
    return a;
  }
  friend matrix operator*(T a, matrix b) { return b * a; }
  friend Column operator*(matrix a, Row b) {
    Column sum = a[0] * b[0];
    for (int c = 1; c < C; c++) sum += a[c] * b[c];
    return sum;
  }
  friend Row operator*(Column a, matrix b) {
    Row result;
    EACH(c, C) result[c] = dot(a, b[c]);
    return result;
  }
  template <int K> friend matrix<T, K, R> operator*(matrix a, matrix<T, K, C> b) {
    matrix<T, K, R> result;
    EACH(k, K) result[k] = a * b[k];
    return result;
  }

private:
  Column columns[C];
};

template <class T, int C, int R> matrix<T, R, C> transpose(matrix<T, C, R> m) {
  matrix<T, R, C> result;
  EACH(c, C) EACH(r, R) result[r][c] = m[c][r];
  return result;
}

template <class T, int N> T determinant(matrix<T, N, N> m) {
  if constexpr (N == 2) return m[0][0] * m[1][1] - m[1][0] * m[0][1];
  else {
    T sum = 0;
    EACH(skipped, N) {
      matrix<T, N - 1, N - 1> minor;
      EACH(c, N - 1) EACH(r, N - 1) minor[c][r] = m[c + (c >= skipped)][r + 1];
      sum += (skipped % 2 ? -m[skipped][0] : m[skipped][0]) * determinant(minor);
    }
    return sum;
  }
}

#define MATRIX(T, C, R)                                                                            \
  typedef matrix<T, C, R> T##C##x##R;                                                              \
  static_assert(sizeof(T##C##x##R) == C * sizeof(T##R));
#define MATRICES(T, C) MATRIX(T, C, 2) MATRIX(T, C, 3) MATRIX(T, C, 4)
WIDTHS(MATRICES, half)
WIDTHS(MATRICES, float)

} // namespace metal
