// Texel formats, and loads and stores. A texture is read and written in the host's own bytes.

export const TEXTURES = `
// The result of the last read.
const $texel = /* @__PURE__ */ new Float64Array(4);

// How to read and write one channel, by its encoding and its bits.
function $channel(encoding, bits) {
  const isSigned = encoding[0] === "s", top = 2 ** (isSigned ? bits - 1 : bits) - 1, isNormalized = encoding.endsWith("norm");
  const method = encoding === "float" && bits === 32 ? "Float32" : (isSigned ? "Int" : "Uint") + bits;
  const [get, set] = [DataView.prototype["get" + method], DataView.prototype["set" + method]];
  if (encoding === "float" && bits === 16)
    return [(data, at) => $halfFromBits(data.getUint16(at, true)), (data, at, x) => data.setUint16(at, $halfToBits($roundToHalf(x)), true)];
  if (isNormalized)
    return [
      bits === 8 && !isSigned ? (data, at) => fround(data.getUint8(at) / 255) : (data, at) => fround(Math.max(get.call(data, at, true) / top, -1)),
      (data, at, x) => set.call(data, at, $roundToEven(fround(top * $min($max(x || 0, isSigned ? -1 : 0), 1))), true),
    ];
  if (encoding === "float") return [(data, at) => data.getFloat32(at, true), (data, at, x) => data.setFloat32(at, x, true)];
  return [(data, at) => get.call(data, at, true), (data, at, x) => set.call(data, at, Math.min(Math.max(x, isSigned ? -top - 1 : 0), top), true)];
}

// A format whose channels share one word: their widths, lowest first, and how to decode and encode one.
function $packedFormat(scalar, widths, decode, encode) {
  function read(data, at) {
    const word = data.getUint32(at, true);
    $texel[3] = 1;
    for (let i = 0, shift = 0; i < widths.length; shift += widths[i++]) $texel[i] = decode((word >>> shift) & ((1 << widths[i]) - 1), widths[i], word);
  }
  function write(data, at) {
    let word = 0;
    for (let i = 0, shift = 0; i < widths.length; shift += widths[i++]) word |= encode($texel[i], widths[i]) << shift;
    data.setUint32(at, word, true);
  }
  return { scalar, size: 4, read, write };
}

function $format(name) {
  const most = (width) => (1 << width) - 1;
  if (name === "rgb10a2uint") return $packedFormat("u32", [10, 10, 10, 2], (bits) => bits, (x, width) => Math.min(x, most(width)));
  if (name === "rgb10a2unorm")
    return $packedFormat("f32", [10, 10, 10, 2], (bits, width) => fround(bits / most(width)), (x, width) => $roundToEven($saturate(x) * most(width)));
  if (name === "rg11b10ufloat")
    return $packedFormat("f32", [11, 11, 10], (bits, width) => $halfFromBits(bits << (15 - width)), (x, width) => $halfToBits($roundToHalf(x <= 0 ? 0 : x < Infinity ? Math.min(x, 65504) : x)) >> (15 - width));
  if (name === "rgb9e5ufloat") return $packedFormat("f32", [9, 9, 9], (bits, width, word) => bits * 2 ** ((word >>> 27) - 24));
  const plain = new Map([["depth16unorm", "r16unorm"], ["depth24plus", "r32float"], ["depth32float", "r32float"], ["stencil8", "r8uint"]]).get(name) ?? name;
  const found = /^(r|rg|rgba)(8(?!f)|16|32(?!.norm))(unorm|snorm|uint|sint|float)$/.exec(plain) ?? /^(rgba|bgra)(8)(unorm)(-srgb)?$/.exec(plain);
  if (!found) return undefined;
  const [, channels, bits, encoding, isSrgb] = found, step = bits / 8, count = channels.length;
  const [get, set] = $channel(encoding, +bits), order = Array.from(channels, (letter) => "rgba".indexOf(letter));
  function read(data, at) {
    $texel[1] = $texel[2] = 0;
    $texel[3] = 1;
    for (let i = 0; i < count; i++) $texel[order[i]] = get(data, at + i * step);
    if (isSrgb) for (let i = 0; i < 3; i++) $texel[i] = fround($texel[i] <= 0.04045 ? $texel[i] / 12.92 : (($texel[i] + 0.055) / 1.055) ** 2.4);
  }
  function write(data, at) {
    for (let i = 0; i < count; i++) set(data, at + i * step, $texel[order[i]]);
  }
  return { scalar: encoding === "uint" ? "u32" : encoding === "sint" ? "i32" : "f32", size: count * step, read, write };
}

function $texture(given, name, shape, scalar, storageFormat) {
  if (typeof given !== "object" || given?.data === undefined) $refuse(name, "a texture, as { width, height, format, data }", given);
  const isCube = shape.startsWith("cube"), isList = Array.isArray(given.data) && typeof given.data[0] === "object";
  const { width, height = shape === "1d" ? 1 : undefined, depthOrArrayLayers = isCube ? 6 : 1, sampleCount = 1, mipLevelCount = isList ? given.data.length : 1 } = given;
  for (const [key, value] of Object.entries({ width, height, depthOrArrayLayers, mipLevelCount, sampleCount })) $requireCount(value, name + ": " + key, 1);
  const format = $format(given.format);
  if (!format) $refuse(name + ": format", "an uncompressed format of WebGPU", given.format);
  if (storageFormat ? given.format !== storageFormat : format.scalar !== scalar)
    $refuse(name + ": format", storageFormat ? "to be " + storageFormat : "texels of " + scalar, given.format);
  if (isCube && (width !== height || depthOrArrayLayers % 6 !== 0)) throw new RangeError(name + " needs six square layers for each cube");
  const most = 32 - Math.clz32(Math.max(width, height, shape === "3d" ? depthOrArrayLayers : 1));
  if (mipLevelCount > most) throw new RangeError(name + " can have at most " + most + " mip levels, but has " + mipLevelCount);
  let start = 0;
  const levels = Array.from({ length: mipLevelCount }, (_, i) => {
    const level = { width: width >> i || 1, height: height >> i || 1, depth: shape === "3d" ? depthOrArrayLayers >> i || 1 : depthOrArrayLayers };
    const size = level.width * level.height * level.depth * sampleCount * format.size;
    const label = name + ": data" + (isList ? "[" + i + "]" : ""), bytes = $bytesOf(isList ? given.data[i] : given.data, label);
    if (bytes.length < start + size) throw new RangeError(label + " needs at least " + (start + size) + " bytes, but has " + bytes.length);
    const data = new DataView(bytes.buffer, bytes.byteOffset + start, size);
    if (!isList) start += size;
    return { ...level, data };
  });
  return { name, ...format, levels, shape, samples: sampleCount, layers: isCube ? depthOrArrayLayers / 6 : depthOrArrayLayers };
}

// Only strict code gives a site, and is told of what is out of bounds.
function $outside(texture, what, site) {
  if (site && ($helpers & (1 << $lane)) === 0) throw new RangeError(site + ": " + what + " is out of bounds in " + texture.name);
}

function $levelOf(texture, level, site) {
  const { levels } = texture;
  if (level >>> 0 >= levels.length) $outside(texture, "level " + level, site);
  return levels[$at(level >>> 0, levels.length)];
}

function $load(texture, x, y, z, level, sample, site) {
  const { width, height, depth, data } = $levelOf(texture, level, site), { samples } = texture;
  if (site && (x >>> 0 >= width || y >>> 0 >= height || z >>> 0 >= depth || sample >>> 0 >= samples))
    $outside(texture, "the texel (" + [x, y, z].join(", ") + ")" + (sample ? ", sample " + sample : ""), site);
  const index = ($at(z >>> 0, depth) * height + $at(y >>> 0, height)) * width + $at(x >>> 0, width);
  texture.read(data, (index * samples + $at(sample >>> 0, samples)) * texture.size);
}

function $store(texture, x, y, z, r, g, b, a, site) {
  const { width, height, depth, data } = texture.levels[0];
  if (x >>> 0 >= width || y >>> 0 >= height || z >>> 0 >= depth) return $outside(texture, "the texel (" + [x, y, z].join(", ") + ")", site);
  $texel[0] = r;
  $texel[1] = g;
  $texel[2] = b;
  $texel[3] = a;
  texture.write(data, ((z * height + y) * width + x) * texture.size);
}
`
