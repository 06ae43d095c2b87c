#version 310 es
precision highp float;
precision highp int;
layout(local_size_x = 4, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) coherent buffer wgsl_block_0_0 {
  vec4 value[4];
} rows;
float total = 0.0;

void swap(inout float a, inout float b) {
  float kept = a;
  a = b;
  b = kept;
}

void add(inout float sum, float value) {
  sum += value;
}

void scale(uint row_index, float by) {
  rows.value[min(row_index, 3u)] *= by;
}

void main() {
  uint lane = gl_LocalInvocationIndex;
  uint index = lane;
  uint index_1 = index;
  index = 3u - index;
  float low = rows.value[min(index_1, 3u)].x;
  float high = rows.value[min(index_1, 3u)].y;
  swap(low, high);
  add(total, low);
  scale(index_1, total);
  vec4 marked = rows.value[min(index_1, 3u)];
  marked[min(index, 3u)] = high;
  rows.value[min(index_1, 3u)] = marked;
}
