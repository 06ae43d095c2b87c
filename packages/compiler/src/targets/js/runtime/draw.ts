// Runs a fragment entry point over every pixel. The inputs of a pixel come from feeds, each of which writes one.

export const DRAW = `
// The vertex entry point that can feed these inputs with no vertex buffer, if just one can.
function $vertexFor(entries, inputs) {
  const fits = (entry) => entry.stage === "vertex" && entry.inputs.every(({ slot }) => typeof slot === "string") &&
    inputs.every((input) => entry.outputs.some(({ slot, count }) => slot === input.slot && count === input.count));
  return Object.keys(entries).filter((name) => fits(entries[name]));
}

// The first triangle of a vertex entry point. Its plane goes on past its edges, so half of a quad serves for the whole.
function $triangle(given, name, { start, inputs, outputs }, width, height) {
  const last = outputs.at(-1), at = outputs.find(({ slot }) => slot === "position").start;
  const corners = [0, 1, 2].map((index) => {
    const returned = given.call(name, [], () => start(...inputs.map(({ slot }) => (slot === "vertex_index" ? index : 0))));
    return Array.from((returned ?? $out).subarray(0, last.start + last.count));
  });
  const [a, b, c] = corners.map((corner) => {
    const w = corner[at + 3];
    return { x: ((corner[at] / w + 1) * width) / 2, y: ((1 - corner[at + 1] / w) * height) / 2, z: corner[at + 2] / w, w };
  });
  const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
  if (!(Math.abs(area) > 0)) throw new RangeError("the first three vertices of '" + name + "' make no triangle");
  function mix(x, y, first, second, third) {
    const toB = ((x - a.x) * (c.y - a.y) - (c.x - a.x) * (y - a.y)) / area;
    const toC = ((b.x - a.x) * (y - a.y) - (x - a.x) * (b.y - a.y)) / area;
    return first + toB * (second - first) + toC * (third - first);
  }
  const inverseW = (x, y) => mix(x, y, 1 / a.w, 1 / b.w, 1 / c.w);
  function valueAt(x, y, index, interpolation) {
    const first = corners[0][index], second = corners[1][index], third = corners[2][index];
    if (interpolation === "flat") return first;
    return interpolation === "linear" ? mix(x, y, first, second, third) : mix(x, y, first / a.w, second / b.w, third / c.w) / inverseW(x, y);
  }
  return { outputs, valueAt, inverseW, depth: (x, y) => mix(x, y, a.z, b.z, c.z), isFront: area < 0 };
}

// A function that writes one input, for the point (x, y), into the list of arguments.
function $feed(label, { name, type, slot, start, count, interpolation }, inputs, triangle, width, height) {
  const scalar = count > 1 ? type[0] : type;
  const each = (component) => (args, x, y) => {
    for (let i = 0; i < count; i++) args[start + i] = $scalar(component(x, y, i), scalar);
  };
  if (Object.hasOwn(inputs, name)) {
    // Every value is checked before the first pixel runs.
    const given = inputs[name], columns = width + (width % 2), all = [];
    if (typeof given !== "function") return $read(given, type, label + ": " + name, all) && each((x, y, i) => all[i]);
    for (let y = 0.5; y < height + (height % 2); y++) for (let x = 0.5; x < columns; x++) $read(given(x, y), type, label + ": " + name, all);
    return each((x, y, i) => all[((y - 0.5) * columns + x - 0.5) * count + i]);
  }
  if (slot === "position") return each((x, y, i) => (i === 0 ? x : i === 1 ? y : !triangle ? i - 2 : i === 2 ? triangle.depth(x, y) : triangle.inverseW(x, y)));
  if (slot === "subgroup_invocation_id") return each((x, y) => (x & 1) + 2 * (y & 1));
  if (slot === "front_facing") return each(() => triangle?.isFront ?? true);
  if (typeof slot === "string") return each(() => (slot === "sample_mask" ? 1 : slot === "subgroup_size" ? 4 : 0));
  const source = triangle?.outputs.find((output) => output.slot === slot);
  if (source) return each((x, y, i) => triangle.valueAt(x, y, source.start + i, interpolation));
  if (count === 2 && scalar[0] === "f") return each((x, y, i) => (i === 0 ? x / width : y / height));
  throw new TypeError("'" + label + "' needs its input '" + name + "'; give it in the option 'inputs' of draw");
}

function $draw(given, entries, name, options) {
  const entry = $entryPoint(given, entries, name, "fragment");
  $requireKeys(options, "draw", ["width", "height", "inputs", "vertex", "location"]);
  const { width, height, inputs = {}, location = entry.outputs.reduce((low, { slot }) => (slot < low ? slot : low), Infinity) } = options;
  $requireCount(width, name + ": width", 1);
  $requireCount(height, name + ": height", 1);
  $requireKeys(inputs, "the option 'inputs' of draw", entry.inputs.map((input) => input.name));
  const colour = entry.outputs.find(({ slot }) => slot === location);
  if (!colour && options.location !== undefined) throw new RangeError("'" + name + "' has no output at location " + String(location));
  const mask = entry.outputs.find(({ slot }) => slot === "sample_mask");

  const unfed = entry.inputs.filter((input) => typeof input.slot === "number" && !Object.hasOwn(inputs, input.name));
  const fitting = $vertexFor(entries, unfed);
  const vertex = options.vertex ?? (unfed.length > 0 ? fitting[0] : undefined);
  if (options.vertex === undefined && vertex && fitting.length > 1)
    throw new TypeError("'" + name + "' could take its inputs from " + fitting.join(" or ") + "; choose one in the option 'vertex' of draw");
  const source = vertex !== undefined && $entryPoint(given, entries, vertex, "vertex");
  if (source && !fitting.includes(vertex)) throw new TypeError("'" + vertex + "' needs a vertex buffer, or lacks an input of '" + name + "'");
  const triangle = source ? $triangle(given, vertex, source, width, height) : undefined;
  const feeds = entry.inputs.map((input) => $feed(name, input, inputs, triangle, width, height));

  const pixels = new Float32Array(4 * width * height), args = [], threads = [];
  const { start, runQuad } = entry, { watcher } = given, side = runQuad ? 2 : 1, across = Math.ceil(width / side);
  const pixelOf = (group, lane) => [(group % across) * side + (lane & 1), Math.floor(group / across) * side + (lane >> 1)];
  let left = 0, top = 0;
  function ended(returned) {
    const isScalar = returned !== undefined;
    if (!colour || $helpers & (1 << $lane) || (mask && ($out[mask.start] & 1) === 0)) return;
    const at = 4 * ((top + ($lane >> 1)) * width + left + ($lane & 1));
    pixels[at + 3] = 1;
    for (let i = 0; i < colour.count; i++) pixels[at + i] = isScalar ? returned : $out[colour.start + i];
  }
  watcher?.beginRun((who) => "the invocation of pixel (" + pixelOf(Math.floor(who / 4), who % 4).join(", ") + ")");
  given.using(() => {
    for (top = 0; top < height; top += side)
      for (left = 0; left < width; left += side) {
        watcher?.beginGroup(4 * ((top / side) * across + left / side));
        $helpers = (left + side > width ? 10 : 0) | (top + side > height ? 12 : 0);
        for (let lane = 0; lane < side * side; lane++) {
          $lane = lane;
          for (const feed of feeds) feed(args, left + (lane & 1) + 0.5, top + (lane >> 1) + 0.5);
          threads[lane] = start(...args);
        }
        if (runQuad) runQuad(threads, ended);
        else ended(threads[0]);
      }
  });
  return pixels;
}
`
