#pragma warning(disable: 3557)

struct main_inputs {
  uint lane : SV_GroupIndex;
};

RWByteAddressBuffer rows : register(u0, space0);
static float total = 0.0f;

float4 select_vec4f(float4 no, float4 yes, bool4 pick) {
  return float4((pick.x ? yes.x : no.x), (pick.y ? yes.y : no.y), (pick.z ? yes.z : no.z), (pick.w ? yes.w : no.w));
}

void swap(inout float a, inout float b) {
  float kept = a;
  a = b;
  b = kept;
}

void add(inout float sum, float value) {
  sum += value;
}

void scale(uint row_index, float by) {
  uint index = min(row_index, 3u);
  float4 stored = asfloat(rows.Load4(min(row_index, 3u) * 16u)) * by;
  [loop] do {
    rows.Store4(index * 16u, asuint(stored));
  } while (false);
}

[numthreads(4, 1, 1)]
void main(main_inputs stage_inputs) {
  uint lane = stage_inputs.lane;
  uint index = lane;
  uint index_1 = index;
  index = 3u - index;
  float low = asfloat(rows.Load(min(index_1, 3u) * 16u));
  float high = asfloat(rows.Load(4u + min(index_1, 3u) * 16u));
  swap(low, high);
  add(total, low);
  scale(index_1, total);
  float4 marked = asfloat(rows.Load4(min(index_1, 3u) * 16u));
  uint index_2 = min(index, 3u);
  float tmp = high;
  float4 tmp_1 = select_vec4f(marked, ((float4)tmp), ((uint4)index_2) == uint4(0u, 1u, 2u, 3u));
  marked = tmp_1;
  rows.Store4(min(index_1, 3u) * 16u, asuint(marked));
}
