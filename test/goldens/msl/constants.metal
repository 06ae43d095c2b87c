#include <metal_stdlib>
using namespace metal;

struct paint_outputs {
  float4 result [[color(0)]];
};

struct paint_inputs {
  float time [[user(locn0)]];
  uint shade [[user(locn1)]] [[flat]];
};

constant float SPEED = 2.5f;

constant array<float3, 3> PALETTE = array<float3, 3>{float3(1.0f, 0.0f, 0.0f), float3(0.0f, 1.0f, 0.0f), float3(0.0f, 0.0f, 1.0f)};

fragment paint_outputs paint(paint_inputs stage_inputs [[stage_in]]) {
  paint_outputs stage_outputs;
  float time = stage_inputs.time;
  uint shade = stage_inputs.shade;
  float3 color = PALETTE[min(shade, 2u)] * sin(time * SPEED + 1.57079637f) * 2.0f;
  stage_outputs.result = float4(color, 0.5f);
  return stage_outputs;
}
