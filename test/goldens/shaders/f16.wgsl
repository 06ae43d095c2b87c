// 16-bit floats: in buffers, in arithmetic, and as bits.

enable f16;

struct Weights {
  bias: f16,
  blend: mat2x2h,
}

@group(0) @binding(0) var<uniform> weights: Weights;
@group(0) @binding(1) var<storage, read_write> values: array<vec2h, 8>;
@group(0) @binding(2) var<storage, read_write> words: array<u32, 8>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) lane: u32) {
  let value = max(weights.blend * values[lane] + weights.bias, vec2(0.1h));
  values[lane] = value * f16(lane);
  words[lane] = bitcast<u32>(value);
}
