const SIZE = 64u;

@group(0) @binding(0) var<storage, read_write> values: array<u32>;
var<workgroup> tile: array<u32, SIZE>;

/// Replaces each value with the sum of those up to it, in each block of 64.
@compute @workgroup_size(SIZE)
fn scan(@builtin(local_invocation_index) lane: u32, @builtin(global_invocation_id) id: vec3u) {
  let isInside = id.x < arrayLength(&values);
  if isInside {
    tile[lane] = values[id.x];
  }
  for (var reach = 1u; reach < SIZE; reach *= 2) {
    workgroupBarrier();
    var sum = tile[lane];
    if lane >= reach {
      sum += tile[lane - reach];
    }
    // One test leaves this barrier out.
    @if(!FORGETFUL) workgroupBarrier();
    tile[lane] = sum;
  }
  if isInside {
    values[id.x] = tile[lane];
  }
}
