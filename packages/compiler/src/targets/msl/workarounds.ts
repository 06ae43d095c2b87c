// Steers Apple's compiler around two of its faults, each with a zero that it cannot see through.
import { binary } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { type Binary, type Expression, ExpressionKind, NO_SOURCE } from '../../ir/expression.js'
import { type Module, withFunctions } from '../../ir/module.js'
import { type Block, StatementKind, withParts } from '../../ir/statement.js'
import { Variable, VariableKind } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { Scalar, U32 } from '../../ir/types.js'
import type { Value } from '../../ir/values.js'
import { rewrite } from '../../lower/rewriter.js'
import type { TargetPass } from './job.js'

type HiddenZero = () => Expression

export const avoidAppleFaults: TargetPass = (module, job) => {
  let zero: Variable | undefined
  const hiddenZero: HiddenZero = () =>
    build.use(
      (zero ??= new Variable(VariableKind.Constant, 'volatile_zero', NO_SOURCE, U32, { initializer: build.u32(0) })),
    )
  const avoided = guardSwitchReturns(hideDividends(module, hiddenZero), hiddenZero)
  if (!zero) return avoided
  job.decorations.set(zero, 'volatile constexpr')
  return withFunctions(avoided, avoided.functions, [...avoided.globals, zero])
}

/** On Apple silicon, an unsigned division may be optimised wrongly from what is known of its dividend. */
function hideDividends(module: Module, hiddenZero: HiddenZero): Module {
  return rewrite(module, {
    traits: Trait.FragileOperator,
    leave(node) {
      if (node.kind !== ExpressionKind.Binary || node.type.scalar !== Scalar.U32) return node
      const { detail: operator, args, at } = node
      if (operator !== '/' && operator !== '%') return node
      return asBitwise(node) ?? binary(binary(args[0], '+', hiddenZero()), operator, args[1], at)
    },
  })
}

/** A power of two needs no division, which spares most bounds checks a volatile read. */
function asBitwise({ detail: operator, args: [dividend, divisor], type, at }: Binary): Expression | undefined {
  if (divisor.kind !== ExpressionKind.Constant || dividend.type !== type) return undefined
  const by = sameInEachLane(divisor.detail)
  if (typeof by !== 'number' || by === 0 || (by & (by - 1)) !== 0) return undefined
  return operator === '/'
    ? binary(dividend, '>>', build.filled(type, 31 - Math.clz32(by)), at)
    : binary(dividend, '&', build.filled(type, by - 1), at)
}

const sameInEachLane = (value: Value): Value | undefined =>
  typeof value !== 'object' ? value : value.every((lane) => lane === value[0]) ? value[0] : undefined

/** The compiler crashes on some returns that a case reaches with no branch between. */
function guardSwitchReturns(module: Module, hiddenZero: HiddenZero): Module {
  const guarded = (block: Block): Block =>
    block.map((node) => {
      if (node.kind === StatementKind.Block) return build.block(guarded(node.blocks[0]), node.at)
      if (node.kind !== StatementKind.Return) return node
      return build.when(binary(hiddenZero(), '==', build.u32(0)), [node], build.NONE, node.at)
    })
  return rewrite(module, {
    traits: Trait.Switch,
    kind: StatementKind.Switch,
    statement: (node, rewriter) => rewriter.emit(withParts(node, node.args, rewriter.blocks(node).map(guarded))),
  })
}
