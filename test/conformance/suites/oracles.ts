// Gives each outside judge a right sample and wrong ones, and checks that it tells them apart.
import { toWords } from '../../oracles/bytes.js'
import { runOnDawn } from '../../oracles/dawn.js'
import { runOnGl, runOnVulkan } from '../../oracles/drivers.js'
import { runDxbc } from '../../oracles/dxbc.js'
import { compileHlsl } from '../../oracles/hlsl.js'
import { glslToSpirv, listingFault, spirvTool, validateSpirv } from '../../oracles/khronos.js'
import { judgeEach } from '../outcome.js'

// One kernel in every language: five invocations, four slots, and a guard behind them.
const RIGHT = '3,6,9,12,77'
const GUARD_OVERWRITTEN = '3,6,9,12,15'
const job = (shader) => ({
  shader,
  buffers: [
    { set: 0, binding: 0, kind: 'uniform', bytes: Uint32Array.of(3, 0, 0, 0) },
    { set: 1, binding: 2, kind: 'storage', bytes: Uint32Array.of(0, 0, 0, 0, 77) },
  ],
})
const unchecked = (source) => source.replace('i < 4u', 'true')
const misspelt = (source) => source.replace('scale *', 'scael *')

const WGSL = `
struct Data { slots: array<u32, 4>, guard: u32 }
@group(0) @binding(0) var<uniform> scale: u32;
@group(1) @binding(2) var<storage, read_write> data: Data;
@compute @workgroup_size(5) fn main(@builtin(local_invocation_index) i: u32) {
  if i < 4u { data.slots[i] = scale * (i + 1u); }
}`

const glsl = (version, set = '') => `#version ${version}
layout(local_size_x = 5) in;
layout(std140, binding = 0) uniform Params { uint scale; };
layout(std430, ${set} binding = 2) buffer Data { uint slots[4]; uint guard; };
void main() {
  uint i = gl_LocalInvocationIndex;
  if (i < 4u) slots[i] = scale * (i + 1u);
}`

const VULKAN_GLSL = glsl('450', 'set = 1,')

const HLSL = `
cbuffer Params : register(b0, space0) { uint scale; };
RWByteAddressBuffer data : register(u2, space1);
[numthreads(5, 1, 1)] void main(uint i : SV_GroupIndex) {
  if (i < 4u) data.Store(i * 4u, scale * (i + 1u));
}`

/** WGSL gives the dividend. */
const dividingByZero = (source) => source.replace('scale * (i + 1u)', 'scale / (scale - 3u)')

/** Each of many workgroups reads workgroup memory before it writes there. WGSL gives zero. */
const readingUnzeroed = (source) => `${source.slice(0, source.indexOf('void main'))}
shared uint seen[4];
void main() {
  uint i = gl_LocalInvocationIndex % 4u;
  if (seen[i] != 0u) slots[i] = 1u;
  barrier();
  seen[i] = scale;
}`

const shown = (answer) => (answer.ok ? toWords(answer.buffers.at(-1)).join() : answer.error)
const spirvOf = async (source) => (await glslToSpirv(source)).spirv
const onVulkan = async (source, more) => shown(await runOnVulkan({ ...job(await spirvOf(source)), ...more }))
const onGl = async (source, more) => shown(await runOnGl({ ...job(source), ...more }))
const onDawn = async (source) => shown(await runOnDawn(job(source)))

const listing = async () =>
  Buffer.from((await spirvTool('spirv-dis', [], await spirvOf(VULKAN_GLSL))).output).toString()

async function validated(edit, environment) {
  const { output } = await spirvTool('spirv-as', ['--target-env', 'vulkan1.1'], edit(await listing()))
  return (await validateSpirv(output, environment)) ?? 'valid'
}

const assembled = async (edit) => (await listingFault(await spirvOf(VULKAN_GLSL), edit(await listing()))) ?? 'same'

async function onDxc(source) {
  const [{ error }] = await compileHlsl([{ compiler: 'dxc', profile: 'cs_6_0', source }])
  return error ?? 'valid'
}

async function onFxc(source) {
  const [{ bytecode, error }] = await compileHlsl([{ compiler: 'fxc', profile: 'cs_5_1', source }])
  return error ?? shown(await runDxbc(job(bytecode)))
}

const driverSamples = (run, source) => [
  ['right', () => run(source), RIGHT],
  ['no bounds check', () => run(unchecked(source)), GUARD_OVERWRITTEN],
  ['no guard on division', () => run(dividingByZero(source)), /^(4294967295,){4}77/],
  ['workgroup memory not zeroed', () => run(readingUnzeroed(source), { workgroups: [64] }), '1,1,1,1,77'],
]

/** By judge: [name, ask, what the answer is or matches]. */
const SAMPLES = {
  'spirv-val': [
    ['right', () => validated((text) => text), 'valid'],
    ['OpFMul on integers', () => validated((text) => text.replace('OpIMul', 'OpFMul')), /Expected floating/],
    ['no binding', () => validated((text) => text.replace(/.*Binding 2/, '')), /VUID-StandaloneSpirv/],
    ['too new for the environment', () => validated((text) => text, 'vulkan1.0'), /version 1\.3/],
  ],
  'spirv-as': [
    ['right', () => assembled((text) => text), 'same'],
    ['another opcode', () => assembled((text) => text.replace('OpIMul', 'OpIAdd')), /another module/],
    ['no such opcode', () => assembled((text) => text.replace('OpIMul', 'OpTimes')), /Invalid Opcode/],
  ],
  vulkan: [
    ['no such entry point', () => onVulkan(VULKAN_GLSL, { entry: 'other' }), /runner ended/],
    ...driverSamples(onVulkan, VULKAN_GLSL),
  ],
  'gl-450': driverSamples(onGl, glsl('450')),
  'gl-recent': driverSamples((source, more) => onGl(source, { ...more, needsRecentMesa: true }), glsl('450')),
  'gl-310es': [
    ...driverSamples(onGl, glsl('310 es')),
    ['int + uint', () => onGl(glsl('310 es').replace('1u', '1')), /implicitly convert/],
  ],
  dxc: [
    ['right', () => onDxc(HLSL), 'valid'],
    ['unknown name', () => onDxc(misspelt(HLSL)), /undeclared identifier/],
  ],
  fxc: [
    ['right', () => onFxc(HLSL), RIGHT],
    ['unknown name', () => onFxc(misspelt(HLSL)), /X3004/],
    ['no bounds check', () => onFxc(unchecked(HLSL)), GUARD_OVERWRITTEN],
  ],
  dawn: [
    ['right', () => onDawn(WGSL), RIGHT],
    ['another operator', () => onDawn(WGSL.replace('scale *', 'scale +')), '4,5,6,7,77'],
    ['unknown name', () => onDawn(misspelt(WGSL)), /unresolved value/],
  ],
}

async function faultOf({ ask, expected }) {
  const answer = await ask()
  const isExpected = expected instanceof RegExp ? expected.test(answer) : answer === expected
  return !isExpected && `expected ${expected}, got ${answer}`
}

export const suites = Object.entries(SAMPLES).map(([judge, samples]) => ({
  name: `oracles/${judge}`,
  rows: () => samples.map(([id, ask, expected]) => ({ id, ask, expected })),
  run: (rows) => judgeEach(rows, faultOf),
}))
