import { binary, builtin, cast } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { type Expression, Op } from '../../ir/expression.js'
import type { Module } from '../../ir/module.js'
import { Do } from '../../ir/statement.js'
import { Trait } from '../../ir/traits.js'
import { Scalar, TypeKind, vectorOf } from '../../ir/types.js'
import { type Rewriter, rewrite } from '../../lower/rewriter.js'

/**
 * FXC cannot store through a run-time index into a vector, a matrix, or an array inside a local
 * struct. A vector is rewritten whole under a mask; for the others the part is copied out and back.
 */
export function avoidDynamicStores(module: Module): Module {
  return rewrite(module, {
    traits: Trait.DynamicIndex,
    statement(node, rewriter) {
      const [target, value] = node.args
      if (node.op !== Do.Assign || target.type.space === 'storage' || !awkwardStep(target))
        return rewriter.descend(node)
      store(rewriter.pinIndices(target), rewriter.pin(value), node.at, rewriter)
    },
  })
}

/** The last step of the path that FXC cannot take. */
function awkwardStep(path: Expression): Expression | undefined {
  if ((path.traits & Trait.DynamicIndex) === 0) return undefined
  const [base, index] = path.args
  const isDynamic = path.op === Op.Index && index.op !== Op.Constant
  const isAwkward =
    isDynamic && (base.type.element.kind !== TypeKind.Array || (base.type.space !== 'workgroup' && hasMemberStep(base)))
  return isAwkward ? path : awkwardStep(base)
}

const hasMemberStep = (path: Expression): boolean =>
  path.op === Op.Member || (path.args.length > 0 && hasMemberStep(path.args[0]))

const rebased = (path: Expression, from: Expression, to: Expression): Expression => {
  if (path === from) return to
  const base = rebased(path.args[0], from, to)
  return path.op === Op.Member
    ? build.member(base, path.detail)
    : path.op === Op.Swizzle
      ? build.swizzle(base, path.detail)
      : build.index(base, path.args[1])
}

function store(target: Expression, value: Expression, at: number, rewriter: Rewriter): void {
  const step = awkwardStep(target)
  if (!step) return rewriter.emit(build.assign(target, value, at))
  const [base, index] = step.args
  const whole = base.type.element
  const position = cast(Scalar.U32, index)

  if (whole.kind === TypeKind.Vector) {
    const lanes = vectorOf(Scalar.U32, whole.count)
    const mask = binary(
      build.construct(lanes, [position]),
      '==',
      build.constant(lanes, [0, 1, 2, 3].slice(0, whole.count)),
    )
    store(
      base,
      rewriter.pin(builtin('select', [build.load(base), build.construct(whole, [value]), mask])),
      at,
      rewriter,
    )
  } else if (whole.kind === TypeKind.Matrix) {
    for (const [i, column] of build.parts(base).entries()) {
      const toColumn = rewriter.collect(() => store(rebased(target, step, column), value, at, rewriter))
      rewriter.emit(build.when(binary(position, '==', build.u32(i)), toColumn, build.NONE, at))
    }
  } else {
    const copy = rewriter.variable('copy', whole, build.load(base))
    store(rebased(target, base, copy), value, at, rewriter)
    store(base, build.load(copy), at, rewriter)
  }
}
