// Each kind of loop and branch, and calls with effects where WGSL fixes their order.

var<private> seed = 1u;

fn next() -> u32 {
  seed = seed * 5 + 3;
  return seed;
}

@fragment
fn paint(@location(0) @interpolate(flat, either) limit: u32) -> @location(0) u32 {
  var sum = seed + next();
  for (var i = 0u; i < limit; i++) {
    switch i {
      case 0, 2: { continue; }
      case 1: { sum += 10; }
      default: { sum ^= i; }
    }
    sum++;
  }
  while sum > limit && next() > 8 {
    sum -= 3;
  }
  loop {
    let half = sum >> 1;
    if half == 4 {
      continue;
    } else if half == 5 {
      return 0;
    }
    continuing {
      sum = half;
      break if sum < 2;
    }
  }
  return sum;
}
