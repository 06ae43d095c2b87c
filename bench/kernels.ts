// Kernels in WGSL, each beside the same computation written by hand. Each reads `input` and writes `output`, with one
// invocation for each element, or for each body.

const { fround, imul } = Math

type Numbers = Float32Array | Uint32Array

export interface Kernel {
  readonly name: string
  readonly source: (count: number) => string
  readonly workgroupSize: number
  /** Invocations, for the compiled sides and for the interpreter. */
  readonly counts: readonly [compiled: number, interpreted: number]
  readonly input: (count: number) => Numbers
  readonly byHand: (input: Numbers, output: Numbers, count: number) => void
  /** The most times as long as the one by hand that it may take. */
  readonly limit: number
}

const buffers = (element: string): string => `
@group(0) @binding(0) var<storage, read> input: array<${element}>;
@group(0) @binding(1) var<storage, read_write> output: array<${element}>;`

const MAIN = '@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u)'

const floats = (count: number): Numbers => Float32Array.from({ length: count }, (_, i) => Math.sin(i * i) + 1.5)
const words = (count: number): Numbers => Uint32Array.from({ length: count }, (_, i) => i + 1)

function pcg(value: number): number {
  const state = imul(value, 747796405) + 2891336453
  const word = imul((state >>> ((state >>> 28) + 4)) ^ state, 277803737)
  return (word >>> 22) ^ word
}

export const KERNELS: readonly Kernel[] = [
  {
    name: 'n-body',
    source: (count) => `${buffers('vec4f')}
${MAIN} {
  let here = input[id.x].xyz;
  var pull = vec3f(0.0);
  for (var j = 0u; j < ${count}u; j++) {
    let other = input[j];
    let d = other.xyz - here;
    let r = inverseSqrt(dot(d, d) + 0.25);
    pull += d * (other.w * r * r * r);
  }
  output[id.x] = vec4f(pull, 0.0);
}`,
    workgroupSize: 64,
    counts: [1024, 64],
    input: (count) => floats(4 * count),
    byHand(input, output, count) {
      for (let i = 0; i < 4 * count; i += 4) {
        const [hereX, hereY, hereZ] = [input[i], input[i + 1], input[i + 2]]
        let pullX = 0
        let pullY = 0
        let pullZ = 0
        for (let j = 0; j < 4 * count; j += 4) {
          const x = fround(input[j] - hereX)
          const y = fround(input[j + 1] - hereY)
          const z = fround(input[j + 2] - hereZ)
          const square = fround(fround(fround(x * x) + fround(y * y)) + fround(z * z))
          const r = fround(1 / Math.sqrt(fround(square + 0.25)))
          const share = fround(fround(fround(input[j + 3] * r) * r) * r)
          pullX = fround(pullX + fround(x * share))
          pullY = fround(pullY + fround(y * share))
          pullZ = fround(pullZ + fround(z * share))
        }
        output[i] = pullX
        output[i + 1] = pullY
        output[i + 2] = pullZ
      }
    },
    limit: 3,
  },
  {
    name: 'a hash',
    source: () => `${buffers('u32')}
fn pcg(value: u32) -> u32 {
  let state = value * 747796405u + 2891336453u;
  let word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
  return (word >> 22u) ^ word;
}
${MAIN} {
  var value = input[id.x];
  for (var i = 0u; i < 8u; i++) { value = pcg(value); }
  output[id.x] = value;
}`,
    workgroupSize: 64,
    counts: [2 ** 18, 512],
    input: words,
    byHand(input, output, count) {
      for (let i = 0; i < count; i++) {
        let value = input[i] | 0
        for (let round = 0; round < 8; round++) value = pcg(value)
        output[i] = value
      }
    },
    limit: 3,
  },
  {
    name: 'a matrix product',
    source: (count) => `${buffers('f32')}
const N = ${Math.sqrt(count)}u;
${MAIN} {
  let row = id.x / N;
  let column = id.x % N;
  var sum = 0.0;
  for (var k = 0u; k < N; k++) { sum += input[row * N + k] * input[k * N + column]; }
  output[id.x] = sum;
}`,
    workgroupSize: 64,
    counts: [160 ** 2, 16 ** 2],
    input: floats,
    byHand(input, output, count) {
      const side = Math.sqrt(count) | 0
      for (let row = 0; row < side; row++)
        for (let column = 0; column < side; column++) {
          let sum = 0
          for (let k = 0; k < side; k++) sum = fround(sum + fround(input[row * side + k] * input[k * side + column]))
          output[row * side + column] = sum
        }
    },
    limit: 3,
  },
  {
    name: 'a branchy integer loop',
    source: () => `${buffers('u32')}
${MAIN} {
  var n = input[id.x];
  var steps = 0u;
  while (n != 1u) {
    if (n % 2u == 0u) { n = n / 2u; } else { n = 3u * n + 1u; }
    steps++;
  }
  output[id.x] = steps;
}`,
    workgroupSize: 64,
    counts: [2 ** 15, 128],
    input: words,
    byHand(input, output, count) {
      for (let i = 0; i < count; i++) {
        let steps = 0
        for (let n = input[i]; n !== 1; steps++) n = (n & 1) === 0 ? n >>> 1 : (imul(3, n) + 1) >>> 0
        output[i] = steps
      }
    },
    limit: 3,
  },
  {
    name: 'a workgroup scan',
    source: () => `${buffers('u32')}
var<workgroup> tile: array<u32, 256>;
@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) i: u32) {
  tile[i] = input[id.x];
  workgroupBarrier();
  for (var reach = 1u; reach < 256u; reach *= 2u) {
    var before = 0u;
    if (i >= reach) { before = tile[i - reach]; }
    workgroupBarrier();
    tile[i] += before;
    workgroupBarrier();
  }
  output[id.x] = tile[i];
}`,
    workgroupSize: 256,
    counts: [2 ** 18, 256],
    input: words,
    byHand(input, output, count) {
      const tile = new Uint32Array(256)
      const before = new Uint32Array(256)
      for (let start = 0; start < count; start += 256) {
        for (let i = 0; i < 256; i++) tile[i] = input[start + i]
        for (let reach = 1; reach < 256; reach *= 2) {
          for (let i = 0; i < 256; i++) before[i] = i >= reach ? tile[i - reach] : 0
          for (let i = 0; i < 256; i++) tile[i] += before[i]
        }
        for (let i = 0; i < 256; i++) output[start + i] = tile[i]
      }
    },
    limit: 25,
  },
]
