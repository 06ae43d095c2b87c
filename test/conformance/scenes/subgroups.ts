// Dawn and our output run on one driver, so their subgroups have the same size and the same members.
import { type Case, COVERING, results, target, WHOLE_TRIANGLE } from './case.js'

const INVOCATIONS = 16

const ON_NUMBERS = [
  ...['Add', 'Mul', 'Min', 'Max', 'BroadcastFirst'].map((name) => `subgroup${name}(v)`),
  ...['InclusiveAdd', 'ExclusiveAdd', 'InclusiveMul', 'ExclusiveMul'].map((name) => `subgroup${name}(v)`),
  ...['X', 'Y', 'Diagonal'].map((name) => `quadSwap${name}(v)`),
  'quadBroadcast(v, 2)',
  'subgroupBroadcast(v, 3)',
  'subgroupShuffle(v, i32(lane * 3 % size))',
  'subgroupShuffleXor(v, 3)',
  'select(v, subgroupShuffleUp(v, 1), lane > 0)',
  'select(v, subgroupShuffleDown(v, 1), lane + 1 < size)',
]
const ON_BITS = ['And', 'Or', 'Xor'].map((name) => `subgroup${name}(v)`)
const VOTES = [
  'vec4(lane, size, u32(subgroupElect()), 0)',
  'subgroupBallot(v.x == 2)',
  'vec4u(vec4(subgroupAll(i < 12), subgroupAny(i > 12), subgroupAll(true), subgroupAny(false)))',
]

function computing(scalar: string, calls: string[], condition = 'true'): Case {
  const source = `enable subgroups;
diagnostic(off, subgroup_uniformity);
@group(0) @binding(0) var<storage, read_write> out: array<array<vec4<${scalar}>, ${calls.length}>>;
@compute @workgroup_size(${INVOCATIONS})
fn main(@builtin(local_invocation_index) i: u32, @builtin(subgroup_invocation_id) lane: u32, @builtin(subgroup_size) size: u32) {
  let v = vec4<${scalar}>(vec4i(vec4(i % 3, i * 5 % 7, i / 3, 4 * u32(i == 9))) - vec4(-1, 2, 1, 2));
  if ${condition} { out[i] = array(${calls.join(', ')}); }
}`
  return {
    id: `${scalar}: ${calls[0]} and the like${condition === 'true' ? '' : `, if ${condition}`}`,
    source,
    buffers: { out: results(scalar, INVOCATIONS * calls.length) },
    passes: [{ entries: ['main'], counts: [1, 1, 1] }],
  }
}

export const subgroupCases = (): Case[] => [
  ...['u32', 'i32', 'f32'].map((scalar) => computing(scalar, ON_NUMBERS)),
  ...['u32', 'i32'].map((scalar) => computing(scalar, ON_BITS)),
  computing('u32', VOTES),
  computing('u32', [...VOTES, 'subgroupExclusiveAdd(v)', 'subgroupBroadcastFirst(v)'], 'i % 4 != 0'),
  {
    id: 'quads of fragments',
    source: `enable subgroups; ${COVERING}
@fragment fn shade(@builtin(position) p: vec4f) -> @location(0) vec4f {
  let v = p.x + 10 * p.y;
  return vec4f(quadSwapX(v), quadSwapY(v), quadSwapDiagonal(v), quadBroadcast(v, 1));
}`,
    textures: { color: target('rgba32float') },
    passes: [{ entries: ['cover', 'shade'], counts: WHOLE_TRIANGLE, colors: ['color'] }],
  },
]
