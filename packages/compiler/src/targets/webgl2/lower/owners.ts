// Finds the invocations of a dispatch that have a given position, by inverting the sum that gives it.

import { binary, builtin, cast } from '../../../builtins/make.js'
import { U32_MAX } from '../../../builtins/numbers.js'
import * as build from '../../../ir/build.js'
import { type Expression, ExpressionKind, NO_SOURCE } from '../../../ir/expression.js'
import { type Block, type Statement, StatementKind } from '../../../ir/statement.js'
import { Variable, VariableKind } from '../../../ir/symbols.js'
import { F32, Scalar, U32 } from '../../../ir/types.js'
import type { Axis, Positions } from '../analysis/own-element.js'
import { both, named, quotient, UVEC3 } from './code.js'
import type { Extent } from './invocation.js'

const ZERO = build.u32(0)
const ONE = build.u32(1)
/** The reach of a sum that may wrap around. */
const ANYWHERE = build.u32(U32_MAX)
/** Far enough below 2^32 for an estimate in floats. */
const SAFE_REACH = build.constant(F32, 2 ** 31)

/** The positions from `slack` before `last`, up to it. With no slack a search is exact; otherwise it may find more. */
export interface Goal {
  readonly last: Expression
  readonly slack: number
  /** Nothing is run unless this holds. */
  readonly condition?: Expression
}

interface Walk {
  readonly axis: Axis
  readonly count: Expression
  readonly step: Expression
  /** It counts from its last invocation, so that its step is positive. */
  readonly isReversed: boolean
  /** The most that the walks inside it can add, and the same with its own. */
  readonly innerReach: Expression
  readonly reach: Expression
}

/**
 * Solves `last = start + the sum of step * place + at most the slack`, one axis at a time, and gives `run` the ids of
 * each solution. Where a sum might wrap around, it tries every place on the axis.
 */
export function forOwners(
  { axes, start }: Positions,
  { last, slack, condition }: Goal,
  extent: Extent,
  run: (ids: Expression[]) => Block,
): Block {
  const body: Statement[] = []
  let offset = start.constant === 0 ? last : binary(last, '-', start.toExpression())

  const walks: Walk[] = []
  let reach = build.u32(slack)
  for (const axis of axes.toReversed()) {
    const { terms } = axis.step
    const isReversed = terms.length > 0 && terms.every(({ coefficient }) => coefficient < 0)
    const count = named(body, 'count', countOf(axis, extent))
    const step = named(body, 'stride', axis.step.times(isReversed ? -1 : 1).toExpression())
    const length = binary(step, '*', binary(count, '-', ONE))
    if (isReversed) offset = binary(offset, '+', length)
    const innerReach = reach
    if (isDirect({ step, innerReach })) reach = binary(count, '-', ONE)
    else if (step.detail !== 0) {
      const [stride, places, inner] = [step, count, reach].map((value) => cast(Scalar.F32, value))
      const fits = binary(binary(binary(stride, '*', places), '+', inner), '<', SAFE_REACH)
      reach = named(body, 'reach', builtin('select', [ANYWHERE, binary(length, '+', reach), fits]))
    }
    walks.unshift({ axis, count, step, isReversed, innerReach, reach })
  }

  const runIf = (tests: readonly Expression[], places: readonly Expression[]): Block => {
    const all = condition ? [...tests, condition] : tests
    const block = run(idsOf(axes, places, extent))
    return all.length > 0 ? [build.when(both(...all), block)] : block
  }
  const nest = (rest: Expression, places: readonly Expression[]): Block => {
    const walk = walks.at(places.length)
    if (!walk) return runIf(slack === 0 ? [binary(rest, '==', ZERO)] : [], places)
    const block: Statement[] = []
    const left = walk.step.detail === 0 ? rest : named(block, 'offset', rest)
    const withPlace = (place: Expression): Expression[] => [
      ...places,
      walk.isReversed ? binary(binary(walk.count, '-', ONE), '-', place) : place,
    ]
    if (isDirect(walk)) return [...block, ...runIf([binary(left, '<', walk.count)], withPlace(left))]
    const [first, end] = placesOn(walk, left, block)
    const lap = (place: Expression): Block =>
      nest(walk.step.detail === 0 ? left : binary(left, '-', binary(walk.step, '*', place)), withPlace(place))
    return [...block, ...forPlaces(first, end, lap)]
  }
  return body.concat(nest(offset, []))
}

/** What is left of the sum is the place itself, so it needs no loop. Only the last walk can be so. */
const isDirect = ({ step, innerReach }: Pick<Walk, 'step' | 'innerReach'>): boolean =>
  step.detail === 1 && innerReach.detail === 0

/** It tests after each lap. A driver that runs invocations in lockstep spends a whole lap on a test that comes first. */
function forPlaces(first: Expression, end: Expression, lap: (place: Expression) => Block): Block {
  const counter = new Variable(VariableKind.Var, 'place', NO_SOURCE, U32)
  const place = build.read(counter)
  const advance = build.assign(build.use(counter), binary(place, '+', ONE))
  const exit = build.when(binary(place, '>=', end), [build.jump(StatementKind.Break)])
  const loop = build.loop(null, [...lap(place), advance, exit])
  return [build.declare(counter, first), build.when(binary(place, '<', end), [loop])]
}

/** The first place on the axis that can reach `offset`, and the end of them. */
function placesOn({ step, count, innerReach, reach }: Walk, offset: Expression, block: Statement[]): Expression[] {
  if (step.detail === 0) return [ZERO, count]
  const wraps = binary(reach, '==', ANYWHERE)
  const isOpen = step.kind === ExpressionKind.Constant ? wraps : binary(wraps, '||', binary(step, '==', ZERO))
  const tried = named(block, 'tries_all', isOpen)
  const beyond = binary(quotient(binary(binary(offset, '-', innerReach), '-', ONE), step), '+', ONE)
  const startsAtZero = binary(tried, '||', binary(offset, '<=', innerReach))
  const end = binary(builtin('min', [quotient(offset, step), binary(count, '-', ONE)]), '+', ONE)
  return [builtin('select', [beyond, ZERO, startsAtZero]), named(block, 'end', builtin('select', [end, count, tried]))]
}

function countOf({ dimension, counts }: Axis, { workgroups, workgroupSize }: Extent): Expression {
  const [groups, size] = [workgroups, workgroupSize].map((sizes) => build.part(sizes, dimension))
  if (counts === 'local') return size
  return counts === 'workgroup' || size.detail === 1 ? groups : binary(groups, '*', size)
}

/** The global id, the workgroup's and the local one. */
function idsOf(axes: readonly Axis[], places: readonly Expression[], { workgroupSize }: Extent): Expression[] {
  const dimensions = build.parts(workgroupSize).map((size, dimension) => {
    const [global, workgroup, local] = (['global', 'workgroup', 'local'] as const).map((counts) =>
      places.find((_, i) => axes[i].dimension === dimension && axes[i].counts === counts),
    )
    if (workgroup && local) return [binary(binary(workgroup, '*', size), '+', local), workgroup, local]
    if (!global) return [ZERO, ZERO, ZERO]
    return [global, quotient(global, size), size.detail === 1 ? ZERO : binary(global, '%', size)]
  })
  return [0, 1, 2].map((id) =>
    build.construct(
      UVEC3,
      dimensions.map((ids) => ids[id]),
    ),
  )
}
