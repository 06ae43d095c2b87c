// The functions that generated packers call. A module carries only those that it mentions.

export const SUPPORT = {
  $unfit: `function $unfit(value, name, wanted) {
  const given = value && typeof value === "object" && value.length >= 0 ? "a length of " + value.length : value === undefined ? "nothing" : value === null ? "null" : typeof value;
  const error = new TypeError(name + " needs " + wanted + ", but got " + given);
  error.member = name;
  throw error;
}`,

  /** Restates an error of `$unfit`, with the path of the struct that holds the member. */
  $within: `function $within(inner, holder) {
  if (!(inner instanceof TypeError && inner.member)) return inner;
  const member = inner.member.replace(/^[^.[]*/, holder), error = new TypeError(inner.message.split(" (")[0] + " (at " + member + ")");
  error.member = member;
  return error;
}`,

  $view: `function $view(bytes) {
  return bytes.getInt8 ? bytes : bytes.buffer ? new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength) : new DataView(bytes);
}`,

  /** `ends` lists each member with where it ends, but for one that ends with the whole. */
  $noRoom: `function $noRoom(view, offset, size, name, ends) {
  if (!(offset >= 0 && offset % 1 === 0)) throw new RangeError(name + " cannot start at byte " + offset);
  const left = view.byteLength - offset;
  const outside = ends.split(",").map((end) => end.split(" ")).filter(([member, end = size]) => member && end > left).map(([member]) => name + "." + member);
  throw new RangeError(name + " needs " + size + " bytes from byte " + offset + ", but the buffer has " + view.byteLength + (outside.length ? ": no room for " + outside.join(", ") : ""));
}`,

  $packArray: `function $packArray(values, size, put, name) {
  if (!(values != null && values.length >= 0)) throw new TypeError("packArray needs an array");
  const view = new DataView(new ArrayBuffer(values.length * size));
  for (let i = 0; i < values.length; i++) try { put(values[i], view, i * size, true); } catch (e) { throw $within(e, name + "[" + i + "]"); }
  return view.buffer;
}`,

  $list: `function $list(offset, length, stride, element) {
  return Array.from({ length }, (_, i) => element(offset + i * stride));
}`,

  /** Rounds once, from the double, to the nearest even. `setFloat16` is too young to rely on. */
  $toHalf: `function $toHalf(value) {
  const sign = value < 0 || 1 / value < 0 ? 32768 : 0, size = Math.abs(value);
  if (!(size < 65520)) return size > 0 ? sign | 31744 : 32256;
  const exponent = Math.max(31 - Math.clz32(size * 16384), 0), steps = size * 16777216 / (1 << exponent), near = Math.round(steps);
  return sign | (exponent << 10) + near - (near - steps === 0.5 ? near & 1 : 0);
}`,

  $fromHalf: `function $fromHalf(bits) {
  const exponent = bits >> 10 & 31, fraction = bits & 1023;
  const size = exponent === 31 ? fraction ? NaN : Infinity : exponent ? (1024 + fraction) * Math.pow(2, exponent - 25) : fraction / 16777216;
  return bits & 32768 ? -size : size;
}`,
}
