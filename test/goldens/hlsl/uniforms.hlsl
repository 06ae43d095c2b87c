struct place_outputs {
  float4 position : SV_Position;
};

struct place_inputs {
  float2 corner : TEXCOORD0;
  uint side : TEXCOORD1;
};

cbuffer camera_buffer : register(b0, space0) {
  uint4 camera[5];
};
cbuffer sprite_buffer : register(b2, space1) {
  uint4 sprite[4];
};

float2x2 load_sprite_mat2x2_f32(uint offset) {
  return float2x2(float2(asfloat(sprite[offset * 8u / 16u][offset * 2u % 4u]), asfloat(sprite[(4u + offset * 8u) / 16u][(1u + offset * 2u) % 4u])), float2(asfloat(sprite[(8u + offset * 8u) / 16u][(2u + offset * 2u) % 4u]), asfloat(sprite[(12u + offset * 8u) / 16u][(3u + offset * 2u) % 4u])));
}

float4x4 load_camera_mat4x4_f32(uint offset) {
  return float4x4(asfloat(camera[offset]), asfloat(camera[1u + offset]), asfloat(camera[2u + offset]), asfloat(camera[3u + offset]));
}

place_outputs place(place_inputs stage_inputs) {
  place_outputs stage_outputs;
  float2 corner = stage_inputs.corner;
  uint side = stage_inputs.side;
  float2 turned = mul(corner, load_sprite_mat2x2_f32(0u)) * asfloat(camera[4u].w);
  stage_outputs.position = mul(float4(float3(turned, 0.0f) - asfloat(camera[4u].xyz), 1.0f), load_camera_mat4x4_f32(0u)) + asfloat(sprite[2u + min(side, 1u)]);
  return stage_outputs;
}
