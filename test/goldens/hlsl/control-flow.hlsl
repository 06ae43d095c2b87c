struct paint_outputs {
  uint result : SV_Target0;
};

struct paint_inputs {
  nointerpolation uint limit : TEXCOORD0;
};

static uint seed = 1u;

uint next() {
  seed = seed * 5u + 3u;
  return seed;
}

paint_outputs paint(paint_inputs stage_inputs) {
  paint_outputs stage_outputs;
  uint limit = stage_inputs.limit;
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
  uint2 laps_left = uint2(4294967295u, 4294967295u);
  while (true) {
    if (all(laps_left == uint2(0u, 0u))) {
      break;
    }
    laps_left -= uint2(1u, uint(laps_left.x == 0u));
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
  uint2 laps_left_1 = uint2(4294967295u, 4294967295u);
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
      if (all(laps_left_1 == uint2(0u, 0u))) {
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
