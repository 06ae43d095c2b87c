struct paint_outputs {
  float4 result : SV_Target0;
};

struct paint_inputs {
  float time : TEXCOORD0;
  nointerpolation uint shade : TEXCOORD1;
};

static const float SPEED = 2.5f;

static const float3 PALETTE[3] = {float3(1.0f, 0.0f, 0.0f), float3(0.0f, 1.0f, 0.0f), float3(0.0f, 0.0f, 1.0f)};

paint_outputs paint(paint_inputs stage_inputs) {
  paint_outputs stage_outputs;
  float time = stage_inputs.time;
  uint shade = stage_inputs.shade;
  float3 color = PALETTE[min(shade, 2u)] * sin(time * SPEED + 1.57079637f) * 2.0f;
  stage_outputs.result = float4(color, 0.5f);
  return stage_outputs;
}
