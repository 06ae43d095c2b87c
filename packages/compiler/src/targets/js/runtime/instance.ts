// Reads what the host gives to `instantiate`, and runs a dispatch. What is wrong throws at once. What is missing throws
// only when something needs it, so that a test can bind just what its own entry point uses.

export const INSTANCE = `
function $requireKeys(options, name, known) {
  if (typeof options !== "object" || options === null) $refuse(name, "an object of options", options);
  for (const key of Object.keys(options))
    if (!known.includes(key)) throw new TypeError(name + " has no option '" + key + "'; it has " + known.join(", "));
}

// WebGPU's conversion of a pipeline constant.
function $overrideValue(name, type, value) {
  const label = "the override '" + name + "'";
  if (typeof value !== "boolean" && !Number.isFinite(value)) $refuse(label, "a finite number, true or false", value);
  const converted = $scalar(+value, type);
  if (type[0] === "f" ? !Number.isFinite(converted) : type !== "bool" && converted !== Math.trunc(value))
    throw new RangeError(label + " is of type " + type + ", which cannot hold " + value);
  return converted;
}

function $readOptions(options = {}, declared, watcher) {
  $requireKeys(options, "instantiate", ["bindings", "overrides"]);
  const [bindings, byKey] = ["bindings", "overrides"].map((key) => {
    const table = options[key] ?? {};
    if (typeof table !== "object" || Array.isArray(table)) $refuse("the option '" + key + "'", "an object", table);
    return new Map(table instanceof Map ? table : Object.entries(table));
  });
  const overrides = new Map(), missing = new Map(), copies = [];
  for (const [key, value] of byKey) {
    const found = declared.find(({ name, id }) => key === name || String(key) === id);
    if (!found) throw new RangeError("the shader has no override '" + key + "'; it has " + (declared.map(({ name }) => name).join(", ") || "none"));
    if (value !== undefined && found.type && $overrideValue(found.name, found.type, value) !== found.baked)
      throw new RangeError("the override '" + key + "' was baked in as " + found.baked + " when the shader was compiled");
    overrides.set(found.name, value);
  }
  function demand(name, needs) {
    for (const need of needs) {
      const fault = missing.get(need);
      if (fault) throw fault instanceof Error ? fault : new TypeError("'" + name + "' needs " + fault + ", which was not given to instantiate");
    }
  }
  function using(run) {
    $lane = $helpers = 0;
    for (const [copy, original] of copies) copy.set(original);
    try {
      return run();
    } finally {
      for (const [copy, original] of copies) original.set(copy);
    }
  }
  function call(name, needs, run) {
    demand(name, needs);
    watcher?.beginRun(() => "the call of '" + name + "'");
    watcher?.beginGroup(0);
    return using(run);
  }
  return { bindings, overrides, missing, copies, watcher, demand, using, call };
}

function $override(given, name, type, fallback, needs = []) {
  const value = given.overrides.get(name);
  if (value !== undefined) return $overrideValue(name, type, value);
  const lacking = needs.find((need) => given.missing.has(need));
  if (fallback === undefined || lacking) given.missing.set(name, given.missing.get(lacking) ?? "the override '" + name + "'");
  else if (type !== "bool" && !Number.isFinite(fallback)) given.missing.set(name, new RangeError("the default of the override '" + name + "' is " + fallback));
  return fallback ?? 0;
}

function $count(given, what, count, needs) {
  if (needs.some((need) => given.missing.has(need))) return 0;
  if (!(count >= 1 && count <= 65535)) throw new RangeError(what + " must be from 1 to 65535, but " + needs.join(" and ") + " makes it " + count);
  return count;
}

// Where variables share a slot, its value need only suit those that are used.
function $handle(given, name, slot, sharesSlot, read) {
  const label = "the binding '" + name + "'" + (slot === name ? "" : " (" + slot + ")");
  const value = given.bindings.get(name) ?? given.bindings.get(slot);
  if (value === undefined || value === null) return void given.missing.set(name, label);
  try {
    return read(value, label);
  } catch (error) {
    if (!sharesSlot || given.bindings.has(name)) throw error;
    given.missing.set(name, error);
  }
}

function $bytesOf(value, name) {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (!Object.prototype.toString.call(value).endsWith("ArrayBuffer]")) $refuse(name, "an ArrayBuffer or a view of one", value);
  return new Uint8Array(value);
}

function $buffer(given, name, slot, sharesSlot, least) {
  const bytes = $handle(given, name, slot, sharesSlot, (value, label) => {
    const all = $bytesOf(value, label);
    if (all.length < least) throw new RangeError(label + " needs at least " + least + " bytes, but has " + all.length);
    return all;
  });
  if (!bytes || bytes.byteOffset % 4 === 0) return bytes ?? new Uint8Array(least > 65536 ? 0 : least);
  // No typed array of words can start there.
  given.copies.push([bytes.slice(), bytes]);
  return given.copies.at(-1)[0];
}

function $elements(View, bytes) {
  return new View(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / View.BYTES_PER_ELEMENT));
}

function $entryPoint(given, entries, name, stage) {
  const names = Object.keys(entries).filter((each) => entries[each].stage === stage);
  if (!names.includes(name))
    throw new RangeError("the shader has no " + stage + " entry point '" + String(name) + "'; it has " + (names.join(", ") || "none"));
  given.demand(name, entries[name].needs);
  return entries[name];
}

function $requireCount(value, name, least = 0) {
  if (!Number.isInteger(value) || value < least || value > 4294967295) $refuse(name, "a whole number from " + least + " up", value);
  return value;
}

function $coordinates(index, width, height) {
  return "(" + [index % width, Math.floor(index / width) % height, Math.floor(index / width / height)].join(", ") + ")";
}

function $dispatch(given, entries, name, groupsX = 1, groupsY = 1, groupsZ = 1) {
  const { size, run } = $entryPoint(given, entries, name, "compute");
  [groupsX, groupsY, groupsZ].forEach((count, axis) => $requireCount(count, name + ": the count of workgroups in " + "xyz"[axis]));
  const { watcher } = given, each = size[0] * size[1] * size[2];
  watcher?.beginRun((who) => "invocation " + $coordinates(who % each, size[0], size[1]) + " of workgroup " + $coordinates(Math.floor(who / each), groupsX, groupsY));
  given.using(() => {
    for (let z = 0; z < groupsZ; z++)
      for (let y = 0; y < groupsY; y++)
        for (let x = 0; x < groupsX; x++) {
          watcher?.beginGroup(((z * groupsY + y) * groupsX + x) * each);
          run(x, y, z, groupsX, groupsY, groupsZ);
        }
  });
}

let $defaults;

function $withDefaults() {
  return ($defaults ??= instantiate()).functions;
}
`
