// Uniform layout: a block that every target can spell, and one with 8-byte columns that most must read as words.

struct Camera {
  view: mat4x4f,
  eye: vec3f,
  scale: f32,
}

struct Sprite {
  spin: mat2x2f,
  @align(32) shifts: array<vec4f, 2>,
}

@group(0) @binding(0) var<uniform> camera: Camera;
@group(1) @binding(2) var<uniform> sprite: Sprite;

@vertex
fn place(@location(0) corner: vec2f, @location(1) side: u32) -> @builtin(position) vec4f {
  let turned = sprite.spin * corner * camera.scale;
  return camera.view * vec4f(vec3f(turned, 0) - camera.eye, 1) + sprite.shifts[side];
}
