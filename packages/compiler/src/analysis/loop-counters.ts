import { type Binary, type BinaryOperator, type Expression, ExpressionKind, rootOf } from '../ir/expression.js'
import type { Func, Range, Ranges } from '../ir/module.js'
import { type Block, type Declare, type Loop, type Statement, StatementKind } from '../ir/statement.js'
import type { Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { Scalar, TypeKind } from '../ir/types.js'
import { asNumber } from '../ir/values.js'
import { forEachExpression, forEachOperand } from '../ir/walk.js'
import { between, rangeOf, rangeOfType } from './ranges.js'

// These read loops whose evaluation is ordered: assignments are plain, and no `let` holds a pointer.

/** A local that only the end of each lap changes, and that moves towards the loop's exit. The loop therefore ends. */
export interface Counter {
  readonly variable: Variable
  /** An integer's values inside a lap, if nothing but the loop's test sees it at other times. */
  readonly range?: Range
}

/** How often the function may write each local, apart from declaring it. */
export function countWrites({ body }: Pick<Func, 'body'>): Map<Variable, number> {
  const writes = new Map<Variable, number>()
  countAssignments(body, writes)
  forEachExpression(body, Trait.Alias, (node) => node.kind === ExpressionKind.AddressOf && countWrite(node, writes))
  return writes
}

function countAssignments(block: Block, writes: Map<Variable, number>): void {
  for (let i = 0; i < block.length; i++) {
    const node = block[i]
    if ((node.traits & Trait.Local) === 0) continue
    if (node.kind === StatementKind.Assign) countWrite(node.args[0], writes)
    for (let j = 0; j < node.blocks.length; j++) countAssignments(node.blocks[j], writes)
  }
}

function countWrite(path: Expression, writes: Map<Variable, number>): void {
  const root = rootOf(path)
  if (root.traits & Trait.Local) writes.set(root, (writes.get(root) ?? 0) + 1)
}

/** Of the statements that end a lap, how many may be its step. */
const MAX_STEPS = 4

const MIRRORED: Partial<Record<BinaryOperator, BinaryOperator>> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' }
const NEGATED: Partial<Record<BinaryOperator, BinaryOperator>> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' }

export const reads = (node: Expression, variable: Variable): boolean =>
  node.kind === ExpressionKind.Load && node.args[0].kind === ExpressionKind.Variable && node.args[0].detail === variable

/** `declared` is the declaration of a `for` loop, and `writes` comes from `countWrites`. */
export function counterOf(
  loop: Loop,
  declared: Declare | undefined,
  writes: ReadonlyMap<Variable, number>,
  known: Ranges,
): Counter | undefined {
  const [body, continuing] = loop.blocks
  const steps = continuing.length > 0 || loop.traits & Trait.Continue ? continuing : body
  for (const step of steps.slice(-MAX_STEPS)) {
    if (step.kind !== StatementKind.Assign) continue
    const [target, value] = step.args
    if (
      target.kind !== ExpressionKind.Variable ||
      value.kind !== ExpressionKind.Binary ||
      value.type.kind !== TypeKind.Scalar
    )
      continue
    const variable = target.detail
    const isOwn = !variable.isGlobal && writes.get(variable) === 1 && !declares(loop, variable)
    const test = isOwn && reads(value.args[0], variable) && testOf(loop, variable)
    if (!test) continue
    const start = declared?.detail === variable ? declared.args[0] : undefined
    if (variable.type.scalar & Scalar.Float) {
      if (start && floatArrives(start, value, test)) return { variable }
      continue
    }
    const furthest = furthestOf(value, test, known)
    if (furthest === undefined) continue
    if (!start || !test.isWhole || step !== steps.at(-1)) return { variable }
    const [low, high] = rangeOf(start, known)
    return {
      variable,
      range: rises(test) ? between(low, Math.max(low, furthest)) : between(Math.min(high, furthest), high),
    }
  }
  return undefined
}

const declares = ({ blocks }: Statement, variable: Variable): boolean =>
  blocks.some((block) => block.some((node) => node.kind === StatementKind.Declare && node.detail === variable))

/** The loop runs on only while `counter operator bound`. */
interface LoopCondition {
  readonly operator: BinaryOperator
  readonly bound: Expression
  readonly isWhole: boolean
}

function testOf({ args, blocks: [[first], continuing] }: Loop, counter: Variable): LoopCondition | undefined {
  const compare = (condition: Expression, leaves: boolean, isWhole: boolean): LoopCondition | undefined => {
    if (condition.kind !== ExpressionKind.Binary) return undefined
    const [left, right] = condition.args
    if (condition.detail === (leaves ? '||' : '&&'))
      return compare(left, leaves, false) ?? compare(right, leaves, false)
    const holds = leaves ? NEGATED[condition.detail] : condition.detail
    const mirrored = holds && MIRRORED[holds]
    if (!holds || !mirrored) return undefined
    if (reads(left, counter)) return { operator: holds, bound: right, isWhole: isWhole && !mentions(right, counter) }
    return reads(right, counter) ? { operator: mirrored, bound: left, isWhole: false } : undefined
  }
  const last = continuing.at(-1)
  return (
    (args[0] && compare(args[0], false, true)) ??
    (first?.kind === StatementKind.If && first.blocks[0][0]?.kind === StatementKind.Break
      ? compare(first.args[0], true, false)
      : undefined) ??
    (last?.kind === StatementKind.BreakIf ? compare(last.args[0], true, false) : undefined)
  )
}

function mentions(node: Expression, variable: Variable): boolean {
  let found = false
  forEachOperand(node, Trait.Local, (operand) => (found ||= operand.detail === variable))
  return found
}

const rises = ({ operator }: LoopCondition): boolean => operator[0] === '<'

/** The furthest that an integer gets inside a lap; nothing if its step may stall, or wrap around. */
function furthestOf({ detail: operator, args, type }: Binary, test: LoopCondition, known: Ranges): number | undefined {
  const margin = Number(test.operator.length === 1)
  const [low, high] = rangeOf(test.bound, known)
  const [least, most] = rangeOf(args[1], known)
  const [floor, ceiling] = rangeOfType(type)
  if (rises(test)) return operator === '+' && least >= 1 && high - margin + most <= ceiling ? high - margin : undefined
  const shrinks = operator === '>>' ? least >= 1 && most < 32 : operator === '/' && least >= 2
  const arrives = operator === '-' ? least >= 1 && low + margin - most >= floor : shrinks && low + margin >= 1
  return arrives ? low + margin : undefined
}

/** A float's step is lost in rounding once the counter is large beside it. */
function floatArrives(start: Expression, { detail: operator, args, type }: Binary, test: LoopCondition): boolean {
  const [first, bound, step] = [start, test.bound, args[1]].map((node) =>
    node.kind === ExpressionKind.Constant ? asNumber(node.detail) : Number.NaN,
  )
  const largest = Math.max(Math.abs(first), Math.abs(bound), 2 ** -100)
  return type.scalar === Scalar.F32 && operator === (rises(test) ? '+' : '-') && step * 2 ** 20 > largest
}
