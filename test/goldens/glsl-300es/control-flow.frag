#version 300 es
precision highp float;
precision highp int;

uint seed = 1u;
layout(location = 0) out uint result;
flat in uint wgsl_location_0; // limit

uint next() {
  seed = seed * 5u + 3u;
  return seed;
}

void main() {
  uint limit = wgsl_location_0;
  uint tmp = seed;
  uint next_result = next();
  uint sum = tmp + next_result;
  for (uint i = 0u; i < limit; i += 1u) {
    bool continuing = false;
    switch (i) {
      case 0u:
      case 2u: {
        continuing = true;
        break;
      }
      case 1u: {
        sum += 10u;
        break;
      }
      default: {
        sum ^= i;
        break;
      }
    }
    if (continuing) {
      continue;
    }
    sum += 1u;
  }
  while (true) {
    bool condition = sum > limit;
    if (condition) {
      uint next_result_1 = next();
      condition = next_result_1 > 8u;
    }
    if (!condition) {
      break;
    }
    sum -= 3u;
  }
  {
    bool started = false;
    uint half_1 = 0u;
    while (true) {
      if (started) {
        sum = half_1;
        if (sum < 2u) {
          break;
        }
      }
      started = true;
      half_1 = sum >> 1u;
      if (half_1 == 4u) {
        continue;
      } else if (half_1 == 5u) {
        result = 0u;
        return;
      }
    }
  }
  result = sum;
}
