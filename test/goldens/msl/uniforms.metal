#include <metal_stdlib>
using namespace metal;

struct place_outputs {
  float4 position [[position]];
};

struct place_inputs {
  float2 corner [[attribute(0)]];
  uint side [[attribute(1)]];
};

struct Camera {
  float4x4 view;
  packed_float3 eye;
  float scale;
};

struct Sprite {
  float2x2 spin;
  char _pad16[16];
  array<float4, 2> shifts;
};

vertex place_outputs place(
    place_inputs stage_inputs [[stage_in]],
    constant Camera& camera [[buffer(0)]],
    constant Sprite& sprite [[buffer(1)]]) {
  place_outputs stage_outputs;
  float2 corner = stage_inputs.corner;
  uint side = stage_inputs.side;
  float2 turned = sprite.spin * corner * camera.scale;
  stage_outputs.position = camera.view * float4(float3(turned, 0.0f) - float3(camera.eye), 1.0f) + sprite.shifts[min(side, 1u)];
  return stage_outputs;
}
