// Samplers and filtering, by the formulas of WebGPU's sampling rules. Anisotropy is left out, as WebGPU allows.

export const SAMPLING = `
function $sampler(given, name, compares) {
  if (typeof given !== "object" || given === null || "data" in given || "byteLength" in given) $refuse(name, "a sampler's descriptor", given);
  function choice(key, choices, fallback = choices[0]) {
    const index = choices.indexOf(given[key] ?? fallback);
    return index >= 0 ? index : $refuse(name + ": " + key, "one of " + choices.join(", "), given[key]);
  }
  const [wrapU, wrapV, wrapW] = ["U", "V", "W"].map((axis) => choice("addressMode" + axis, ["clamp-to-edge", "repeat", "mirror-repeat"]));
  const [magnifies, minifies, blendsLevels] = ["mag", "min", "mipmap"].map((use) => choice(use + "Filter", ["nearest", "linear"]) === 1);
  const { lodMinClamp = 0, lodMaxClamp = 32 } = given;
  for (const [key, value] of Object.entries({ lodMinClamp, lodMaxClamp })) if (typeof value !== "number" || !(value >= 0)) $refuse(name + ": " + key, "a number from 0 up", value);
  if (!compares && given.compare !== undefined) $refuse(name + ": compare", "to be left out", given.compare);
  // A bit each for less, equal and greater.
  const passes = compares ? choice("compare", ["never", "less", "equal", "less-equal", "greater", "not-equal", "greater-equal", "always"], "") : 0;
  return { wrapU, wrapV, wrapW, magnifies, minifies, blendsLevels, lodMinClamp, lodMaxClamp, passes };
}

function $wrap(index, size, mode) {
  if (index >= 0 && index < size) return index;
  if (!Number.isFinite(index)) return 0;
  if (mode === 0) return index < 0 ? 0 : size - 1;
  const period = mode * size, rest = ((index % period) + period) % period;
  return rest < size ? rest : period - 1 - rest;
}

// The point of a cube's face that a direction meets: the face, and two coordinates from 0 to 1.
const $facePoint = /* @__PURE__ */ new Float64Array(3);

// With a face given, the direction is projected on its plane, even past its edges.
function $project(x, y, z, face = -1) {
  if (face < 0) {
    const alongX = Math.abs(x), alongY = Math.abs(y), alongZ = Math.abs(z);
    face = alongZ >= alongX && alongZ >= alongY ? (z < 0 ? 5 : 4) : alongY >= alongX ? (y < 0 ? 3 : 2) : x < 0 ? 1 : 0;
  }
  const sign = face & 1 ? -1 : 1, major = 2 * sign * (face < 2 ? x : face < 4 ? y : z);
  $facePoint[0] = face;
  $facePoint[1] = (face < 2 ? -sign * z : face < 4 ? x : sign * x) / major + 0.5;
  $facePoint[2] = (face >> 1 === 1 ? sign * z : -y) / major + 0.5;
}

// Reads one texel, which for a cube may lie over an edge, on the next face.
function $fetch(texture, sampler, { width, height, depth, data }, x, y, z, reference) {
  if (texture.shape[0] !== "c") {
    x = $wrap(x, width, sampler.wrapU);
    y = $wrap(y, height, sampler.wrapV);
    z = $wrap(z, depth, sampler.wrapW);
  } else if (!(x >= 0 && x < width && y >= 0 && y < width)) {
    const face = z % 6, sign = face & 1 ? -1 : 1;
    const across = (index) => (index < 0 ? -1.000001 : index < width ? (2 * index + 1) / width - 1 : 1.000001);
    const s = across(x), t = across(y);
    if (face < 2) $project(sign, -t, -sign * s);
    else if (face < 4) $project(s, sign, sign * t);
    else $project(sign * s, -t, sign);
    x = $wrap(Math.floor($facePoint[1] * width), width, 0);
    y = $wrap(Math.floor($facePoint[2] * width), width, 0);
    z += $facePoint[0] - face;
  }
  texture.read(data, ((z * height + y) * width + x) * texture.size);
  if (reference !== undefined) $texel[0] = sampler.passes & (reference < $texel[0] ? 1 : reference === $texel[0] ? 2 : 4) ? 1 : 0;
}

const $sum = /* @__PURE__ */ new Float64Array(4);

// Adds the texels of one level to the sum.
function $filter(texture, sampler, level, isLinear, share, u, v, w, layer, offsetX, offsetY, offsetZ, reference) {
  const half = isLinear ? 0.5 : 0, isVolume = texture.shape === "3d";
  const x = fround(u * level.width) - half + offsetX;
  const y = texture.shape === "1d" ? 0 : fround(v * level.height) - half + offsetY;
  const z = isVolume ? fround(w * level.depth) - half + offsetZ : layer;
  const left = Math.floor(x), top = Math.floor(y), front = Math.floor(z);
  for (let corner = 0, corners = !isLinear ? 1 : isVolume ? 8 : 4; corner < corners; corner++) {
    const right = corner & 1, down = (corner >> 1) & 1, back = corner >> 2;
    const weight = !isLinear ? share : share * (right ? x - left : 1 - x + left) * (down ? y - top : 1 - y + top) * (back ? z - front : 1 - z + front);
    if (!(weight > 0)) continue;
    $fetch(texture, sampler, level, left + right, top + down, front + back, reference);
    for (let i = 0; i < 4; i++) $sum[i] += weight * $texel[i];
  }
}

function $layerOf(texture, layer) {
  return Math.min(Math.max(layer, 0), texture.layers - 1);
}

function $sample(texture, sampler, u, v, w, layer, detail, offsetX, offsetY, offsetZ, reference) {
  const { levels } = texture, z = texture.shape[0] === "c" ? layer : $layerOf(texture, layer);
  const clamped = $min($max(detail, sampler.lodMinClamp), sampler.lodMaxClamp);
  const isLinear = clamped > 0 ? sampler.minifies : sampler.magnifies, level = Math.min(clamped, levels.length - 1);
  const first = sampler.blendsLevels ? Math.floor(level) : Math.max(Math.ceil(level - 0.5), 0), rest = sampler.blendsLevels ? level - first : 0;
  $sum[0] = $sum[1] = $sum[2] = $sum[3] = 0;
  $filter(texture, sampler, levels[first], isLinear, 1 - rest, u, v, w, z, offsetX, offsetY, offsetZ, reference);
  if (rest > 0) $filter(texture, sampler, levels[first + 1], isLinear, rest, u, v, w, z, offsetX, offsetY, offsetZ, reference);
  for (let i = 0; i < 4; i++) $texel[i] = fround($sum[i]);
}

function $sampleCube(texture, sampler, x, y, z, layer, detail, reference) {
  $project(x, y, z);
  // The point is on its face, even where rounding puts it on the far edge.
  const u = Math.min($facePoint[1], 0.9999999), v = Math.min($facePoint[2], 0.9999999);
  $sample(texture, sampler, u, v, 0, 6 * $layerOf(texture, layer) + $facePoint[0], detail, 0, 0, 0, reference);
}

function $sampleBase(texture, sampler, u, v) {
  const level = texture.levels[0], edgeU = 0.5 / level.width, edgeV = 0.5 / level.height;
  $sum[0] = $sum[1] = $sum[2] = $sum[3] = 0;
  $filter(texture, sampler, level, sampler.magnifies, 1, $min($max(u, edgeU), 1 - edgeU), $min($max(v, edgeV), 1 - edgeV), 0, 0, 0, 0, 0);
  for (let i = 0; i < 4; i++) $texel[i] = fround($sum[i]);
}

function $gather(texture, sampler, u, v, w, layer, component, offsetX, offsetY, offsetZ, reference) {
  const level = texture.levels[0], z = texture.shape[0] === "c" ? layer : $layerOf(texture, layer);
  const left = Math.floor(fround(u * level.width) - 0.5) + offsetX, top = Math.floor(fround(v * level.height) - 0.5) + offsetY;
  for (let i = 0; i < 4; i++) {
    $fetch(texture, sampler, level, i === 1 || i === 2 ? left + 1 : left, i < 2 ? top + 1 : top, z, reference);
    $sum[i] = $texel[component];
  }
  $texel.set($sum);
}

function $gatherCube(texture, sampler, x, y, z, layer, component, reference) {
  $project(x, y, z);
  $gather(texture, sampler, $facePoint[1], $facePoint[2], 0, 6 * $layerOf(texture, layer) + $facePoint[0], component, 0, 0, 0, reference);
}

// The level of detail, from how the coordinates change across a pixel and down it.
function $detail(texture, acrossU, acrossV, acrossW, downU, downV, downW) {
  const { width, height, depth } = texture.levels[0];
  const across = (acrossU * width) ** 2 + (acrossV * height) ** 2 + (acrossW * depth) ** 2;
  return Math.log2(Math.max(across, (downU * width) ** 2 + (downV * height) ** 2 + (downW * depth) ** 2)) / 2;
}

function $cubeDetail(texture, x, y, z, acrossX, acrossY, acrossZ, downX, downY, downZ) {
  $project(x, y, z);
  const face = $facePoint[0], u = $facePoint[1], v = $facePoint[2], step = 2 ** -16;
  $project(x + step * acrossX, y + step * acrossY, z + step * acrossZ, face);
  const acrossU = ($facePoint[1] - u) / step, acrossV = ($facePoint[2] - v) / step;
  $project(x + step * downX, y + step * downY, z + step * downZ, face);
  return $detail(texture, acrossU, acrossV, 0, ($facePoint[1] - u) / step, ($facePoint[2] - v) / step, 0);
}
`
