struct main_inputs {
  uint lane : SV_GroupIndex;
};

cbuffer weights_buffer : register(b0, space0) {
  uint4 weights[1];
};
RWByteAddressBuffer values : register(u1, space0);
RWByteAddressBuffer words : register(u2, space0);

float16_t2x2 load_weights_mat2x2_f16(uint offset) {
  uint tmp = weights[offset * 4u / 16u][offset % 4u];
  uint tmp_1 = weights[(2u + offset * 4u) / 16u][offset % 4u];
  uint tmp_2 = weights[(4u + offset * 4u) / 16u][(1u + offset) % 4u];
  uint tmp_3 = weights[(6u + offset * 4u) / 16u][(1u + offset) % 4u];
  return float16_t2x2(float16_t2(float16_t(f16tof32(uint2(tmp & 0xffffu, tmp >> 16u)).x), float16_t(f16tof32(uint2(tmp_1 & 0xffffu, tmp_1 >> 16u)).y)), float16_t2(float16_t(f16tof32(uint2(tmp_2 & 0xffffu, tmp_2 >> 16u)).x), float16_t(f16tof32(uint2(tmp_3 & 0xffffu, tmp_3 >> 16u)).y)));
}

[numthreads(8, 1, 1)]
void main(main_inputs stage_inputs) {
  uint lane = stage_inputs.lane;
  uint tmp = weights[0u].x;
  float16_t2 value = max(mul(values.Load<float16_t2>(lane * 4u), load_weights_mat2x2_f16(1u)) + float16_t(f16tof32(uint2(tmp & 0xffffu, tmp >> 16u)).x), float16_t2(float16_t(0.0999755859h), float16_t(0.0999755859h)));
  values.Store<float16_t2>(lane * 4u, value * float16_t(lane));
  float2 tmp_1 = float2(value);
  float2 tmp_2 = tmp_1.xy;
  words.Store(lane * 4u, (f32tof16(tmp_2.x) | (f32tof16(tmp_2.y) << 16u)));
}
