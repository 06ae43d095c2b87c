// Pointers into each address space, as arguments and in a let, and stores through run-time indices.

@group(0) @binding(0) var<storage, read_write> rows: array<vec4f, 4>;
var<private> total: f32;

fn swap(a: ptr<function, f32>, b: ptr<function, f32>) {
  let kept = *a;
  *a = *b;
  *b = kept;
}

fn add(sum: ptr<private, f32>, value: f32) {
  *sum += value;
}

fn scale(row: ptr<storage, vec4f, read_write>, by: f32) {
  *row *= by;
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) lane: u32) {
  var index = lane;
  let row = &rows[index];
  index = 3 - index;
  var low = row.x;
  var high = row.y;
  swap(&low, &high);
  add(&total, low);
  scale(row, total);
  var marked = *row;
  marked[index] = high;
  *row = marked;
}
