// The gather path: a fragment shader that covers the output. Each fragment runs the invocations whose elements
// overlap its texel. Running one too many does no harm, as only stores that hit are kept.

import { binary, builtin, cast } from '../../../builtins/make.js'
import { U32_MAX } from '../../../builtins/numbers.js'
import { required } from '../../../invariant.js'
import * as build from '../../../ir/build.js'
import { type Expression, ExpressionKind, NO_SOURCE } from '../../../ir/expression.js'
import { type Block, type Statement, StatementKind } from '../../../ir/statement.js'
import { type Callee, Variable, VariableKind } from '../../../ir/symbols.js'
import { F32, Scalar, U32, vectorOf } from '../../../ir/types.js'
import type { Axis, OwnElement } from '../analysis/own-element.js'
import type { Output, Plan } from '../analysis/plan.js'
import { fetch } from './buffers.js'
import { asTexel, type Capture, scalarOf, scalarsOf } from './capture.js'
import { type Additions, named, quotient, UVEC2, UVEC3 } from './code.js'
import type { Extent } from './invocation.js'
import { storageTextureOf } from './storage-textures.js'

/** One triangle that covers the viewport. */
export const COVERING_SHADER =
  '#version 300 es\nvoid main(){gl_Position=vec4(gl_VertexID==1?3:-1,gl_VertexID==2?3:-1,0,1);}'

const ZERO = build.u32(0)
const ONE = build.u32(1)
/** The reach of a sum that may wrap around. */
const ANYWHERE = build.u32(U32_MAX)
/** Far enough below 2^32 for an estimate in floats. */
const SAFE_REACH = build.constant(F32, 2 ** 31)

export function gatherMain(plan: Plan, invoke: Callee, extent: Extent, capture: Capture, added: Additions): Block {
  const { pass, target, words, lanes } = capture
  const body: Statement[] = []
  const [column, row] = build.parts(named(body, 'pixel', build.native(UVEC2, 'uvec2(gl_FragCoord.xy)')))
  const rows = binary(row, '+', binary(pass.height, '*', pass.layer))
  body.push(build.assign(target, binary(column, '+', binary(pass.width, '*', rows))))

  const results = scalarsOf(plan).map((scalar, i) =>
    added.output(`wgsl_output_${i}`, vectorOf(scalar, 4), `layout(location = ${i}) out`),
  )
  const draw = (output: Output, index: number): Block => {
    const fetched = fetch(output.buffer, build.load(target), added)
    const old = output.updatesTexel ? capture.old : undefined
    const keepOld = build.assign(words, builtin('select', [fetched, build.load(words), build.load(lanes)]))
    // A texture is drawn in place, and a buffer into a second texture.
    const unwritten = storageTextureOf(output.buffer) ? build.jump(StatementKind.Discard) : keepOld
    const scalar = scalarOf(output)
    return [
      build.assign(capture.output, build.u32(index)),
      ...(old ? [build.assign(old, fetched), build.assign(words, build.load(old))] : []),
      ...runOwners(required(output.element), build.load(target), invoke, extent),
      ...(old ? [] : [build.when(build.not(builtin('all', [build.load(lanes)])), [unwritten])]),
      build.assign(results[scalarsOf(plan).indexOf(scalar)], asTexel(scalar, build.load(words))),
    ]
  }
  const draws = plan.outputs.map(draw)
  return body.concat(
    draws.reduceRight((others, own, i) => [build.when(binary(pass.output, '==', build.u32(i)), own, others)]),
  )
}

interface Walk {
  readonly axis: Axis
  readonly count: Expression
  readonly step: Expression
  /** It counts from its last invocation, so that its step is positive. */
  readonly isReversed: boolean
  /** The most words that the walks inside it can add, and the same with its own. */
  readonly innerReach: Expression
  readonly reach: Expression
}

/**
 * Solves `last word of the texel = start + the sum of step * place + a little`, one axis at a time. Where a sum might
 * wrap around, it tries every place on the axis.
 */
function runOwners({ axes, start, words }: OwnElement, texel: Expression, invoke: Callee, extent: Extent): Block {
  const body: Statement[] = []
  let offset = binary(binary(texel, '*', build.u32(4)), '+', build.u32(3))
  if (start.constant !== 0) offset = binary(offset, '-', start.toExpression())

  const walks: Walk[] = []
  let reach = build.u32(words - 1 + 3)
  for (const axis of axes.toReversed()) {
    const { terms } = axis.step
    const isReversed = terms.length > 0 && terms.every(({ coefficient }) => coefficient < 0)
    const count = named(body, 'count', countOf(axis, extent))
    const step = named(body, 'stride', axis.step.times(isReversed ? -1 : 1).toExpression())
    const length = binary(step, '*', binary(count, '-', ONE))
    if (isReversed) offset = binary(offset, '+', length)
    const innerReach = reach
    if (step.detail !== 0) {
      const [stride, places, inner] = [step, count, reach].map((value) => cast(Scalar.F32, value))
      const fits = binary(binary(binary(stride, '*', places), '+', inner), '<', SAFE_REACH)
      reach = named(body, 'reach', builtin('select', [ANYWHERE, binary(length, '+', reach), fits]))
    }
    walks.unshift({ axis, count, step, isReversed, innerReach, reach })
  }

  const nest = (rest: Expression, places: readonly Expression[]): Block => {
    const walk = walks.at(places.length)
    if (!walk) return [build.evaluate(build.call(invoke, idsOf(axes, places, extent)))]
    const block: Statement[] = []
    const left = walk.step.detail === 0 ? rest : named(block, 'offset', rest)
    const [first, end] = placesOn(walk, left, block)
    const lap = (place: Expression): Block =>
      nest(walk.step.detail === 0 ? left : binary(left, '-', binary(walk.step, '*', place)), [
        ...places,
        walk.isReversed ? binary(binary(walk.count, '-', ONE), '-', place) : place,
      ])
    return [...block, ...forPlaces(first, end, lap)]
  }
  return body.concat(nest(offset, []))
}

/** It tests after each lap. A driver that runs invocations in lockstep spends a whole lap on a test that comes first. */
function forPlaces(first: Expression, end: Expression, lap: (place: Expression) => Block): Block {
  const counter = new Variable(VariableKind.Var, 'place', NO_SOURCE, U32)
  const place = build.read(counter)
  const advance = build.assign(build.use(counter), binary(place, '+', ONE))
  const exit = build.when(binary(place, '>=', end), [build.jump(StatementKind.Break)])
  const loop = build.loop(null, [...lap(place), advance, exit])
  return [build.declare(counter, first), build.when(binary(place, '<', end), [loop])]
}

/** The first place on the axis whose stores can reach `offset`, and the end of them. */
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
    if (global) return [global, quotient(global, size), binary(global, '%', size)]
    return [binary(binary(required(workgroup), '*', size), '+', required(local)), required(workgroup), required(local)]
  })
  return [0, 1, 2].map((id) =>
    build.construct(
      UVEC3,
      dimensions.map((ids) => ids[id]),
    ),
  )
}
