// How often a loop can run its body, from a counter that steps towards a bound.

import { reads } from '../../../analysis/loop-counters.js'
import { between, rangeOfType } from '../../../analysis/ranges.js'
import { type BinaryOperator, type Expression, ExpressionKind } from '../../../ir/expression.js'
import type { Range } from '../../../ir/module.js'
import { type Loop, type Statement, StatementKind, traitsOf } from '../../../ir/statement.js'
import type { Variable } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { Scalar, type Type, TypeKind } from '../../../ir/types.js'
import { continues } from '../../../lower/control-flow.js'
import type { Polynomial } from './polynomial.js'
import type { Values } from './values.js'

/** A loop that may run longer counts as having no bound. */
export const MOST_LAPS = 16384

export interface Counter {
  readonly variable: Variable
  readonly laps: number
  /** Its value in a lap, until the step. */
  readonly value?: Polynomial
}

interface Step {
  readonly operator: BinaryOperator
  readonly amount: number
}

/** The loop goes on only while `counter operator bound`. */
interface Test {
  readonly operator: BinaryOperator
  readonly bound: Expression
  /** Nothing in a lap runs before it. */
  readonly isFirst: boolean
}

type Operators = Partial<Record<BinaryOperator, BinaryOperator>>
const MIRRORED: Operators = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', '!=': '!=' }
const NEGATED: Operators = { '<': '>=', '<=': '>', '>': '<=', '>=': '<', '==': '!=' }

/**
 * The counter that ends the loop soonest. `starts` has the first value of each integer that the loop writes in one
 * place alone, and `values` must have forgotten all that the loop writes.
 */
export function counterOf(loop: Loop, starts: ReadonlyMap<Variable, Polynomial>, values: Values): Counter | undefined {
  const [body, continuing] = loop.blocks
  let best: Counter | undefined
  for (const node of continues(body) ? continuing : [...body, ...continuing]) {
    if (node.kind !== StatementKind.Assign) continue
    const [target, value] = node.args
    if (target.kind !== ExpressionKind.Variable) continue
    const variable = target.detail
    const start = starts.get(variable)
    const step = start && stepOf(value, variable, values)
    if (!step) continue
    const laps = Math.min(...testsOf(loop, variable).map((test) => lapsOf(start, step, test, variable.type, values)))
    if (laps > (best?.laps ?? MOST_LAPS)) continue
    const lap = values.within(between(0, Math.max(laps - 1, 0)))
    best = { variable, laps, value: step.operator === '+' ? start.plus(lap.times(step.amount)) : undefined }
  }
  return best
}

/** A subtraction is the addition of a negative amount. */
function stepOf(value: Expression, counter: Variable, values: Values): Step | undefined {
  if (value.kind !== ExpressionKind.Binary || value.type.kind !== TypeKind.Scalar || value.traits & Trait.Call)
    return undefined
  const { detail: operator, args } = value
  const commutes = operator === '+' || operator === '*'
  const other = reads(args[0], counter) ? args[1] : commutes && reads(args[1], counter) ? args[0] : undefined
  const amount = other && values.sumOf(other).constant
  if (!amount) return undefined
  return operator === '-' ? { operator: '+', amount: -amount } : { operator, amount }
}

function testsOf({ args, blocks: [body, continuing] }: Loop, counter: Variable): Test[] {
  const testsIn = (condition: Expression, leaves: boolean, isFirst: boolean): Test[] => {
    if (condition.kind === ExpressionKind.Unary) return testsIn(condition.args[0], !leaves, isFirst)
    if (condition.kind !== ExpressionKind.Binary) return []
    const [left, right] = condition.args
    if (condition.detail === (leaves ? '||' : '&&'))
      return [left, right].flatMap((side) => testsIn(side, leaves, isFirst))
    const holds = leaves ? NEGATED[condition.detail] : condition.detail
    const mirrored = holds && MIRRORED[holds]
    if (!holds || !mirrored) return []
    if (reads(left, counter)) return [{ operator: holds, bound: right, isFirst }]
    return reads(right, counter) ? [{ operator: mirrored, bound: left, isFirst }] : []
  }
  const skipped = body.findIndex((node) => continues([node]))
  const everyLap = [...(skipped < 0 ? body : body.slice(0, skipped)), ...continuing]
  const exits = everyLap.flatMap((node, i) => {
    if (node.kind === StatementKind.BreakIf) return testsIn(node.args[0], true, false)
    if (node.kind !== StatementKind.If) return []
    const isFirst = node === body[0] && i === 0 && !(node.traits & (Trait.Effect | Trait.Storage))
    // On its way out, a call could load with a counter that is past its last lap.
    return node.blocks.flatMap((branch, j) =>
      branch.some(isExit) ? testsIn(node.args[0], j === 0, isFirst && !(traitsOf(branch) & Trait.Call)) : [],
    )
  })
  const tests = [...args.flatMap((condition) => testsIn(condition, false, true)), ...exits]
  return tests.filter(({ bound }) => !(bound.traits & Trait.Effect))
}

const isExit = ({ kind }: Statement): boolean => kind === StatementKind.Break || kind === StatementKind.Return

function lapsOf(start: Polynomial, step: Step, test: Test, type: Type, values: Values): number {
  const bound = values.sumOf(test.bound)
  const leastOf = bound.soleFactor?.leastOf
  const others = test.operator[0] === '<' && leastOf?.scalar === type.scalar ? leastOf.values : []
  const passes = [bound, ...others].flatMap((limit) => [
    passesByDistance(limit.minus(start).constant, step, test, type),
    passesByRange(values.rangeOf(start, type), values.rangeOf(limit, type), step, test, type),
  ])
  return Math.min(...passes) + Number(!test.isFirst)
}

/** For a bound that is a whole number of steps from the start, wherever both may be. */
function passesByDistance(distance: number | undefined, step: Step, test: Test, type: Type): number {
  const steps = step.operator === '+' && distance !== undefined ? distance / step.amount : -1
  // A test after the step never sees the start.
  if (!Number.isInteger(steps) || steps < Number(!test.isFirst)) return Number.POSITIVE_INFINITY
  const towards = step.amount > 0 ? '<' : '>'
  if (test.operator === towards || test.operator === '!=') return steps
  // An unsigned counter never falls below a bound of 0.
  const passesBound = test.operator === `${towards}=` && (step.amount > 0 || type.scalar === Scalar.I32)
  return passesBound ? steps + 1 : Number.POSITIVE_INFINITY
}

/** Counts from the furthest start to the furthest bound. Every step is monotonic, so no other pair takes longer. */
function passesByRange(starts: Range, bounds: Range, step: Step, test: Test, type: Type): number {
  const [floor, ceiling] = rangeOfType(type)
  const sign = test.operator[0] === '<' ? 1 : -1
  const margin = Number(test.operator.length === 1)
  const [first, nearest] = sign > 0 ? starts : starts.toReversed()
  const last = sign > 0 ? bounds[1] - margin : bounds[0] + margin
  const wraps = (value: number): boolean => !(stepped(value, step) >= floor && stepped(value, step) <= ceiling)
  if (test.operator === '!=' || wraps(last) || (!test.isFirst && wraps(nearest))) return Number.POSITIVE_INFINITY
  let passes = 0
  for (let value = first; sign * value <= sign * last; value = stepped(value, step))
    if (++passes > MOST_LAPS || sign * stepped(value, step) <= sign * value) return Number.POSITIVE_INFINITY
  return passes
}

function stepped(value: number, { operator, amount }: Step): number {
  if (operator === '+') return value + amount
  const scale = operator === '<<' || operator === '>>' ? 2 ** (amount & 31) : amount
  if (value < 0 || amount < 0) return Number.NaN
  if (operator === '*' || operator === '<<') return value * scale
  return operator === '/' || operator === '>>' ? Math.floor(value / scale) : Number.NaN
}
