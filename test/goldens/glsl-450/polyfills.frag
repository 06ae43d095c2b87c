#version 450

struct modf_result_f32 {
  float fract_1;
  float whole;
};

layout(location = 0) out vec4 result;
layout(location = 0) in vec2 wgsl_location_0; // x
layout(location = 1) flat in ivec2 wgsl_location_1; // n

int div_i32(int a, int b) {
  int divisor = (((b == 0) || ((a == (-2147483647 - 1)) && (b == -1))) ? 1 : b);
  return a / divisor;
}

int saturate_to_i32(float x) {
  return int(clamp(x, -2.14748365e+9, 2.14748352e+9));
}

uint extractBits_u32(uint x, uint offset, uint count) {
  uint start = min(offset, 32u);
  uint width = min(count, 32u - start);
  if (width == 0u) {
    return 0u;
  }
  return (x << (32u - start - width)) >> (32u - width);
}

float float_rem_f32(float a, float b) {
  return a - b * trunc(a / b);
}

uint countLeadingZeros_u32(uint x) {
  return 31u - uint(findMSB(x));
}

void main() {
  vec2 x = wgsl_location_0;
  ivec2 n = wgsl_location_1;
  int whole = div_i32(n.x, n.y) + saturate_to_i32(x.x);
  uint bits = extractBits_u32(uint(whole) << (uint(n.y) & 31u), 4u, uint(n.x));
  float tmp = float_rem_f32(x.x, x.y);
  float whole_1 = trunc(tmp);
  modf_result_f32 parts = modf_result_f32(tmp - whole_1, whole_1);
  vec2 chosen = mix(x, x.yx, greaterThan(n, ivec2(0)));
  result = unpackUnorm4x8(countLeadingZeros_u32(bits)) + vec4(chosen, parts.fract_1, parts.whole);
}
