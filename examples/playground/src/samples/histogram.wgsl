// Counts an image's pixels by brightness, first in each workgroup.
// WebGL2 cannot share memory across a barrier, and its tab says so.

const BINS = 256u;

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1)
var<storage, read_write> totals: array<atomic<u32>, BINS>;

var<workgroup> counts: array<atomic<u32>, BINS>;

@compute @workgroup_size(16, 16)
fn count(
  @builtin(global_invocation_id) pixel: vec3u,
  @builtin(local_invocation_index) bin: u32,
) {
  if all(pixel.xy < textureDimensions(image)) {
    let colour = textureLoad(image, pixel.xy, 0).rgb;
    let brightness = dot(colour, vec3(0.2126, 0.7152, 0.0722));
    atomicAdd(&counts[u32(saturate(brightness) * f32(BINS - 1))], 1);
  }
  workgroupBarrier();
  atomicAdd(&totals[bin], atomicLoad(&counts[bin]));
}
