struct paint_outputs {
  float4 result : SV_Target0;
};

struct paint_inputs {
  float2 uv : TEXCOORD0;
};

Texture2D<float4> image : register(t0, space0);
Texture2DArray<float4> layers : register(t1, space0);
Texture2D<float> shadows : register(t2, space0);
Texture2D<uint4> labels : register(t3, space0);
SamplerState linear_1 : register(s0, space1);
SamplerComparisonState nearer : register(s1, space1);

uint2 saturate_to_vec2u(float2 x) {
  return uint2(clamp(x, float2(0.0f, 0.0f), float2(4.294967e+9f, 4.294967e+9f)));
}

float4 blurred(Texture2D<float4> given, float2 uv) {
  return given.SampleLevel(linear_1, uv, 2.0f, int2(1, -1));
}

paint_outputs paint(paint_inputs stage_inputs) {
  paint_outputs stage_outputs;
  float2 uv = stage_inputs.uv;
  float4 color = image.Sample(linear_1, uv) + blurred(image, uv);
  uint3 dimensions;
  labels.GetDimensions(0u, dimensions.x, dimensions.y, dimensions.z);
  uint label = labels.Load(int3(int2(saturate_to_vec2u(uv * float2(dimensions.xy))), 0)).x;
  float light = shadows.SampleCmp(nearer, uv, 0.5f);
  stage_outputs.result = color * light * layers.SampleBias(linear_1, float3(uv, float(label)), clamp(uv.x, -16.0f, 15.99f));
  return stage_outputs;
}
