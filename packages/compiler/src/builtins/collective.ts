import { type BuiltinSpec, type Family, Needs } from '../ir/builtin.js'
import type { CollectiveName } from '../ir/builtin-names.js'
import { Trait } from '../ir/traits.js'
import { Scalar } from '../ir/types.js'
import { alike } from './math.js'
import { OverloadSet, type OverloadSpec } from './overloads.js'
import { requireConstant, requireRange } from './rules.js'

const MAX_SUBGROUP_SIZE = 128

/** A subgroup operation counts as an effect, so that it never moves into or out of a branch. */
function subgroup(spec: OverloadSpec): BuiltinSpec {
  return {
    overloads: new OverloadSet([spec]),
    traits: Trait.Collective | Trait.Effect,
    needs: Needs.NotVertex,
    extension: 'subgroups',
    uniformity: 'subgroup',
  }
}

function fromLane(laneScalars: Scalar, lanes: number): BuiltinSpec {
  return {
    ...subgroup(['(any<T>, U) -> any<T>', Scalar.ConcreteNumber, laneScalars]),
    check: ([, lane]) => requireRange('the invocation', lane, 0, lanes - 1),
  }
}

const broadcast = (lanes: number): BuiltinSpec => ({
  ...fromLane(Scalar.ConcreteInt, lanes),
  requireConstants: ([, lane]) => requireConstant(lane, 'the invocation', lane.at),
})

const derivative = (): BuiltinSpec => ({
  overloads: new OverloadSet([['(any<f32>) -> any<f32>']]),
  traits: Trait.Collective,
  needs: Needs.Fragment,
  uniformity: 'derivative',
})
const numeric = (): BuiltinSpec => subgroup(alike(1, Scalar.ConcreteNumber))
const bitwise = (): BuiltinSpec => subgroup(alike(1, Scalar.ConcreteInt))
const vote = (): BuiltinSpec => subgroup(['(bool) -> bool'])
const shuffle = (): BuiltinSpec => fromLane(Scalar.U32, MAX_SUBGROUP_SIZE)

// biome-ignore format: a row for each family
/** Functions whose result depends on neighbouring invocations. */
export const COLLECTIVE_BUILTINS: Family<CollectiveName> = {
  dpdx: derivative, dpdxCoarse: derivative, dpdxFine: derivative,
  dpdy: derivative, dpdyCoarse: derivative, dpdyFine: derivative,
  fwidth: derivative, fwidthCoarse: derivative, fwidthFine: derivative,

  subgroupAdd: numeric, subgroupExclusiveAdd: numeric, subgroupInclusiveAdd: numeric,
  subgroupMul: numeric, subgroupExclusiveMul: numeric, subgroupInclusiveMul: numeric,
  subgroupMin: numeric, subgroupMax: numeric, subgroupBroadcastFirst: numeric,
  subgroupAnd: bitwise, subgroupOr: bitwise, subgroupXor: bitwise,
  subgroupAll: vote, subgroupAny: vote,
  subgroupBallot: () => subgroup(['(bool) -> vec4<u32>']),
  subgroupElect: () => subgroup(['() -> bool']),
  subgroupBroadcast: () => broadcast(MAX_SUBGROUP_SIZE),
  subgroupShuffle: () => fromLane(Scalar.ConcreteInt, MAX_SUBGROUP_SIZE),
  subgroupShuffleUp: shuffle, subgroupShuffleDown: shuffle, subgroupShuffleXor: shuffle,
  quadBroadcast: () => broadcast(4),
  quadSwapX: numeric, quadSwapY: numeric, quadSwapDiagonal: numeric,
}
