#include "./common.wgsl"

override gain = 0.5;
@if(NOTHING) const nothing = 0;
alias Point = vec2f;

@must_use fn wave(p: Point, steps: i32) -> f32 {
  var total = 0;
  for (var i = 0; i < steps; i++) { count(&total); }
  return pairOf(p.x).low * gain + f32(total) / 24;
}

fn slope(x: f32) -> f32 { return 0.5 + 0.25 * sign(dpdy(x)); }
fn lift(position: vec3f, by: mat3x3f) -> vec3f { return by * position * ramp(3); }
