// Small shaders that ask for the product of two of their sizes.
import { lines, main } from './hostile-inputs.js'

const list = (count, item) => Array.from({ length: count }, (_, i) => item(i)).join(', ')
const resource = (binding, declaration) => `@group(1) @binding(${binding}) ${declaration};`

/** `S0` holds `leaf`, and each later struct two of the one before. */
const doublingStructs = (levels, leaf) =>
  `struct S0 { ${leaf} }\n${lines(levels, (i) => `struct S${i + 1} { a: S${i}, b: S${i} }`)}`
const doublingConstants = (name, levels, leaf) =>
  `const ${name}0 = ${leaf};\n${lines(levels, (i) => `const ${name}${i + 1} = array(${name}${i}, ${name}${i});`)}`

const DEEP_TYPE = `alias T0 = i32;\n${lines(250, (i) => `alias T${i + 1} = array<T${i}, ${i < 2 ? 2 : 1}>;`)}`
const DEEP_CONSTANT = `const c0 = 1i;\n${lines(200, (i) => `const c${i + 1} = array(c${i});`)}`
const VARYINGS = `struct V { @builtin(position) p: vec4f, ${list(400, (i) => `@location(${i}) m${i}: f32`)} }`

export const chainOf = (space, length) =>
  `${lines(length, (i) => `var<${space}> p${i}: i32; fn f${i}() { p${i}++; f${i + 1}(); }`)}
   fn f${length}() {} ${main('f0();')}`

const reads = (name) => `out += ${name}${'[out]'.repeat(17)};`

/** Each constant has 131,072 numbers, and is read at a run-time index. */
export const largeConstants = (count) =>
  `${doublingConstants('c', 16, '1')}
   ${lines(count, (i) => `${doublingConstants(`d${i}_`, 16, i)} const k${i} = array(c16, d${i}_16);`)}
   ${main(lines(count, (i) => reads(`k${i}`)))}`

function pointerLevel(level) {
  const parameters = list(level, (i) => `p${i}: ptr<workgroup, i32>`)
  const call = (last) => `f${level + 1}(${list(level + 1, (i) => (i < level ? `p${i}` : last))});`
  return `fn f${level}(${parameters}) { ${level < 13 ? call('&a') + call('&b') : 'out += *p0;'.repeat(1000)} }`
}

/** Some steps that refuse each, what they say that they counted, and the source. */
export const MULTIPLYING = {
  'pointers that double a function 13 times': [
    ['msl', 'spirv'],
    'copies of functions',
    () => `var<workgroup> a: i32; var<workgroup> b: i32; ${lines(14, pointerLevel)} ${main('f0();')}`,
  ],
  'a long function that is passed 1,000 variables': [
    ['hlsl'],
    'copies of functions',
    () => `${lines(1000, (i) => `var<workgroup> w${i}: i32;`)}
      fn f(p: ptr<workgroup, i32>) { ${'*p += 1;'.repeat(1000)} } ${main(lines(1000, (i) => `f(&w${i});`))}`,
  ],
  'a long function that is passed 400 pairs of texture and sampler': [
    ['glsl'],
    'copies of functions',
    () => `${lines(20, (i) => resource(i, `var t${i}: texture_2d<f32>`) + resource(20 + i, `var s${i}: sampler`))}
      fn f(t: texture_2d<f32>, s: sampler) { ${'out += i32(textureSampleLevel(t, s, vec2f(), 0).x);'.repeat(400)} }
      ${main(lines(400, (i) => `f(t${i % 20}, s${Math.floor(i / 20)});`))}`,
  ],
  'many calls that each pass on 1,100 workgroup variables': [
    ['msl'],
    'passed to functions',
    () => `${lines(1100, (i) => `var<workgroup> w${i}: i32;`)}
      fn f() { ${lines(1100, (i) => `w${i}++;`)} } ${main('f();'.repeat(1000))}`,
  ],
  'many constants of 131,072 numbers': [['hlsl', 'glsl'], 'parts in the output', () => largeConstants(20)],
  'a constant that holds many large zero values': [
    ['glsl'],
    'parts in the output',
    () => `${doublingConstants('c', 12, `array(array<i32, 17>(), array(${list(17, () => '1i')}))`)}
      ${main(lines(1000, (i) => `let a${i} = c12;`))}`,
  ],
  'a constant whose nested types have long names': [
    ['msl'],
    'characters in the output',
    () => `${DEEP_CONSTANT} ${main(lines(1000, (i) => `let a${i} = c200;`))}`,
  ],
  'stores of a large struct with padding': [
    ['msl'],
    'store values part by part',
    () => `${doublingStructs(10, 'a: i32, b: vec3f')} ${resource(0, 'var<storage, read_write> s: S10')}
      ${main(`var v: S10; ${'s = v;'.repeat(500)}`)}`,
  ],
  'loads of a large struct': [
    ['spirv'],
    'load values part by part',
    () => `${doublingStructs(10, 'a: i32')} ${resource(0, 'var<storage> s: S10')}
      ${main(lines(500, (i) => `let a${i} = s;`))}`,
  ],
  'many buffers of one large struct': [
    ['hlsl'],
    'load and store values part by part',
    () => `struct S { ${list(1000, (i) => `m${i}: i32`)} } ${lines(500, (i) => resource(i, `var<storage> s${i}: S`))}
      ${main(lines(500, (i) => `let a${i} = s${i};`))}`,
  ],
  'many workgroup variables full of atomics': [
    ['spirv'],
    'clear workgroup memory',
    () => `${doublingStructs(10, 'a: atomic<i32>')} ${lines(500, (i) => `var<workgroup> w${i}: S10;`)}
      ${main(lines(500, (i) => `_ = &w${i};`))}`,
  ],
  'many uses of a long pointer': [
    ['msl'],
    'pointers held by',
    () =>
      `${DEEP_TYPE} ${main(`var v: T250; let i = out; let p = &v${'[i]'.repeat(250)}; ${'out = *p;'.repeat(3000)}`)}`,
  ],
  'stores through many run-time indices': [
    ['hlsl'],
    'through run-time indices',
    () => `struct S0 { a: i32 } ${lines(100, (i) => `struct S${i + 1} { a: array<S${i}, ${i < 5 ? 2 : 1}> }`)}
      ${main(`var v: S100; let i = out; let p = &v${'.a[i]'.repeat(100)}; ${'p.a = 1;'.repeat(1000)}`)}`,
  ],
  'many returns of many outputs': [
    ['msl', 'spirv'],
    'writes to stage outputs',
    () => `${VARYINGS}
      @vertex fn main(@location(0) x: f32) -> V { var v: V; ${'if x > 0 { return v; }'.repeat(400)} return v; }`,
  ],
  'many entry points with many outputs': [
    ['analyze'],
    'stage inputs and outputs',
    () => `${VARYINGS} ${lines(400, (i) => `@vertex fn e${i}() -> V { return V(); }`)}`,
  ],
  'many names for a deep constant': [
    ['reflect'],
    'reflected constants',
    () => `${DEEP_CONSTANT} ${doublingConstants('d', 8, 'c200')} ${lines(500, (i) => `const k${i} = d8;`)}`,
  ],
  'many members of a deep type': [
    ['reflect'],
    'reflected members',
    () => `${DEEP_TYPE} struct S { ${list(5000, (i) => `m${i}: T250`)} }`,
  ],
  'many buffers of a deep type': [
    ['reflect'],
    'reflected bindings',
    () => `${DEEP_TYPE} ${lines(5000, (i) => resource(i, `var<storage> s${i}: T250`))}`,
  ],
  'many workgroup sizes behind a chain of overrides': [
    ['reflect'],
    'behind workgroup sizes',
    () => `${lines(1100, (i) => `override o${i} = o${i + 1}; @compute @workgroup_size(o0) fn e${i}() {}`)}
      override o1100 = 1;`,
  ],
  'many calls that pair a sampler with many textures': [
    ['reflect'],
    'traced through calls',
    () => `${lines(1100, (i) => resource(i, `var t${i}: texture_2d<f32>`))} ${resource(1100, 'var q: sampler')}
      fn f(s: sampler) { ${lines(1100, (i) => `_ = textureSampleLevel(t${i}, s, vec2f(), 0);`)} }
      ${main('f(q);'.repeat(1000))}`,
  ],
}
