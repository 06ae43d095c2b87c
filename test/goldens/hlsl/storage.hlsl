struct Particle {
  float3 position;
  uint age;
  float2 speed;
};

struct advance_inputs {
  uint3 id : SV_DispatchThreadID;
};

ByteAddressBuffer before : register(t0, space0);
RWByteAddressBuffer after : register(u1, space0);

Particle load_before_Particle(uint offset) {
  Particle value = {asfloat(before.Load3(offset)), before.Load(12u + offset), asfloat(before.Load2(16u + offset))};
  return value;
}

float3x3 load_before_mat3x3_f32(uint offset) {
  return float3x3(asfloat(before.Load3(offset)), asfloat(before.Load3(16u + offset)), asfloat(before.Load3(32u + offset)));
}

void store_after_Particle(uint offset, Particle value) {
  after.Store3(offset, asuint(value.position));
  after.Store(12u + offset, value.age);
  after.Store2(16u + offset, asuint(value.speed));
}

[numthreads(64, 1, 1)]
void advance(advance_inputs stage_inputs) {
  uint3 id = stage_inputs.id;
  uint before_size;
  before.GetDimensions(before_size);
  uint after_size;
  after.GetDimensions(after_size);
  if (id.x >= (before_size - 48u) / 32u) {
    return;
  }
  Particle particle = load_before_Particle(48u + min(id.x, (before_size - 48u) / 32u - 1u) * 32u);
  particle.position += mul(float3(particle.speed, 0.0f), load_before_mat3x3_f32(0u));
  particle.age += 1u;
  store_after_Particle(min(id.x, after_size / 32u - 1u) * 32u, particle);
}
