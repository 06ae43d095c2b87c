// Red and green are the pixel's place. Blue is 0.75 if dpdy has WebGPU's sign, and less by any depth.
fn rows(position: vec4f, down: f32) -> vec4f {
  return vec4f(position.xy / 64, 0.5 + 0.25 * sign(dpdy(down)) - position.z, 1);
}
