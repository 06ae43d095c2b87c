// The host's values, to and from lists of scalars. A type is the name of a scalar, `[element, count]`, an object of
// members, or a function that reads a texture or a sampler.

/** Converts a number from the host. Only a shader with `f16` carries the rounding for it. */
export const scalarConversion = (hasHalves: boolean): string => `function $scalar(value, type) {${
  hasHalves ? '\n  if (type === "f16") return $roundToHalf(value);' : ''
}
  return type === "f32" ? fround(value) : type === "i32" ? value | 0 : type === "u32" ? value >>> 0 : value != 0;
}`

export const VALUES = `
function $shown(value) {
  if (value === undefined) return "nothing";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return typeof value === "function" ? "a function" : String(value);
  return value.length >= 0 ? (Array.isArray(value) ? "an array" : "a list") + " with a length of " + value.length : "an object";
}

function $refuse(name, wanted, value) {
  throw new TypeError(name + " needs " + wanted + ", but got " + $shown(value));
}

// Gives what is wrong, if anything, as the rest of the value's path, what it needs, and what it is.
function $flatten(value, type, into) {
  if (typeof type === "string") {
    if (typeof value !== "number" && (type !== "bool" || typeof value !== "boolean")) return ["", type === "bool" ? "true or false" : "a number", value];
    into.push($scalar(value, type));
  } else if (Array.isArray(type)) {
    const count = type[1], padded = type[2] ?? count;
    if (typeof value !== "object" || (value?.length !== count && value?.length !== padded)) return ["", "an array of " + count, value];
    for (let i = 0; i < value.length; i++) {
      const fault = value.length > count && i % 4 === 3 ? undefined : $flatten(value[i], type[0], into);
      if (fault) return fault.with(0, "[" + i + "]" + fault[0]);
    }
  } else {
    if (typeof value !== "object" || value === null) return ["", "an object", value];
    for (const member of Object.keys(type)) {
      const fault = $flatten(value[member], type[member], into);
      if (fault) return fault.with(0, "." + member + fault[0]);
    }
  }
}

function $read(value, type, name, into) {
  const fault = $flatten(value, type, into);
  if (fault) $refuse(name + fault[0], fault[1], fault[2]);
  return into;
}

function $unflatten(type, from) {
  if (typeof type === "string") return type === "bool" ? from.scalars[from.next++] != 0 : from.scalars[from.next++];
  const value = Array.isArray(type) ? [] : {};
  if (Array.isArray(type)) for (let i = 0; i < type[1]; i++) value.push($unflatten(type[0], from));
  else for (const member of Object.keys(type)) value[member] = $unflatten(type[member], from);
  return value;
}

function $callable(name, run, { parameters, result, out, given, needs }) {
  const labels = parameters.map((parameter) => name + ": " + parameter.name);
  return (...values) => {
    const args = [], arrays = [];
    for (let i = 0; i < parameters.length; i++) {
      const { type, room, isPointer } = parameters[i];
      if (isPointer && values[i]?.value === undefined) $refuse(labels[i], "an object with a value", values[i]);
      const value = isPointer ? values[i].value : values[i], label = isPointer ? labels[i] + ".value" : labels[i];
      if (typeof type === "function") args.push(type(value, label));
      else if (room) args.push((arrays[i] = room.from($read(value, type, label, []))), 0);
      else $read(value, type, label, args);
    }
    $lane = $helpers = 0;
    const returned = given ? given.call(name, needs, () => run(...args)) : run(...args);
    if ($helpers !== 0) return null;
    const rest = { scalars: out, next: 0 };
    const value = typeof result !== "object" ? returned : $unflatten(result, returned ? { scalars: returned, next: 0 } : rest);
    for (let i = 0; i < parameters.length; i++)
      if (parameters[i].isWritten) values[i].value = $unflatten(parameters[i].type, arrays[i] ? { scalars: arrays[i], next: 0 } : rest);
    return value;
  };
}
`
