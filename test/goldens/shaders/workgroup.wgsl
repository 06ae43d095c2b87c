// Atomics, workgroup memory and its zeroing, barriers, and a storage texture.

struct Tally {
  total: atomic<u32>,
  owner: atomic<i32>,
}

@group(0) @binding(0) var<storage, read_write> tally: Tally;
@group(0) @binding(1) var chart: texture_storage_2d<rgba8unorm, write>;
var<workgroup> bins: array<atomic<u32>, 4>;
var<workgroup> leader: u32;

@compute @workgroup_size(4, 2)
fn count(@builtin(local_invocation_id) local: vec3u, @builtin(workgroup_id) group: vec3u) {
  if atomicAdd(&bins[local.x], 1) == 0 && local.x == 0 {
    leader = local.y;
  }
  if workgroupUniformLoad(&leader) == local.y {
    atomicMax(&tally.total, atomicLoad(&bins[local.x]));
  }
  storageBarrier();
  let claim = atomicCompareExchangeWeak(&tally.owner, -1, i32(group.x));
  textureStore(chart, local.xy, vec4f(f32(claim.exchanged)));
}
