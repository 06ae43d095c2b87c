// Arithmetic, bits and typed arrays.

export const NUMBERS = `
const fround = Math.fround;

const imul = Math.imul;

function $at(index, length) {
  return index < length ? index : length - 1;
}

function $copy(to, toStart, from, fromStart, count) {
  for (let i = 0; i < count; i++) to[toStart + i] = from[fromStart + i];
}

function $clear(array, start, count) {
  if (count > 32) array.fill(0, start, start + count);
  else for (let i = 0; i < count; i++) array[start + i] = 0;
}

// As on a GPU, a NaN loses to a number.
function $min(a, b) {
  return b < a || a !== a ? b : a;
}

function $max(a, b) {
  return a < b || a !== a ? b : a;
}

function $saturate(x) {
  return x > 0 ? (x < 1 ? x : 1) : 0;
}

function $fract(x) {
  return x - Math.floor(x);
}

function $roundToEven(x) {
  const near = Math.round(x);
  return near - x === 0.5 && near % 2 !== 0 ? near - 1 : near;
}

// The bounds are the furthest integers that an f32 holds too.
function $toI32(x) {
  return x >= 2147483520 ? 2147483520 : x <= -2147483648 ? -2147483648 : x | 0;
}

function $toU32(x) {
  return x >= 4294967040 ? 4294967040 : x > 0 ? x >>> 0 : 0;
}

function $ldexp(x, exponent) {
  return x * Math.pow(2, Math.min(Math.max(exponent, -400), 400));
}

const $float = /* @__PURE__ */ new Float32Array(1);

const $word = /* @__PURE__ */ new Int32Array($float.buffer);

function $floatToBits(x) {
  $float[0] = x;
  return $word[0];
}

function $floatFromBits(bits) {
  $word[0] = bits;
  return $float[0];
}

function $exponentOf(x) {
  const biased = ($floatToBits(x) >> 23) & 255;
  return x === 0 ? 0 : biased > 0 ? biased - 126 : $exponentOf(x * 16777216) - 24;
}

// Rounds once, to the nearest even: a subnormal by adding 2^28, and any other by splitting off its top 11 bits.
function $roundToHalf(x) {
  const size = Math.abs(x);
  if (!(size < 65520)) return x * Infinity;
  if (size < 0.00006103515625) return Math.sign(x) * (size + 268435456 - 268435456);
  const scaled = x * 4398046511105;
  return scaled - (scaled - x);
}

// For a number that is an f16 already.
function $halfToBits(x) {
  const bits = $floatToBits(x), sign = (bits >> 16) & 32768, size = Math.abs(x);
  if (size < 0.00006103515625) return sign | (size * 16777216);
  return size < 65520 ? sign | (((bits & 2147483647) >> 13) - 114688) : x === x ? sign | 31744 : 32256;
}

function $halfFromBits(bits) {
  const rest = bits & 32767;
  const size = rest < 1024 ? rest / 16777216 : rest < 31744 ? $floatFromBits((rest + 114688) << 13) : rest > 31744 ? NaN : Infinity;
  return bits & 32768 ? -size : size;
}

function $toNormalized(x, scale, low) {
  return Math.floor(0.5 + scale * $min($max(x, low), 1));
}

function $countOneBits(x) {
  const pairs = x - ((x >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function $countTrailingZeros(x) {
  return 32 - Math.clz32(~x & (x - 1));
}

function $firstTrailingBit(x) {
  return 31 - Math.clz32(x & -x);
}

function $firstLeadingBit(x) {
  return 31 - Math.clz32(x < 0 ? ~x : x);
}

function $reverseBits(x) {
  x = ((x >>> 1) & 0x55555555) | ((x & 0x55555555) << 1);
  x = ((x >>> 2) & 0x33333333) | ((x & 0x33333333) << 2);
  x = ((x >>> 4) & 0x0f0f0f0f) | ((x & 0x0f0f0f0f) << 4);
  x = ((x >>> 8) & 0x00ff00ff) | ((x & 0x00ff00ff) << 8);
  return (x >>> 16) | (x << 16);
}

function $extractI32(x, offset, count) {
  const width = Math.min(count, 32 - offset);
  return width > 0 ? (x << (32 - offset - width)) >> (32 - width) : 0;
}

function $extractU32(x, offset, count) {
  const width = Math.min(count, 32 - offset);
  return width > 0 ? (x << (32 - offset - width)) >>> (32 - width) : 0;
}

function $insertBits(x, bits, offset, count) {
  const width = Math.min(count, 32 - offset);
  const mask = width > 0 ? (-1 >>> (32 - width)) << offset : 0;
  return (x & ~mask) | ((bits << offset) & mask);
}
`
