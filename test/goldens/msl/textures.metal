#include <metal_stdlib>
using namespace metal;

struct paint_outputs {
  float4 result [[color(0)]];
};

struct paint_inputs {
  float2 uv [[user(locn0)]];
};

uint2 saturate_to_vec2u(float2 x) {
  return uint2(clamp(x, float2(0.0f), float2(4.294967e+9f)));
}

float4 blurred(texture2d<float> given, float2 uv, sampler linear) {
  return given.sample(linear, uv, level(2.0f), int2(1, -1));
}

fragment paint_outputs paint(
    paint_inputs stage_inputs [[stage_in]],
    texture2d<float> image [[texture(0)]],
    texture2d_array<float> layers [[texture(1)]],
    depth2d<float> shadows [[texture(2)]],
    texture2d<uint> labels [[texture(3)]],
    sampler linear [[sampler(0)]],
    sampler nearer [[sampler(1)]]) {
  paint_outputs stage_outputs;
  float2 uv = stage_inputs.uv;
  float4 color = image.sample(linear, uv) + blurred(image, uv, linear);
  uint label = labels.read(min(saturate_to_vec2u(uv * float2(uint2(labels.get_width(), labels.get_height()))), uint2(labels.get_width(0u), labels.get_height(0u)) - 1u), 0u).x;
  float light = shadows.sample_compare(nearer, uv, 0.5f);
  stage_outputs.result = color * light * layers.sample(linear, uv, label, bias(clamp(uv.x, -16.0f, 15.99f)));
  return stage_outputs;
}
