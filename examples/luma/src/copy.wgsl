// Shows a framebuffer's texture. On WebGL both its rows and `position` run from the bottom, so one shader serves.
@group(0) @binding(0) var picture: texture_2d<f32>;

@vertex fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4f(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1);
}

@fragment fn shade(@builtin(position) position: vec4f) -> @location(0) vec4f {
  return textureLoad(picture, vec2u(position.xy), 0);
}
