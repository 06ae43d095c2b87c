struct place_outputs {
  float2 uv : TEXCOORD0;
  centroid float fade : TEXCOORD1;
  nointerpolation uint layer : TEXCOORD2;
  precise float4 position : SV_Position;
};

struct place_inputs {
  float3 corner : TEXCOORD0;
  uint vertex : SV_VertexID;
  uint instance : SV_InstanceID;
};

struct paint_outputs {
  float4 color : SV_Target0;
  uint layer : SV_Target1;
  float depth : SV_Depth;
};

struct paint_inputs {
  float2 uv : TEXCOORD0;
  centroid float fade : TEXCOORD1;
  nointerpolation uint layer : TEXCOORD2;
  precise float4 position : SV_Position;
  bool front : SV_IsFrontFace;
};

struct Passed {
  float4 position;
  float2 uv;
  uint layer;
  float fade;
};

struct Painted {
  float4 color;
  uint layer;
  float depth;
};

static bool discarded = false;
cbuffer first_vertex_and_instance_buffer : register(b1, space0) {
  uint2 first_vertex_and_instance;
};

place_outputs place(place_inputs stage_inputs) {
  place_outputs stage_outputs;
  float3 corner = stage_inputs.corner;
  uint vertex = stage_inputs.vertex + first_vertex_and_instance.x;
  uint instance = stage_inputs.instance + first_vertex_and_instance.y;
  stage_outputs.position = float4(corner, 1.0f);
  stage_outputs.uv = corner.xy;
  stage_outputs.layer = instance;
  stage_outputs.fade = float(vertex & 1u);
  return stage_outputs;
}

paint_outputs paint(paint_inputs stage_inputs) {
  paint_outputs stage_outputs;
  Passed passed = {float4(stage_inputs.position.xyz, 1.0f / stage_inputs.position.w), stage_inputs.uv, stage_inputs.layer, stage_inputs.fade};
  bool front = stage_inputs.front;
  if (!front) {
    discarded = true;
  }
  Painted result = {float4(ddy(passed.uv), passed.position.y, passed.fade), passed.layer, passed.position.z};
  if (discarded) {
    discard;
  }
  stage_outputs.color = result.color;
  stage_outputs.layer = result.layer;
  stage_outputs.depth = result.depth;
  return stage_outputs;
}
