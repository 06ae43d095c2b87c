// Writes the statements of one function's body.

import { zero } from '../../../ir/build.js'
import { type Expression, ExpressionKind } from '../../../ir/expression.js'
import type { Func } from '../../../ir/module.js'
import {
  type Block,
  type Declare,
  type If,
  type Loop,
  type Statement,
  StatementKind,
  type Switch,
} from '../../../ir/statement.js'
import { type Variable, VariableKind } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { TypeKind } from '../../../ir/types.js'
import { forEachExpression } from '../../../ir/walk.js'
import { atom, type Code, type Lanes, literal, prefix } from './code.js'
import { meet } from './collective.js'
import { assign, denseMemory, initialize, lanesOf, placeOf, resultOfPhases, scalarOf } from './expressions.js'
import type { Frame } from './frame.js'
import { placeIn, read, stored } from './places.js'
import { isFlat, leavesOf, resultSlots, writtenBack } from './shapes.js'
import { unmarked } from './text.js'

export const laneNames = (name: string, variable: Variable): Code[] =>
  leavesOf(variable.type.kind === TypeKind.Pointer ? variable.type.element : variable.type).map(({ suffix }) =>
    atom(name + suffix),
  )

/** Whether it holds a `continue` of the loop around it. */
const continues = (node: Statement): boolean =>
  (node.traits & Trait.Continue) !== 0 &&
  node.kind !== StatementKind.Loop &&
  (node.kind === StatementKind.Continue || node.blocks.some((block) => block.some(continues)))

const JUMPS = [StatementKind.Break, StatementKind.Continue, StatementKind.Return]

export class BodyWriter {
  /** What `continue` becomes in the innermost loop. */
  private nextLap = 'continue;'
  /** What a `return` with no value becomes. */
  exit = 'return;'

  constructor(
    private readonly frame: Frame,
    private readonly func: Func,
  ) {}

  block(block: Block): void {
    this.frame.scopes.within(() => this.statements(block))
  }

  statements(block: Block): void {
    for (const node of block) this.statement(node)
  }

  private statement(node: Statement): void {
    const { frame } = this
    if (node.at >= 0) frame.at = node.at
    switch (node.kind) {
      case StatementKind.Declare:
        return this.declare(node)
      case StatementKind.Assign:
        return assign(frame, placeOf(frame, node.args[0]), node.args[1])
      case StatementKind.Evaluate:
        return this.evaluate(node.args[0])
      case StatementKind.Block:
        return frame.scopes.within(() => this.compound(node.blocks[0], node.at))
      case StatementKind.If:
        return this.if(node)
      case StatementKind.Switch:
        return this.switch(node)
      case StatementKind.Loop:
        return this.loop(node)
      case StatementKind.Break:
        return frame.line('break;')
      case StatementKind.BreakIf:
        return frame.line(`if (${scalarOf(frame, node.args[0]).text}) break;`)
      case StatementKind.Continue:
        return frame.line(this.nextLap)
      case StatementKind.Return:
        return this.return(node.args[0])
      case StatementKind.Discard:
        frame.line('$helpers |= 1 << $lane; // discard')
        if (!frame.facts?.mayHelp) frame.line('return;')
    }
  }

  private declare({ detail: variable, args }: Declare): void {
    const { frame } = this
    const { type } = variable
    const value = args[0] ?? zero(type)
    const isMutable = variable.kind === VariableKind.Var
    const name = variable.at < 0 ? frame.fresh() : frame.scopes.declare(variable.name)
    if (!isFlat(type)) {
      const place = placeIn(denseMemory(name, type, isMutable), type)
      frame.line(`const ${name} = ${frame.roomFor(type, variable.name).text};`)
      initialize(frame, place, value)
      return void frame.locals.set(variable, place)
    }
    const names = laneNames(name, variable)
    const declarators = lanesOf(frame, value, true).map(({ text }, i) => `${names[i].text} = ${text}`)
    const keyword = isMutable ? 'let' : 'const'
    const isShort = declarators.reduce((sum, text) => sum + unmarked(text).length, 0) < 100
    for (const text of isShort ? [declarators.join(', ')] : declarators) frame.line(`${keyword} ${text};`)
    frame.locals.set(variable, placeIn(names, type))
  }

  private evaluate(value: Expression): void {
    const [result] = lanesOf(this.frame, value, true)
    // Only a call with no effect is still to be made.
    if (value.type.kind === TypeKind.Scalar && (value.traits & Trait.Effect) === 0) this.frame.line(`${result.text};`)
  }

  /** A `for` is a block of its first clause and a loop. */
  private compound(block: Block, at: number): void {
    const { frame } = this
    const last = block.at(-1)
    const isFor = last?.kind === StatementKind.Loop && last.at === at
    const [start] = frame.capture(() => this.statements(isFor ? block.slice(0, -1) : []))
    if (isFor && start.length === 1 && unmarked(start[0]).startsWith('let ')) return this.loop(last, start[0])
    frame.line('{', at)
    frame.append(start)
    this.statements(isFor ? [last] : block)
    this.close(at)
  }

  /** Ends the first block that opens after `at` in the source, and gives the place of its end. */
  close(at: number, text = '}'): number {
    const end = this.frame.unit.marks.endOfBlockAfter(at)
    this.frame.line(text, end)
    return end
  }

  private if({ args, blocks: [body, otherwise], at }: If): void {
    const { frame } = this
    frame.line(`if (${scalarOf(frame, args[0]).text}) {`)
    this.block(body)
    if (otherwise.length === 0) return void this.close(at)
    const [lines] = frame.capture(() => this.block(otherwise))
    const isChain =
      otherwise.length === 1 && otherwise[0].kind === StatementKind.If && unmarked(lines[0]).startsWith('if (')
    const end = this.close(at, isChain ? `} else ${lines[0]}` : '} else {')
    frame.append(isChain ? lines.slice(1) : lines)
    if (!isChain) this.close(end)
  }

  private switch({ args, detail, blocks, at }: Switch): void {
    const { frame } = this
    frame.line(`switch (${scalarOf(frame, args[0]).text}) {`)
    for (const [i, block] of blocks.entries()) {
      const labels = detail[i].map((value) => (value === null ? 'default:' : `case ${literal(value).text}:`))
      frame.line(`${labels.join(' ')} {`, -1)
      this.block(block)
      if (!JUMPS.includes(block.at(-1)?.kind ?? StatementKind.Block)) frame.line('break;', -1)
      frame.line('}', -1)
    }
    this.close(at)
  }

  private loop(node: Loop, start = ';'): void {
    const { frame, nextLap } = this
    const [body, continuing] = node.blocks
    const at = (frame.at = node.at)
    const exchanges = this.exchanges([node])
    const [beforeTest, test] = frame.capture(() => node.args[0] && scalarOf(frame, node.args[0]))
    const update = exchanges ? null : this.updateClause(continuing)
    const inHeader = test && beforeTest.length === 0 ? ` ${test.text}` : ''
    frame.line(
      start === ';' && !update
        ? `while (${inHeader.slice(1) || 'true'}) {`
        : `for (${start}${inHeader}; ${update ?? ''}) {`,
      at,
    )
    frame.append(beforeTest)
    if (test && !inHeader) frame.line(`if (${prefix('!', test).text}) break;`, at)

    frame.scopes.within(() => {
      const hasTail = exchanges || (update === null && continuing.length > 0)
      // What the tail uses is declared before the first `continue`, so the rest of the body can be a block to leave.
      const first = hasTail ? body.findIndex(continues) : -1
      const label = first < 0 ? '' : `$lap${frame.fresh().slice(1)}`
      this.nextLap = label ? `break ${label};` : 'continue;'
      this.statements(first < 0 ? body : body.slice(0, first))
      if (label) {
        frame.line(`${label}: {`, -1)
        this.block(body.slice(first))
        frame.line('}', -1)
      }
      frame.at = -1
      if (exchanges) meet(frame)
      if (hasTail) this.statements(continuing)
      frame.at = -1
      if (this.exchanges(continuing)) meet(frame)
    })
    this.nextLap = nextLap
    this.close(at)
  }

  private exchanges(block: Block): boolean {
    const { unit, facts } = this.frame
    let found = false
    if (facts?.exchanges)
      forEachExpression(block, Trait.Collective | Trait.Call, (node) => {
        if (node.kind === ExpressionKind.Call) found ||= unit.factsOf(node.detail).exchanges
        else found ||= (node.traits & Trait.Collective) !== 0
      })
    return found
  }

  /** The last clause of a `for`, if the continuing block is one assignment that needs nothing from the body. */
  private updateClause(continuing: Block): string | null {
    const { frame } = this
    if (continuing.length !== 1 || continuing[0].kind !== StatementKind.Assign) return null
    let fits = true
    forEachExpression(continuing, Trait.Runtime, (node) => {
      if (node.kind === ExpressionKind.Variable) fits &&= node.detail.isGlobal || frame.locals.has(node.detail)
    })
    const [lines] = frame.capture(() => this.statements(fits ? continuing : []))
    return lines.length === 1 ? lines[0].slice(0, -1) : null
  }

  /** Also for the end of a body that does not return. */
  return(value?: Expression, isImplicit = false): void {
    const { frame, func } = this
    if (value && frame.unit.phased.has(frame.unit.factsOf(func.callee))) {
      assign(frame, resultOfPhases(frame, func), value)
      return frame.line(this.exit)
    }
    const written = writtenBack(func).map((parameter) => frame.placeOf(parameter))
    let lanes: Lanes = []
    if (value && isFlat(value.type)) {
      lanes = lanesOf(frame, value)
      // A call among the lanes would overwrite those that are in `$out` already.
      if (value.traits & Trait.Call && lanes.length + written.length > 1) lanes = frame.pinAll(lanes)
    } else if (value) {
      const room = frame.pin(frame.roomFor(value.type, 'result'))
      initialize(frame, placeIn(denseMemory(room.text, value.type), value.type), value)
      lanes = [room]
    }
    const isReturned = value !== undefined && resultSlots(value.type) === 0
    const outs = [...(value && !isReturned ? [placeIn(lanes, value.type)] : []), ...written]
    let next = 0
    for (const place of outs)
      for (const [i, lane] of read(frame, place).entries())
        frame.line(`$out[${next++}] = ${stored(lane, leavesOf(place.type)[i].scalar).text};`)
    frame.unit.outSlots = Math.max(frame.unit.outSlots, next)
    if (!isImplicit) frame.line(isReturned ? `return ${lanes[0].text};` : this.exit)
  }
}
