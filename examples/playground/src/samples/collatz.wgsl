// A compute shader that writes a buffer. An array starts as 0, 1, 2…
// and the preview shows what it holds after one dispatch.

@group(0) @binding(0) var<storage, read_write> numbers: array<u32>;

/// The steps to 1, halving an even number and making an odd one 3n + 1.
fn collatz(start: u32) -> u32 {
  var steps = 0u;
  for (var n = start; n > 1; steps++) {
    n = select(3 * n + 1, n / 2, n % 2 == 0);
  }
  return steps;
}

@compute @workgroup_size(64)
fn count(@builtin(global_invocation_id) id: vec3u) {
  if id.x < arrayLength(&numbers) {
    numbers[id.x] = collatz(numbers[id.x]);
  }
}
