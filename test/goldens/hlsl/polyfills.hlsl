struct paint_outputs {
  float4 result : SV_Target0;
};

struct paint_inputs {
  float2 x : TEXCOORD0;
  nointerpolation int2 n : TEXCOORD1;
};

struct modf_result_f32 {
  float fract;
  float whole;
};

int div_i32(int a, int b) {
  int divisor = (((b == 0) | ((a == (-2147483647 - 1)) & (b == -1))) ? 1 : b);
  return a / divisor;
}

int saturate_to_i32(float x) {
  return int(clamp(x, -2.14748365e+9f, 2.14748352e+9f));
}

int add_i32(int a, int b) {
  return asint(asuint(a) + asuint(b));
}

uint extractBits_u32(uint x, uint offset, uint count) {
  uint start = min(offset, 32u);
  uint width = min(count, 32u - start);
  if (width == 0u) {
    return 0u;
  }
  return (x << (32u - start - width)) >> (32u - width);
}

float trunc_f32(float x) {
  return ((x < 0.0f) ? ceil(x) : floor(x));
}

float float_rem_f32(float a, float b) {
  return a - b * trunc_f32(a / b);
}

float2 select_vec2f(float2 no, float2 yes, bool2 pick) {
  return float2((pick.x ? yes.x : no.x), (pick.y ? yes.y : no.y));
}

uint countLeadingZeros_u32(uint x) {
  return 31u - firstbithigh(x);
}

float4 unpack4x8unorm_u32(uint x) {
  return max(float4((((uint4)x) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u, 24u, 24u, 24u)) / 255.0f, float4(-1.0f, -1.0f, -1.0f, -1.0f));
}

paint_outputs paint(paint_inputs stage_inputs) {
  paint_outputs stage_outputs;
  float2 x = stage_inputs.x;
  int2 n = stage_inputs.n;
  int whole = add_i32(div_i32(n.x, n.y), saturate_to_i32(x.x));
  uint bits = extractBits_u32(uint(whole) << (uint(n.y) & 31u), 4u, uint(n.x));
  float tmp = float_rem_f32(x.x, x.y);
  float whole_1 = trunc_f32(tmp);
  modf_result_f32 parts = {tmp - whole_1, whole_1};
  float2 chosen = select_vec2f(x, x.yx, n > int2(0, 0));
  stage_outputs.result = unpack4x8unorm_u32(countLeadingZeros_u32(bits)) + float4(chosen, parts.fract, parts.whole);
  return stage_outputs;
}
