// Reads a kernel as one invocation runs it, through its calls, to find where it may store and how often, and where
// it may load from the buffers that it stores to.

import { countWrites } from '../../../analysis/loop-counters.js'
import { between } from '../../../analysis/ranges.js'
import { required } from '../../../invariant.js'
import { Budget } from '../../../ir/budget.js'
import { baseOf, type Call, type Expression, ExpressionKind, type Reference } from '../../../ir/expression.js'
import type { Func, Module } from '../../../ir/module.js'
import { type Assign, type Block, type Loop, type Statement, StatementKind, traitsOf } from '../../../ir/statement.js'
import type { Callee, Variable } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { isRuntimeSized, isScalarOrVector, partCount, storeType, type Type, TypeKind, VOID } from '../../../ir/types.js'
import { placeOf } from '../../../lower/buffer-place.js'
import { memoized } from '../../../memoized.js'
import { counterOf } from './laps.js'
import { isFixedTerm, Polynomial, type Term } from './polynomial.js'
import { UNKNOWN, type Value, Values } from './values.js'

export interface Access {
  readonly buffer: Variable
  readonly type: Type
  /** Of its first word, in words. */
  readonly address: Polynomial
  /** The first step of its path that is not constant. */
  readonly item?: { readonly array: Expression; readonly index: Polynomial }
}

export interface Store extends Access {
  readonly at: number
  /** It stands in a loop that has no bound. */
  readonly isUnbounded: boolean
}

/** By buffer, the most scalars and vectors that one invocation stores. */
export type Counts = Map<Variable, number>

/** How many statements may be read only for the values that their functions return. */
const MOST_HELPING_STATEMENTS = 20_000

export class StoreFinder {
  readonly stores: Store[] = []
  readonly loads: Access[] = []
  /** A call went unread, so there may be more loads. */
  hasSkipped = false
  readonly values: Values
  counts: Counts = new Map()
  private readonly functions: ReadonlyMap<Callee, Func>
  private readonly budget = new Budget('operations in the calls that a kernel makes')
  private statementsLeft = MOST_HELPING_STATEMENTS
  private isUnbounded = false

  constructor(module: Module, written: ReadonlySet<Variable>) {
    this.functions = new Map(module.functions.map((func) => [func.callee, func]))
    this.values = new Values(
      module.ranges,
      written,
      (node, args) => this.call(node, args),
      (source) => this.loads.push(this.accessTo(source)),
    )
  }

  /** Gives the result, if the function has only one way to return. */
  run({ parameters, body }: Func, args: readonly Value[]): Value {
    const { values } = this
    const outer = values.locals
    values.locals = new Map(parameters.map((parameter, i) => [parameter, args[i]]))
    const last = body.at(-1)
    const returned = last?.kind === StatementKind.Return ? last.args[0] : undefined
    const before = returned ? body.slice(0, -1) : body
    this.block(before)
    const result = returned ? values.of(returned) : UNKNOWN
    values.locals = outer
    return traitsOf(before) & Trait.Return ? UNKNOWN : result
  }

  private call({ detail: callee, at }: Call, args: readonly Value[]): Value {
    const func = required(this.functions.get(callee))
    if (callee.traits & Trait.Effect) this.budget.spendOnBlock(func.body, at)
    else if (callee.result === VOID) return UNKNOWN
    else if (this.statementsLeft <= 0) {
      this.hasSkipped = true
      return UNKNOWN
    }
    return this.run(func, args)
  }

  private block(block: Block): void {
    for (const node of block) this.statement(node)
  }

  private statement(node: Statement): void {
    const { values } = this
    this.statementsLeft--
    if (node.kind === StatementKind.Block) return this.block(node.blocks[0])
    if (node.kind === StatementKind.Loop) return this.loop(node)
    const operand = node.args.at(-1)
    const value = operand ? values.of(operand) : UNKNOWN
    if (node.kind === StatementKind.If || node.kind === StatementKind.Switch) return this.branches(node)
    if (node.kind === StatementKind.Assign) this.assign(node)
    this.forget(writesIn(node))
    if (node.kind === StatementKind.Declare) values.locals.set(node.detail, value)
    if (node.kind !== StatementKind.Assign) return
    const [target] = node.args
    if (target.kind === ExpressionKind.Variable && !target.detail.isGlobal) values.locals.set(target.detail, value)
  }

  private forget(writes: ReadonlyMap<Variable, number>): void {
    const { locals } = this.values
    for (const variable of writes.keys()) if (locals.has(variable)) locals.set(variable, UNKNOWN)
  }

  private branches(node: Statement): void {
    const writes = writesIn(node)
    const most: Counts = new Map()
    for (const branch of node.blocks) {
      this.forget(writes)
      for (const [buffer, count] of this.countedIn(() => this.block(branch)))
        most.set(buffer, Math.max(count, most.get(buffer) ?? 0))
    }
    this.forget(writes)
    this.add(most, 1)
  }

  private loop(node: Loop): void {
    const { values, isUnbounded } = this
    const writes = writesIn(node)
    const starts = new Map<Variable, Polynomial>()
    for (const [variable, count] of writes) {
      const start = values.locals.get(variable)?.sum
      if (start && count === 1) starts.set(variable, start)
    }
    this.forget(writes)
    for (const condition of node.args) values.of(condition)
    const counter = counterOf(node, starts, values)
    this.isUnbounded ||= !counter
    const lap = this.countedIn(() => {
      // Evaluation is ordered, so the condition stores nothing.
      if (counter?.value) values.locals.set(counter.variable, { sum: counter.value })
      this.block(node.blocks[0])
      // A `continue` may have skipped any write.
      this.forget(writes)
      this.block(node.blocks[1])
    })
    this.isUnbounded = isUnbounded
    this.forget(writes)
    this.add(lap, Math.max(counter?.laps ?? Number.POSITIVE_INFINITY, 1))
  }

  private countedIn(read: () => void): Counts {
    const outer = this.counts
    const inner: Counts = new Map()
    this.counts = inner
    read()
    this.counts = outer
    return inner
  }

  private add(counts: Counts, times: number): void {
    for (const [buffer, count] of counts) this.counts.set(buffer, (this.counts.get(buffer) ?? 0) + count * times)
  }

  private assign({ args: [target], at }: Assign): void {
    // The indices of any other target may hold loads.
    if (target.type.space !== 'storage') return void this.values.of(target)
    const store = { ...this.accessTo(target), at, isUnbounded: this.isUnbounded }
    this.stores.push(store)
    this.add(new Map([[store.buffer, leafCount(store.type)]]), 1)
  }

  private accessTo(path: Reference): Access {
    const { buffer, bytes, terms } = placeOf(path)
    const arrays = indexedIn(path)
    let address = Polynomial.of(Math.floor(bytes / 4))
    let item: Access['item']
    for (const [i, { index, stride }] of terms.entries()) {
      const known = this.values.sumOf(index)
      const array = storeType(arrays[i].type)
      // No access lands out of bounds, so any index is at least known to be inside its array.
      const isVague = !isRuntimeSized(array) && !tellsMore(known, partCount(array), address)
      const position = isVague ? this.values.within(between(0, partCount(array) - 1)) : known
      address = address.plus(position.times(Math.floor(stride / 4)))
      item ??= { array: arrays[i], index: known }
    }
    return { buffer, type: storeType(path.type), address, item }
  }
}

export const hasAxis = ({ factors }: Term): boolean => factors.some(({ isAxis }) => isAxis)

/** Whether an index says more about a store's address than the length of its array does. */
function tellsMore(index: Polynomial, length: number, outer: Polynomial): boolean {
  const [low, high] = new Polynomial(index.terms.filter((term) => !hasAxis(term) && !isFixedTerm(term))).range
  const isInsideElement = outer.terms.some(hasAxis) && !index.terms.some(hasAxis)
  return index.constant === undefined ? high - low < length && !isInsideElement : index.constant >>> 0 < length
}

/** What a path indexes with no constant, outermost first. */
function indexedIn(path: Reference): Expression[] {
  const arrays: Expression[] = []
  for (let node: Expression = path; node.kind !== ExpressionKind.Variable; node = baseOf(node))
    if (node.kind === ExpressionKind.Index && node.args[1].kind !== ExpressionKind.Constant)
      arrays.unshift(node.args[0])
  return arrays
}

const writesIn = (node: Statement): ReadonlyMap<Variable, number> => countWrites({ body: [node] })

/** The scalars and vectors that a value is stored as. */
const leafCount: (type: Type) => number = memoized((type) => {
  if (isScalarOrVector(type)) return 1
  if (type.kind === TypeKind.Struct) return type.members.reduce((sum, member) => sum + leafCount(member.type), 0)
  return type.kind === TypeKind.Array ? partCount(type) * leafCount(type.element) : partCount(type)
})
