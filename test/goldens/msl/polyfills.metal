#include <metal_stdlib>
using namespace metal;

struct paint_outputs {
  float4 result [[color(0)]];
};

struct paint_inputs {
  float2 x [[user(locn0)]];
  int2 n [[user(locn1)]] [[flat]];
};

struct modf_result_f32 {
  float fract_1;
  float whole;
};

int div_i32(int a, int b) {
  int divisor = select(b, 1, bool((b == 0) | bool((a == (-2147483647 - 1)) & (b == -1))));
  return a / divisor;
}

int saturate_to_i32(float x) {
  return int(clamp(x, -2.14748365e+9f, 2.14748352e+9f));
}

int add_i32(int a, int b) {
  return as_type<int>(as_type<uint>(a) + as_type<uint>(b));
}

uint extractBits_u32(uint x, uint offset, uint count) {
  uint start = min(offset, 32u);
  uint width = min(count, 32u - start);
  if (width == 0u) {
    return 0u;
  }
  return (x << (32u - start - width)) >> (32u - width);
}

fragment paint_outputs paint(paint_inputs stage_inputs [[stage_in]]) {
  paint_outputs stage_outputs;
  float2 x = stage_inputs.x;
  int2 n = stage_inputs.n;
  int whole = add_i32(div_i32(n.x, n.y), saturate_to_i32(x.x));
  uint bits = extractBits_u32(uint(whole) << (uint(n.y) & 31u), 4u, uint(n.x));
  float tmp = fmod(x.x, x.y);
  float whole_1 = trunc(tmp);
  modf_result_f32 parts = modf_result_f32{tmp - whole_1, whole_1};
  float2 chosen = select(x, x.yx, n > int2(0));
  stage_outputs.result = unpack_unorm4x8_to_float(clz(bits)) + float4(chosen, parts.fract_1, parts.whole);
  return stage_outputs;
}
