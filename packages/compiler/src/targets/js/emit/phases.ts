// Barriers need no generator where all invocations take one path between them. The code between two barriers becomes a
// loop over the invocations, and a variable that outlives such a phase is kept in an array with an element for each.
//
// Before: `let v = tile[i - 1]; workgroupBarrier(); tile[i] += v;`
// After:  `for (each $lane) { v[$lane] = tile[i - 1]; }  for (each $lane) { tile[i] += v[$lane]; }`

import { required } from '../../../invariant.js'
import { type Call, type Expression, ExpressionKind, rootOf } from '../../../ir/expression.js'
import { type Block, type Statement, StatementKind } from '../../../ir/statement.js'
import type { Variable } from '../../../ir/symbols.js'
import { Scalar, scalarType, VOID } from '../../../ir/types.js'
import { atom, type Code, call, listOf, prefix, primary } from './code.js'
import { argumentsOf, scalarOf } from './expressions.js'
import { type Facts } from './facts.js'
import { Frame } from './frame.js'
import { declareParameters } from './functions.js'
import { escapes, PhasePlan } from './phase-plan.js'
import { isMemory, restored } from './places.js'
import { arrayClassOf, leavesOf, slotsOf } from './shapes.js'
import { BodyWriter } from './statements.js'
import { unmarked } from './text.js'
import type { Unit } from './unit.js'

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
  private readonly plan: PhasePlan
  private readonly hasPrivates: boolean
  private readonly common: ReadonlySet<Variable>

  constructor(
    private readonly unit: Unit,
    private readonly facts: Facts,
    private readonly invocations: Code,
  ) {
    this.frame = new Frame(unit, facts, true)
    this.writer = new BodyWriter(this.frame, facts.func)
    this.plan = new PhasePlan(unit.facts)
    this.hasPrivates = [...facts.globals].some(({ space }) => space === 'private')
    this.common = this.plan.commonLocals(facts.func.body)
  }

  lines(): string[] {
    const { frame, unit, facts } = this
    const { callee, parameters, body, result } = facts.func
    const name = unit.nameOf(callee)
    const names = declareParameters(frame, facts)
    const inputs = parameters.flatMap((parameter) => this.keptOf(parameter))
    for (const kept of inputs) this.visible.set(kept.name, kept)
    this.line(`function ${name}($invocations) {`, callee.at)
    const rest = this.allButLastPhase(body, this.plan.lastPhaseOf(body))
    this.writer.exit = 'continue $rest;'
    this.phase(rest, undefined, '$rest: ')
    if (result !== VOID)
      this.stores.push(
        `const ${name}$results = new ${arrayClassOf(result)}(${this.invocations.text} * ${slotsOf(result)});`,
      )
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
    const { home, type, steps } = required(this.frame.locals.get(variable))
    if (isMemory(home))
      return [
        { name: home.name, scalar: Scalar.None },
        ...steps.map(({ index }) => ({ name: index.text, scalar: Scalar.U32 })),
      ]
    return leavesOf(type).map(({ scalar }, i) => ({ name: home[i].text, scalar }))
  }

  private block(block: Block): void {
    const outer = this.visible.size
    this.frame.scopes.within(() => this.phase(this.allButLastPhase(block)))
    for (const name of [...this.visible.keys()].slice(outer)) this.visible.delete(name)
  }

  /** Gives the statements of the last phase, which starts no later than at `end`. */
  private allButLastPhase(block: Block, end = block.length): Block {
    let start = 0
    for (const [i, node] of block.slice(0, end).entries()) {
      if (!this.plan.waits(node) && !escapes(node) && !this.writesCommon(node)) continue
      const made = this.plan.waitingCallIn(node)
      this.phase(block.slice(start, i), made)
      // A statement with a call goes on in the next phase, to take the result.
      start = made ? i : i + 1
      if (made) this.line(`${this.unit.nameOf(made.detail)}($invocations);`, node.at)
      else this.asOne(node)
    }
    return block.slice(start)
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

  /** It ends by handing over the arguments of the call that follows it, if one does. */
  private phase(block: Block, next?: Call, label = ''): void {
    const { frame, unit } = this
    const [lines] = frame.capture(() => {
      this.writer.statements(block)
      if (!next) return
      frame.at = next.at
      frame.line(`${call(`${unit.nameOf(next.detail)}$enter`, atom('$lane'), ...argumentsOf(frame, next)).text};`)
    })
    if (lines.length === 0) return
    this.line(`${label}for (let $lane = 0; $lane < $invocations; $lane++) {`)
    if (this.hasPrivates) this.line('$resume($lane);')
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
