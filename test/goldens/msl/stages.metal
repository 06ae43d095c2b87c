#include <metal_stdlib>
using namespace metal;

struct place_outputs {
  float4 position [[position]] [[invariant]];
  float2 uv [[user(locn0)]];
  uint layer [[user(locn2)]];
  float fade [[user(locn1)]];
};

struct place_inputs {
  float3 corner [[attribute(0)]];
};

struct paint_outputs {
  float4 color [[color(0)]];
  uint layer [[color(1)]];
  float depth [[depth(any)]];
};

struct paint_inputs {
  float2 uv [[user(locn0)]];
  uint layer [[user(locn2)]] [[flat]];
  float fade [[user(locn1)]] [[centroid_perspective]];
};

struct Passed {
  float4 position;
  float2 uv;
  uint layer;
  float fade;
};

vertex place_outputs place(
    place_inputs stage_inputs [[stage_in]],
    uint vertex_1 [[vertex_id]],
    uint instance [[instance_id]]) {
  place_outputs stage_outputs;
  float3 corner = stage_inputs.corner;
  stage_outputs.position = float4(corner, 1.0f);
  stage_outputs.uv = corner.xy;
  stage_outputs.layer = instance;
  stage_outputs.fade = float(vertex_1 & 1u);
  return stage_outputs;
}

fragment paint_outputs paint(
    paint_inputs stage_inputs [[stage_in]],
    float4 position [[position]],
    bool front [[front_facing]]) {
  paint_outputs stage_outputs;
  Passed passed = Passed{position, stage_inputs.uv, stage_inputs.layer, stage_inputs.fade};
  if (!front) {
    discard_fragment();
  }
  stage_outputs.color = float4(dfdy(passed.uv), passed.position.y, passed.fade);
  stage_outputs.layer = passed.layer;
  stage_outputs.depth = saturate(passed.position.z);
  return stage_outputs;
}
