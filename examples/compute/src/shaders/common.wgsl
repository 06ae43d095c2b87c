/// The compute shader moves these in a storage buffer, and the vertex shader reads that buffer as its instances.
struct Particle {
  @location(0) position: vec3f,
  /// From 0 to 1, when it returns to its source.
  @location(1) age: f32,
  @location(2) velocity: vec3f,
  @location(3) source: vec3f,
}

struct Frame {
  worldToClip: mat4x4f,
  clipToWorld: mat4x4f,
  /// In pixels.
  size: vec2f,
  /// In clip space.
  pointer: vec2f,
  /// Seconds since the last frame.
  elapsed: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;

/// Where a point is on the screen, in clip space.
fn onScreen(point: vec3f) -> vec3f {
  let clip = frame.worldToClip * vec4f(point, 1.0);
  return clip.xyz / clip.w;
}
