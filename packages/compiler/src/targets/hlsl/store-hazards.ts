// Functions in; out come the stores to shared memory that FXC may move, for `isolate-stores.ts` to protect.

import { required } from '../../invariant.js'
import type { SomeBuiltins } from '../../ir/builtin-names.js'
import {
  baseOf,
  constantNumber,
  type Expression,
  ExpressionKind,
  pointeeOf,
  type Reference,
  rootOf,
} from '../../ir/expression.js'
import type { Func } from '../../ir/module.js'
import { type Assign, type Block, type Statement, StatementKind } from '../../ir/statement.js'
import { type Callee, type Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { type AddressSpace, isRuntimeSized, isScalarOrVector, isView, type Type, TypeKind } from '../../ir/types.js'
import { NONE } from '../../lists.js'

export const isShared = (type: Type): boolean =>
  isView(type) && (type.space === 'workgroup' || (type.space === 'storage' && type.access !== 'read'))

interface Access {
  readonly root: Variable
  /** The member, element or component taken at each step; null for one chosen at run time. */
  readonly steps: readonly (number | null)[]
  /** The assignment, if it is one. */
  readonly store?: Assign
}

/** How many accesses are compared with each other, which keeps the pass linear. */
const WINDOW = 64

const RELEVANT = Trait.Storage | Trait.Workgroup | Trait.Effect | Trait.Call

const FENCED_SPACES: SomeBuiltins<AddressSpace> = { workgroupBarrier: 'workgroup', storageBarrier: 'storage' }

type Jump = StatementKind.Break | StatementKind.Continue | StatementKind.Return

/** FXC inlines every call and may fold any branch or loop, so stores are followed through all three. */
export class HazardFinder {
  readonly atRisk = new Set<Statement>()
  /** The stores to a buffer that another arm of a branch may make too. */
  readonly twins = new Set<Statement>()
  private readonly summaries = new Map<Callee, { first: Access[]; last: readonly Access[] }>()
  /** The first accesses of the current function, and how many more its callers need to know of. */
  private first: Access[] = []
  private room = 0
  /** The stores that may still be moved. */
  private pending: readonly Access[] = []
  /** `pending` itself, while nothing else holds it, so that a run of stores costs no copies. */
  private unshared: Access[] | null = null
  /** The stores that were pending at a jump, until the place where it lands. */
  private readonly carried: Record<Jump, readonly Access[]> = {
    [StatementKind.Break]: NONE,
    [StatementKind.Continue]: NONE,
    [StatementKind.Return]: NONE,
  }
  /** All stores of the current function so far. */
  private stores: Access[] = []
  /** For a variable whose every store so far lay above the one before, as when a table is filled, the last. Else null. */
  private readonly highest = new Map<Variable, Access | null>()

  constructor(private readonly clampsIndices: boolean) {}

  func({ callee, body, entry }: Func): void {
    this.first = []
    this.room = entry ? 0 : WINDOW
    this.pending = []
    this.stores = []
    this.block(body)
    this.land(StatementKind.Return, NONE)
    this.summaries.set(callee, { first: this.first, last: this.pending })
  }

  private block(block: Block): void {
    for (let i = 0; i < block.length; i++)
      if (block[i].traits & RELEVANT || this.pending.length > 0) this.statement(block[i])
  }

  private statement(node: Statement): void {
    if (this.isWatching || node.traits & Trait.Call) this.operands(node.args)
    if (node.kind === StatementKind.Assign) this.assign(node)
    else if (node.kind !== StatementKind.Declare) this.flow(node)
  }

  /** Whether a load or a barrier here can matter. */
  private get isWatching(): boolean {
    return this.pending.length > 0 || this.first.length < this.room
  }

  private flow(node: Statement): void {
    switch (node.kind) {
      case StatementKind.Block:
        return this.block(node.blocks[0])
      case StatementKind.If:
        return this.branches(node.blocks)
      case StatementKind.Switch: {
        const breaks = this.open(StatementKind.Break)
        this.branches(node.blocks)
        return this.land(StatementKind.Break, breaks)
      }
      case StatementKind.Loop: {
        const breaks = this.open(StatementKind.Break)
        const continues = this.open(StatementKind.Continue)
        this.block(node.blocks[0])
        this.land(StatementKind.Continue, continues)
        this.block(node.blocks[1])
        return this.land(StatementKind.Break, breaks)
      }
      case StatementKind.Break:
      case StatementKind.Continue:
      case StatementKind.Return:
        return this.carry(node.kind)
    }
  }

  private assign(node: Assign): void {
    if (!isShared(node.args[0].type)) return
    const access = accessTo(node.args[0], node)
    const highest = this.highest.get(access.root)
    const rises = highest !== null && !access.steps.includes(null) && (!highest || liesAbove(access, highest))
    this.highest.set(access.root, rises ? access : null)
    this.touch(access, rises)
    this.keep(access)
  }

  private carry(jump: Jump): void {
    this.carried[jump] = joined(this.carried[jump], this.snapshot())
  }

  private snapshot(): readonly Access[] {
    this.unshared = null
    return this.pending
  }

  /** Starts the code that a jump of this kind leaves, and gives what `land` must put back. */
  private open(jump: Jump): readonly Access[] {
    const outer = this.carried[jump]
    this.carried[jump] = NONE
    return outer
  }

  /** Behind that code, what the jumps carried is pending again. */
  private land(jump: Jump, outer: readonly Access[]): void {
    this.pending = joined(this.carried[jump], this.pending)
    this.carried[jump] = outer
  }

  private branches(blocks: readonly Block[]): void {
    const before = this.snapshot()
    let after: readonly Access[] = NONE
    let inOtherArms: readonly Access[] = NONE
    for (let i = 0; i < blocks.length; i++) {
      const block = blocks[i]
      this.pending = before
      const start = this.stores.length
      this.block(block)
      if (this.stores.length > start) {
        const inArm = this.stores.slice(Math.max(start, this.stores.length - WINDOW))
        for (const store of inArm) for (const other of inOtherArms) this.pair(store, other)
        inOtherArms = joined(inOtherArms, inArm)
      }
      const last = block.length > 0 ? block[block.length - 1].kind : undefined
      if (last !== StatementKind.Return && last !== StatementKind.Continue) after = joined(after, this.snapshot())
    }
    this.pending = after
  }

  private pair(a: Access, b: Access): void {
    if (a.root === b.root && a.root.space === 'storage' && forkOf(a, b) < 0)
      this.twins.add(required(a.store)).add(required(b.store))
  }

  private operands(nodes: readonly Expression[]): void {
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i]
      if ((node.traits & RELEVANT) === 0 || node.kind === ExpressionKind.Variable) continue
      this.operands(node.args)
      if (node.kind === ExpressionKind.Call) this.call(node.detail)
      else if (node.kind === ExpressionKind.Load && isShared(node.args[0].type)) this.touch(accessTo(node.args[0]))
      else if (node.kind === ExpressionKind.Builtin && node.args.length === 0)
        this.fence(FENCED_SPACES[node.detail.name])
    }
  }

  private call(callee: Callee): void {
    const summary = this.summaries.get(callee)
    if (!summary) return
    for (const access of summary.first) this.touch(access)
    for (const store of summary.last) this.keep(store)
  }

  private fence(space: AddressSpace | undefined): void {
    if (space) this.pending = this.pending.filter(({ root }) => root.space !== space)
  }

  private keep(store: Access): void {
    const pending = this.unshared === this.pending ? this.unshared : this.pending.slice()
    if (pending.push(store) > WINDOW) pending.shift()
    this.pending = this.unshared = pending
    this.stores.push(store)
  }

  private touch(later: Access, isAboveAll = false): void {
    if (this.first.length < this.room) this.first.push(later)
    if (isAboveAll) return
    for (const earlier of this.pending)
      if (earlier.root === later.root && this.endangers(later, earlier)) this.atRisk.add(required(earlier.store))
  }

  private endangers(later: Access, earlier: Access): boolean {
    const { root, steps, store } = earlier
    const fork = forkOf(earlier, later)
    if (fork >= 0)
      return root.space === 'workgroup' && !!later.store && liesAbove(earlier, later) && !steps.includes(null)
    const standsAlone = this.clampsIndices && steps.at(-1) === null && hasNoNeighbour(required(store).args[0])
    return !standsAlone || (!!later.store && later.steps.length > steps.length)
  }
}

/** The first step at which two paths are known to part, or -1. */
function forkOf({ steps: a }: Access, { steps: b }: Access): number {
  for (let i = 0; i < a.length && i < b.length; i++) if (a[i] !== b[i] && a[i] !== null && b[i] !== null) return i
  return -1
}

function liesAbove(a: Access, b: Access): boolean {
  const fork = forkOf(a, b)
  return fork >= 0 && required(a.steps[fork]) > required(b.steps[fork])
}

function latest(earlier: readonly Access[], later: readonly Access[]): readonly Access[] {
  const excess = earlier.length + later.length - WINDOW
  return (excess > 0 ? earlier.slice(excess) : earlier).concat(later)
}

function joined(a: readonly Access[], b: readonly Access[]): readonly Access[] {
  if (a.length === 0 || a === b) return b
  const added = b.filter((store) => !a.includes(store))
  return added.length > 0 ? latest(a, added) : a
}

/** FXC finds no neighbour for a plain element at a run-time index, in a runtime-sized or a groupshared array. */
function hasNoNeighbour(target: Reference): boolean {
  const { type } = target
  const whole = pointeeOf(baseOf(target))
  const isOpaque = isRuntimeSized(whole) || type.space === 'workgroup'
  return whole.kind === TypeKind.Array && isOpaque && isScalarOrVector(type.element)
}

const accessTo = (path: Expression, store?: Assign): Access => ({ root: rootOf(path), steps: stepsOf(path), store })

function stepsOf(path: Expression): (number | null)[] {
  if (path.kind === ExpressionKind.Variable) return []
  const steps = stepsOf(baseOf(path))
  if (path.kind === ExpressionKind.Member) steps.push(path.detail.index)
  else if (path.kind === ExpressionKind.Swizzle) steps.push(path.detail.length === 1 ? path.detail[0] : null)
  else if (path.kind === ExpressionKind.Index)
    steps.push(path.args[1].kind === ExpressionKind.Constant ? constantNumber(path.args[1]) : null)
  return steps
}
