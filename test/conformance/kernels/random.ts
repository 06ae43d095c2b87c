// Random kernels with no data race: whatever an invocation loads or stores in an output, no other touches.
import { Dice } from '../random/dice.js'
import { base64 } from './cases.js'

const STRUCTS = `struct Three { a: u32, b: i32, c: u32 }
struct Five { a: u32, list: array<u32, 3>, b: u32 }
struct Padded { a: vec3u, b: u32, c: vec2i, @align(16) d: u32 }
struct Pairs { a: vec2u, b: vec2u, c: vec2u }
struct Moving { a: vec3u, b: vec3i }
struct Table { a: vec4u, rows: array<vec3u, 3> }`

/** Each with its stride in words, a whole value made from `V`, and its parts by type. `I` stands for any `u32`. */
const ELEMENTS = [
  ['u32', 1, 'V', { '': 'u32' }],
  ['vec2u', 2, 'vec2(V, V + 1)', { '': 'vec2u', '.y': 'u32', '[I % 2]': 'u32' }],
  ['vec3u', 4, 'vec3(V, 2, V)', { '': 'vec3u', '.z': 'u32', '[I % 3]': 'u32' }],
  ['vec4i', 4, 'vec4(i32(V))', { '': 'vec4i', '.x': 'i32', '[I % 4]': 'i32' }],
  ['Three', 3, 'Three(V, -1, V * 3)', { '.a': 'u32', '.b': 'i32', '.c': 'u32' }],
  ['Five', 5, 'Five(V, array(1, V, 3), 4)', { '.a': 'u32', '.list[I % 3]': 'u32', '.list[2]': 'u32', '.b': 'u32' }],
  [
    'Padded',
    12,
    'Padded(vec3(V), 1, vec2(2), V)',
    { '.a': 'vec3u', '.a.y': 'u32', '.b': 'u32', '.c': 'vec2i', '.d': 'u32' },
  ],
  ['Pairs', 6, 'Pairs(vec2(V), vec2(1, V), vec2(3))', { '.a': 'vec2u', '.b': 'vec2u', '.c[I % 2]': 'u32' }],
  ['Moving', 8, 'Moving(vec3(V), vec3(-2))', { '.a': 'vec3u', '.a[I % 3]': 'u32', '.b': 'vec3i', '.b.z': 'i32' }],
  [
    'Table',
    16,
    'Table(vec4(V), array(vec3(1), vec3(V), vec3(3)))',
    { '.a': 'vec4u', '.rows[I % 3]': 'vec3u', '.rows[1].y': 'u32' },
  ],
] as const

/** Coprime with every count of invocations here. */
const PRIME = 1009

/** Ways to number the invocations from 0, over a grid of `p.size`. Those past its sides have returned. */
const NUMBERINGS = [
  '(id.z * p.size.y + id.y) * p.size.x + id.x',
  'id.x + id.y * p.size.x + id.z * p.size.x * p.size.y',
  '(id.x * p.size.y + id.y) * p.size.z + id.z',
  'number(id)',
  'u32(i32(id.z * p.size.y + (p.size.y - 1 - id.y)) * i32(p.size.x) + i32(id.x))',
  'p.count - 1 - number(id)',
]
/** The same with no guard. */
const FULL_NUMBERINGS = [
  '((group.z * groups.y + group.y) * groups.x + group.x) * SIZE + index',
  'index * groups.x * groups.y * groups.z + (group.z * groups.y + group.y) * groups.x + group.x',
]

/** Each runs its body `n` times, or fewer, with `k` below `n`. */
const LOOPS = [
  (k, n, body) => `for (var ${k} = 0u; ${k} < ${n}; ${k}++) { ${body} }`,
  (k, n, body) =>
    `for (var ${k} = 0u; ${k} < min(p.count, ${n}); ${k} += 1) { if (sum & 7) == 0 { sum++; continue; } ${body} }`,
  (k, n, body) => `for (var ${k}s = ${n - 1}; ${k}s >= 0; ${k}s--) { let ${k} = u32(${k}s); ${body} }`,
  (k, n, body) => `{ var ${k} = 0u; while ${k} != ${n} { ${body} ${k}++; } }`,
  (k, n, body) => `{ var ${k} = 0u; loop { ${body} continuing { ${k}++; break if ${k} >= ${n}; } } }`,
  (k, n, body) => `{ var ${k} = 0u; loop { if ${k} == ${n} { break; } ${body} ${k} = ${k} + 1; } }`,
  (k, n, body) => `for (var ${k}s = me; ${k}s < me + ${n}; ${k}s++) { let ${k} = ${k}s - me; ${body} }`,
  (k, n, body) =>
    `for (var ${k}s = ${2 ** (n - 1)}u; ${k}s > 0; ${k}s >>= 1) { let ${k} = firstLeadingBit(${k}s); ${body} }`,
]

export function randomKernel(seed: number) {
  const dice = new Dice(`kernel ${seed}`)
  const dimensions = dice.between(1, 3)
  const sides = (make) => [0, 1, 2].map((i) => (i < dimensions ? make() : 1))
  const size = sides(() => dice.pick(dimensions === 1 ? [1, 7, 32, 64] : [1, 2, 3, 4]))
  const workgroups = sides(() => dice.between(1, 3))
  const isGuarded = dice.chance(0.7)
  const grid = size.map((side, i) => Math.max(side * workgroups[i] - (isGuarded ? dice.between(0, 2) : 0), 1))
  const count = grid[0] * grid[1] * grid[2]
  const offset = dice.between(0, 5)
  const mayScatter = dice.chance(0.4)

  const outputs = dice.several(1, 3, (i) => {
    const [type, stride, whole, parts] = dice.pick(ELEMENTS)
    const each = dice.pick([1, 1, 2, 3])
    const scatters = mayScatter && dice.chance(0.6)
    const owner = scatters ? `(me * ${PRIME} + ${dice.between(0, 9)}) % p.count` : 'me'
    const isShifted = dice.chance(0.3)
    const length = count * each + (isShifted ? offset : 0)
    // WebGPU may move a store that is out of range to the last element, and what a load there gives is open.
    const isShort = length > 4 && dice.chance(0.2)
    const header = dice.chance(0.3) ? dice.pick([4, 8]) + (stride % 2) * dice.between(0, 3) : 0
    const items = `out${i}${header ? '.items' : ''}`
    return {
      name: `out${i}`,
      type,
      whole,
      parts: Object.entries(parts),
      each,
      isShort,
      words: header + stride * (isShort ? length - 3 : length + 1),
      ignored: isShort ? stride : 0,
      declaration: `${header ? `struct Out${i} { header: array<u32, ${header}>, items: array<${type}> }` : ''}
@group(0) @binding(${3 + i}) var<storage, read_write> out${i}: ${header ? `Out${i}` : `array<${type}>`};
fn put${i}(to: ptr<storage, ${type}, read_write>, value: u32) -> u32 { *to = ${whole.replaceAll('V', 'value')}; calls++; return value + calls; }`,
      element: (which) => `${items}[${isShifted ? 'p.offset + ' : ''}(${owner}) * ${each} + ${which}]`,
    }
  })

  const value = () =>
    dice.pick([
      'sum',
      'me',
      '(sum * 31 + calls)',
      'first[me % 16]',
      'second[sum % 8].y',
      'arrayLength(&second)',
      'index',
    ])
  const condition = () => `(${value()} >> ${dice.between(0, 3)}) % ${dice.between(2, 4)} == 0`

  function access(counters) {
    const output = dice.pick(outputs)
    const fitting = counters.filter(({ laps }) => laps <= output.each).map(({ name }) => name)
    const element = output.element(
      dice.pick([dice.between(0, output.each - 1), `sum % ${output.each}`, ...fitting, ...fitting]),
    )
    const [path, type] = dice.pick(output.parts)
    const part = element + path.replace('I', value())
    const isReadable = !output.isShort
    return dice.oneOf(
      [3, () => `${part} = ${type}(${type.includes('i') ? 'i32' : 'u32'}(${value()}));`],
      [1, () => `${element} = ${output.whole.replaceAll('V', value())};`],
      [1, () => `sum += put${output.name.slice(3)}(&${element}, ${value()});`],
      [2, () => isReadable && `${part} += ${type}(${dice.between(1, 99)});`],
      [2, () => isReadable && `sum = sum * 7 + u32(${type.startsWith('vec') ? `dot(${part}, ${type}(3))` : part});`],
    )
  }

  const block = (depth, counters) => dice.several(1, depth === 0 ? 5 : 2, () => statement(depth, counters)).join('\n')
  function statement(depth, counters) {
    const inner = (more = []) => block(depth + 1, [...counters, ...more])
    const counter = { name: `k${depth}`, laps: dice.between(1, 3) }
    if (depth === 2) return access(counters)
    return dice.oneOf(
      [6, () => access(counters)],
      [2, () => `if ${condition()} { ${inner()} } else { ${inner()} }`],
      [1, () => `if ${condition()} { ${inner()} return; }`],
      [1, () => `switch ${value()} % 3 { case 0: { ${inner()} } case 1: {} default: { ${inner()} } }`],
      [3, () => dice.pick(LOOPS)(counter.name, counter.laps, inner([counter]))],
    )
  }

  const shader = `${STRUCTS}
struct Params { size: vec3u, count: u32, offset: u32 }
const SIZE = ${size[0] * size[1] * size[2]};
var<private> calls = 1u;
@group(0) @binding(0) var<uniform> p: Params;
@group(0) @binding(1) var<storage> first: array<u32, 16>;
@group(0) @binding(2) var<storage> second: array<vec2u>;
${outputs.map(({ declaration }) => declaration).join('\n')}
fn number(at: vec3u) -> u32 { var row = at.z; row = row * p.size.y + at.y; return row * p.size.x + at.x; }
@compute @workgroup_size(${size})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_index) index: u32, @builtin(num_workgroups) groups: vec3u) {
${['p', 'first', 'second', ...outputs.map(({ name }) => name)].map((name) => `_ = &${name};`).join(' ')}
if any(id >= p.size) { return; }
let me = ${dice.pick(isGuarded ? NUMBERINGS : [...NUMBERINGS, ...FULL_NUMBERINGS, ...FULL_NUMBERINGS])};
var sum = first[me % 16] + me;
${block(0, [])}
${access([])}
}`

  const filled = (length) => ({ data: base64(Uint32Array.from({ length }, () => dice.word())) })
  const names = ['params', 'input', 'input', ...outputs.map(({ name }) => name)]
  return {
    id: `kernel ${seed}`,
    buffers: {
      params: { data: base64(Uint32Array.of(...grid, count, offset, 0, 0, 0)), asBytes: true },
      input: filled(16),
      ...Object.fromEntries(outputs.map(({ name, words }) => [name, filled(words)])),
    },
    steps: [{ shader, workgroups, bindings: Object.fromEntries(names.map((name, i) => [`0:${i}`, name])) }],
    /** By buffer, the words at its end that may differ. */
    ignored: Object.fromEntries(outputs.map(({ name, ignored }) => [name, ignored])),
  }
}
