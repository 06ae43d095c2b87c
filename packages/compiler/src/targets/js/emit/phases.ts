// A kernel whose barriers stand in its own body needs no generator. The code between two barriers becomes a loop over
// the invocations, and a variable that outlives such a phase is kept in an array with an element for each.
//
// Before: `let v = tile[i - 1]; workgroupBarrier(); tile[i] += v;`
// After:  `for (each $lane) { v[$lane] = tile[i - 1]; }  for (each $lane) { tile[i] += v[$lane]; }`

import { required } from '../../../invariant.js'
import { type Expression, ExpressionKind, rootOf } from '../../../ir/expression.js'
import { type Block, type Statement, StatementKind } from '../../../ir/statement.js'
import type { Variable } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { Scalar, scalarType } from '../../../ir/types.js'
import { forEachExpression, forEachOperand } from '../../../ir/walk.js'
import { atom, type Code, listOf, prefix, primary } from './code.js'
import { scalarOf } from './expressions.js'
import { type Facts, isBarrier } from './facts.js'
import { Frame } from './frame.js'
import { declareParameters } from './functions.js'
import { isMemory, restored } from './places.js'
import { arrayClassOf, isFlat, leavesOf } from './shapes.js'
import { BodyWriter } from './statements.js'
import { unmarked } from './text.js'
import type { Unit } from './unit.js'

/** What may differ between invocations, or needs room for each. */
const UNLIKE = Trait.Effect | Trait.Call | Trait.Aggregate | Trait.Workgroup | Trait.Storage | Trait.Handle

function holdsBarrier(node: Statement): boolean {
  let found = false
  forEachExpression([node], Trait.Effect, (operand) => (found ||= isBarrier(operand)))
  return found
}

/** Whether a jump inside the statement leaves it. */
function escapes({ kind, blocks }: Statement, inLoop = false, inSwitch = false): boolean {
  if (kind === StatementKind.Return) return true
  if (kind === StatementKind.Continue || kind === StatementKind.BreakIf) return !inLoop
  if (kind === StatementKind.Break) return !inLoop && !inSwitch
  const loops = inLoop || kind === StatementKind.Loop
  return blocks.some((block) => block.some((node) => escapes(node, loops, inSwitch || kind === StatementKind.Switch)))
}

const isGuarded = (node: Statement, jump: StatementKind): boolean =>
  node.kind === StatementKind.If &&
  node.blocks[0].length === 1 &&
  node.blocks[0][0].kind === jump &&
  node.blocks[1].length === 0

/**
 * Whether all invocations take one path through the block's barriers and jumps, so that the first can decide for all.
 * The uniformity analysis proves that of a branch that a barrier may follow. With no jumps but these, one always may.
 */
function movesAsOne(block: Block, isOutermost = false): boolean {
  return block.every((node) => {
    const { kind } = node
    if (!holdsBarrier(node) && !escapes(node)) return true
    if (kind === StatementKind.Evaluate) return isBarrier(node.args[0])
    if (node.args.some(({ traits }) => traits & Trait.Effect)) return false
    if (kind === StatementKind.BreakIf || isGuarded(node, StatementKind.Break)) return true
    if (isOutermost && isGuarded(node, StatementKind.Return)) return true
    return kind !== StatementKind.Switch && holdsBarrier(node) && node.blocks.every((inner) => movesAsOne(inner))
  })
}

const lastPhaseOf = (body: Block): number => body.findLastIndex(holdsBarrier) + 1

export function runsInPhases({ isStrict }: Unit, { func, waits, exchanges, callees, globals }: Facts): boolean {
  return (
    func.entry !== null &&
    waits &&
    !exchanges &&
    !isStrict &&
    globals.size > 0 &&
    ![...callees].some((callee) => callee.waits) &&
    ![...globals].some(({ space }) => space === 'private') &&
    movesAsOne(func.body.slice(0, lastPhaseOf(func.body)), true)
  )
}

/**
 * The locals that all invocations hold alike, such as the counter of a loop with a barrier: each is written only where
 * they move as one, and only with values that are made of constants, overrides, uniforms and others of its kind.
 */
function commonLocals(body: Block): Set<Variable> {
  const common = new Set<Variable>()
  const writes: [Variable, readonly Expression[]][] = []
  const own = new Set<Variable>()
  const visit = (block: Block, isAsOne: boolean): void => {
    for (const node of block) {
      if (node.kind === StatementKind.Declare && isAsOne && isFlat(node.detail.type)) common.add(node.detail)
      if (node.kind === StatementKind.Declare) writes.push([node.detail, node.args])
      if (node.kind === StatementKind.Assign && isAsOne) writes.push([rootOf(node.args[0]), node.args])
      else if (node.kind === StatementKind.Assign) own.add(rootOf(node.args[0]))
      for (const inner of node.blocks) visit(inner, isAsOne && holdsBarrier(node))
    }
  }
  const last = lastPhaseOf(body)
  visit(body.slice(0, last), true)
  visit(body.slice(last), false)
  forEachExpression(body, Trait.Alias, (node) => node.kind === ExpressionKind.AddressOf && own.add(rootOf(node)))

  /** By local: those that are written with its value. */
  const followers = new Map<Variable, Variable[]>()
  for (const [target, args] of writes)
    for (const arg of args) {
      if (arg.traits & UNLIKE) own.add(target)
      forEachOperand(arg, Trait.Runtime, (node) => {
        if (node.kind !== ExpressionKind.Variable || node.detail.isGlobal) return
        if (!common.has(node.detail)) own.add(target)
        else if (!followers.get(node.detail)?.push(target)) followers.set(node.detail, [target])
      })
    }
  for (const variable of own) {
    common.delete(variable)
    for (const follower of followers.get(variable) ?? []) own.add(follower)
  }
  return common
}

/** A JavaScript variable that may outlive its phase. */
interface Kept {
  readonly name: string
  /** `None` for an array. */
  readonly scalar: Scalar
  /** Set once a later phase reads it. */
  store?: string
}

const saving = (kept: readonly Kept[]): string[] =>
  kept.flatMap(({ name, store }) => (store ? `${store}[$lane] = ${name};` : []))

class PhaseWriter {
  private readonly frame: Frame
  private readonly writer: BodyWriter
  /** What is saved is known only at the end. */
  private readonly output: (string | readonly Kept[])[] = []
  private readonly stores: string[] = []
  /** By name: what earlier phases declared, and is still in scope. */
  private readonly visible = new Map<string, Kept>()
  private readonly common: ReadonlySet<Variable>

  constructor(
    private readonly unit: Unit,
    private readonly facts: Facts,
    private readonly invocations: Code,
  ) {
    this.frame = new Frame(unit, facts, true)
    this.writer = new BodyWriter(this.frame, facts.func)
    this.common = commonLocals(facts.func.body)
  }

  lines(): string[] {
    const { frame, unit, facts } = this
    const { callee, parameters, body } = facts.func
    const name = unit.nameOf(callee)
    const names = declareParameters(frame, facts)
    const inputs = parameters.flatMap((parameter) => this.keptOf(parameter))
    for (const kept of inputs) this.visible.set(kept.name, kept)
    this.line(`function ${name}($invocations) {`, callee.at)
    const last = lastPhaseOf(body)
    this.statements(body.slice(0, last))
    this.writer.exit = 'continue $rest;'
    this.phase(body.slice(last), '$rest: ')
    this.line('}', unit.marks.endOfBlockAfter(callee.at))
    return [
      ...this.stores,
      `function ${name}$enter(${['$lane', listOf(names)].filter(Boolean).join(', ')}) {`,
      ...saving(inputs),
      '}',
      ...this.output.flatMap((item) => (typeof item === 'string' ? item : saving(item))),
    ]
  }

  private line(text: string, at = -1): void {
    this.output.push(this.unit.marks.at(at) + text)
  }

  private keptOf(variable: Variable): Kept[] {
    const { home, type } = required(this.frame.locals.get(variable))
    if (isMemory(home)) return [{ name: home.name, scalar: Scalar.None }]
    return leavesOf(type).map(({ scalar }, i) => ({ name: home[i].text, scalar }))
  }

  private block(block: Block): void {
    const outer = this.visible.size
    this.frame.scopes.within(() => this.statements(block))
    for (const name of [...this.visible.keys()].slice(outer)) this.visible.delete(name)
  }

  private statements(block: Block): void {
    let start = 0
    for (const [i, node] of block.entries()) {
      if (!holdsBarrier(node) && !escapes(node) && !this.writesCommon(node)) continue
      this.phase(block.slice(start, i))
      start = i + 1
      this.asOne(node)
    }
    this.phase(block.slice(start))
  }

  private writesCommon(node: Statement): boolean {
    if (node.kind === StatementKind.Declare) return this.common.has(node.detail)
    return node.kind === StatementKind.Assign && this.common.has(rootOf(node.args[0]))
  }

  private asOne(node: Statement): void {
    const { at } = node
    switch (node.kind) {
      case StatementKind.Evaluate: {
        const [barrier] = node.args
        return this.line(`void 0; // ${barrier.kind === ExpressionKind.Builtin && barrier.detail.name}()`, at)
      }
      case StatementKind.Declare:
      case StatementKind.Assign:
        return void this.restoring(this.frame.capture(() => this.writer.statements([node]))[0])
      case StatementKind.Block:
        this.line('{')
        this.block(node.blocks[0])
        return this.line('}')
      case StatementKind.If:
        this.line(`if (${this.decided(node.args[0], at).text}) {`, at)
        this.block(node.blocks[0])
        if (node.blocks[1].length > 0) this.line('} else {')
        this.block(node.blocks[1])
        return this.line('}')
      case StatementKind.Loop:
        this.line('while (true) {', at)
        if (node.args[0]) this.line(`if (${prefix('!', this.decided(node.args[0], at)).text}) break;`, at)
        this.block(node.blocks.flat())
        return this.line('}')
      case StatementKind.BreakIf:
        return this.line(`if (${this.decided(node.args[0], at).text}) break;`, at)
      default:
        return this.line(node.kind === StatementKind.Break ? 'break;' : 'return;', at)
    }
  }

  /** The condition, as the first invocation has it. */
  private decided(condition: Expression, at: number): Code {
    const { frame } = this
    frame.at = at
    const [lines, test] = frame.capture(() => scalarOf(frame, condition))
    if (lines.length === 0 && this.keptIn([test.text]).size === 0) return test
    const name = frame.fresh()
    lines.push(`${this.unit.marks.at(at)}${name} = ${test.text};`)
    this.output.push(`let ${name};`, '{', 'const $lane = 0;')
    this.restoring(lines)
    this.line('}')
    return atom(name)
  }

  private phase(block: Block, label = ''): void {
    const [lines] = this.frame.capture(() => this.writer.statements(block))
    if (lines.length === 0) return
    this.line(`${label}for (let $lane = 0; $lane < $invocations; $lane++) {`)
    const assigned = this.restoring(lines)
    const declared = block.flatMap((node) => (node.kind === StatementKind.Declare ? this.keptOf(node.detail) : []))
    for (const kept of declared) this.visible.set(kept.name, kept)
    this.output.push([...assigned, ...declared], '}')
  }

  /** The variables of earlier phases that the lines name, and whether they assign to each. */
  private keptIn(lines: readonly string[]): Map<Kept, boolean> {
    const isAssigned = new Map<Kept, boolean>()
    for (const line of lines)
      for (const [, word, assignment] of unmarked(line).matchAll(
        /(?<![.\p{ID_Continue}$])([\p{ID_Continue}$]+)( = )?/gu,
      )) {
        const kept = this.visible.get(word)
        if (kept) isAssigned.set(kept, isAssigned.get(kept) || assignment !== undefined)
      }
    return isAssigned
  }

  /** Writes the lines after declarations of those variables. Gives the ones that they assign to. */
  private restoring(lines: readonly string[]): Kept[] {
    const isAssigned = this.keptIn(lines)
    for (const [kept, changes] of isAssigned) {
      const value = restored(primary(`${this.storeOf(kept)}[$lane]`), kept.scalar)
      this.line(`${changes ? 'let' : 'const'} ${kept.name} = ${value.text};`)
    }
    for (const line of lines) this.line(line)
    return [...isAssigned].flatMap(([kept, changes]) => (changes ? kept : []))
  }

  private storeOf(kept: Kept): string {
    if (kept.store) return kept.store
    kept.store = `$${this.unit.nameOf(this.facts.func.callee)}$${kept.name}$${this.stores.length}`
    const room = kept.scalar ? `new ${arrayClassOf(scalarType(kept.scalar))}(${this.invocations.text})` : '[]'
    this.stores.push(`const ${kept.store} = ${room};`)
    return kept.store
  }
}

/** Gives `name$enter($lane, ...inputs)`, to call for each invocation, and then `name($invocations)`. */
export const phasedLines = (unit: Unit, facts: Facts, invocations: Code): string[] =>
  new PhaseWriter(unit, facts, invocations).lines()
