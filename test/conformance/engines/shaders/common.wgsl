struct Pair { low: f32, high: f32 }
const RAMP = array(0.0, 0.25, 0.5, 1.0);
var<private> calls: i32;

fn pairOf(x: f32) -> Pair { return Pair(x * 0.5, x); }
fn count(total: ptr<function, i32>) { calls++; *total += calls; }

/// Both libraries have it, and export it.
fn ramp(i: i32) -> f32 {
  var grid = array(array(1.0, 2.0), array(3.0, 4.0));
  return RAMP[i % 4] * grid[i & 1][0] / grid[i & 1][0];
}
