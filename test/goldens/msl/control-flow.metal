#include <metal_stdlib>
using namespace metal;

struct paint_outputs {
  uint result [[color(0)]];
};

struct paint_inputs {
  uint limit [[user(locn0)]] [[flat]];
};

uint next(thread uint& seed) {
  seed = seed * 5u + 3u;
  return seed;
}

fragment paint_outputs paint(paint_inputs stage_inputs [[stage_in]]) {
  uint seed = 1u;
  paint_outputs stage_outputs;
  uint limit = stage_inputs.limit;
  uint tmp = seed;
  uint next_result = next(seed);
  uint sum = tmp + next_result;
  for (uint i = 0u; i < limit; i += 1u) {
    switch (i) {
      case 0u:
      case 2u: {
        continue;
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
    sum += 1u;
  }
  uint2 laps_left = uint2(4294967295u);
  while (true) {
    if (all(laps_left == uint2(0u))) {
      break;
    }
    laps_left -= uint2(1u, uint(laps_left.x == 0u));
    bool condition = sum > limit;
    if (condition) {
      uint next_result_1 = next(seed);
      condition = next_result_1 > 8u;
    }
    if (!condition) {
      break;
    }
    sum -= 3u;
  }
  uint2 laps_left_1 = uint2(4294967295u);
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
      if (all(laps_left_1 == uint2(0u))) {
        break;
      }
      laps_left_1 -= uint2(1u, uint(laps_left_1.x == 0u));
      half_1 = sum >> 1u;
      if (half_1 == 4u) {
        continue;
      } else if (half_1 == 5u) {
        stage_outputs.result = 0u;
        return stage_outputs;
      }
    }
  }
  stage_outputs.result = sum;
  return stage_outputs;
}
