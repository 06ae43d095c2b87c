#include "./noise.wgsl"

fn fbm(p: vec2f, octaves: i32) -> f32 {
  var sum = 0.0;
  for (var i = 0; i < octaves; i++) {
    let scale = exp2(f32(i));
    sum += noise(p * scale) / scale;
  }
  return sum / 2;
}
