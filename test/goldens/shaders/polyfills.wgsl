// Operators, conversions and built-in functions that some target lacks, or gives another meaning.

@fragment
fn paint(@location(0) x: vec2f, @location(1) @interpolate(flat, either) n: vec2i) -> @location(0) vec4f {
  let whole = n.x / n.y + i32(x.x);
  let bits = extractBits(u32(whole) << u32(n.y), 4, u32(n.x));
  let parts = modf(x.x % x.y);
  let chosen = select(x, x.yx, n > vec2(0));
  return unpack4x8unorm(countLeadingZeros(bits)) + vec4f(chosen, parts.fract, parts.whole);
}
