struct Camera {
  worldToClip: mat4x4f,
  clipToWorld: mat4x4f,
  position: vec3f,
}

struct World {
  /// From the world to the shadow map's clip space.
  worldToSun: mat4x4f,
  /// Points at the sun.
  sun: vec3f,
  /// In seconds.
  time: f32,
}

@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<uniform> world: World;
