// A function's body in; its IR out, with the ways in which it can end.

import { fail } from '../diagnostics/problem.js'
import { Exit, leaveLoop, leaveSwitch } from '../ir/behaviour.js'
import * as build from '../ir/build.js'
import { Needs } from '../ir/builtin.js'
import type { Expression } from '../ir/expression.js'
import { type Block, makeStatement, type Statement, StatementKind } from '../ir/statement.js'
import type { OpenCallee } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { BOOL, VOID } from '../ir/types.js'
import type * as ast from '../syntax/ast.js'
import { checkStatementAttributes } from './attributes.js'
import { checkCases } from './cases.js'
import { coerce } from './coerce.js'
import type { Context } from './context.js'
import { checkAssertion } from './declarations.js'
import { checkCall, checkValue } from './expressions.js'
import { BROKEN } from './model.js'
import { checkAssignment, checkLocal } from './simple-statements.js'

/** What surrounds a statement. */
interface Enclosing {
  /** The loop that `continue` would go on with; `firstContinue` is its offset, or -1. */
  readonly loop: { firstContinue: number } | null
  readonly canBreak: boolean
  readonly inContinuing: boolean
  /** The one place where `break if` may stand. */
  readonly breakIf: ast.Statement | undefined
}

const OUTERMOST: Enclosing = { loop: null, canBreak: false, inContinuing: false, breakIf: undefined }

/** A wrong statement might have left in any way, and a guess would raise errors that follow from its own. */
const UNKNOWN_EXITS = Exit.Next | Exit.Return

/** Checks the control flow of one function body. */
export class BodyChecker {
  /** The ways in which the last block or statement can end. */
  exits: Exit = Exit.Next
  private around = OUTERMOST

  constructor(
    private readonly context: Context,
    private readonly callee: OpenCallee,
  ) {}

  block(node: ast.Block): Block {
    checkStatementAttributes(this.context, node)
    const body: Statement[] = []
    let exits: Exit = Exit.Next
    for (let i = 0; i < node.statements.length; i++) {
      const made = this.attempt(node.statements[i])
      if (made !== null) body.push(made)
      if (exits & Exit.Next) exits = (exits & ~Exit.Next) | this.exits
      else this.context.mayHaveDeadCode = true
    }
    this.exits = exits
    return body
  }

  private attempt(node: ast.Statement): Statement | null {
    const { around, context } = this
    const skipped = context.skipped.length
    try {
      return this.statement(node)
    } catch (thrown) {
      context.report(thrown)
      context.skipped.length = skipped
      this.around = around
      this.exits = UNKNOWN_EXITS
      return null
    }
  }

  private statement(node: ast.Statement): Statement | null {
    const { context } = this
    this.exits = Exit.Next
    switch (node.kind) {
      case 'let':
      case 'var':
      case 'const':
      case 'override':
        return checkLocal(context, node)
      case 'assign':
        return checkAssignment(context, node)
      case 'if':
        return this.if(node)
      case 'call':
        return build.evaluate(context.noted(node.value, checkCall(context, node.value, true)))
      case 'block':
        return build.block(this.block(node), node.at)
      case 'return':
        this.exits = Exit.Return
        return build.returns(this.returnValue(node, node.value), node.start)
      case 'loop':
        return this.loop(node)
      case 'switch':
        return this.switch(node)
      case 'assert':
        checkAssertion(context, node)
        return null
      case 'break-if':
        if (node !== this.around.breakIf)
          fail(node.start, 'misplaced-statement', 'break if', "must be the last statement of a 'continuing' block")
        this.exits = Exit.Break | Exit.Next
        return makeStatement(StatementKind.BreakIf, null, [this.condition(node.value)], build.NONE, node.start)
      case 'break':
        return this.break(node)
      case 'continue':
        return this.continue(node)
      case 'discard':
        context.need(Needs.Fragment, 'discard', node.start)
        this.callee.traits |= Trait.Effect
        return build.jump(StatementKind.Discard, node.start)
      case 'error':
        return this.broken(node)
    }
  }

  private broken({ partial }: ast.ErrorStatement): null {
    const { context } = this
    context.quietly(() => partial && this.attempt(partial))
    if (partial && 'name' in partial) context.meanings[partial.name.id] = BROKEN
    context.mayLackNames = true
    this.exits = UNKNOWN_EXITS
    return null
  }

  private break(node: ast.Statement): Statement {
    const { canBreak, inContinuing } = this.around
    if (!canBreak) {
      const fault = inContinuing ? "cannot leave 'continuing'; write 'break if'" : 'must be in a loop or a switch'
      fail(node.start, 'misplaced-statement', 'break', fault)
    }
    this.exits = Exit.Break
    return build.jump(StatementKind.Break, node.start)
  }

  private continue(node: ast.Statement): Statement {
    const { loop, inContinuing } = this.around
    if (!loop)
      fail(
        node.start,
        'misplaced-statement',
        'continue',
        inContinuing ? "cannot be in 'continuing'" : 'must be in a loop',
      )
    if (loop.firstContinue < 0) loop.firstContinue = node.start
    this.exits = Exit.Continue
    return build.jump(StatementKind.Continue, node.start)
  }

  /** A fault here does not hide those in the blocks that follow. */
  private condition(node: ast.Expression): Expression {
    try {
      return coerce(this.context, checkValue(this.context, node), BOOL, node)
    } catch (thrown) {
      this.context.report(thrown)
      return build.bool(false)
    }
  }

  private returnValue(node: ast.Statement, value: ast.Expression | null): Expression | null {
    const { result, name } = this.callee
    if (this.around.inContinuing) fail(node.start, 'misplaced-statement', 'return', "cannot be in 'continuing'")
    if ((value === null) !== (result === VOID))
      fail(
        node.start,
        'misplaced-statement',
        'return',
        value ? `cannot give a value, since '${name}' declares no result` : `needs a value of type '${result.name}'`,
      )
    return value && coerce(this.context, checkValue(this.context, value), result, value)
  }

  private if(node: ast.If): Statement {
    checkStatementAttributes(this.context, node)
    const condition = this.condition(node.condition)
    const body = this.block(node.body)
    const { exits } = this
    const other = node.otherwise
    this.exits = Exit.Next
    const otherwise = other === null ? build.NONE : other.kind === 'if' ? [this.if(other)] : this.block(other)
    this.exits |= exits
    return build.when(condition, body, otherwise, node.at)
  }

  private switch(node: ast.Switch): Statement {
    const { context, around } = this
    checkStatementAttributes(context, node)
    checkStatementAttributes(context, { attributes: node.bodyAttributes, start: node.selector.end, end: node.end })
    const given = checkValue(context, node.selector)
    const { type, selectors } = checkCases(context, node, given)

    this.around = { loop: around.loop, canBreak: true, inContinuing: around.inContinuing, breakIf: around.breakIf }
    const bodies: Block[] = []
    let exits = 0
    for (const { body } of node.cases) {
      bodies.push(this.block(body))
      exits |= this.exits
    }
    this.around = around
    this.exits = leaveSwitch(exits)
    return makeStatement(
      StatementKind.Switch,
      selectors,
      [coerce(context, given, type, node.selector)],
      bodies,
      node.at,
    )
  }

  private loop(node: ast.Loop): Statement {
    const { context, around } = this
    checkStatementAttributes(context, node)
    const initializer = node.initializer && this.attempt(node.initializer)
    const condition = node.condition && this.condition(node.condition)
    const update = node.update && this.attempt(node.update)
    let continuing: Block = update ? [update] : build.NONE

    const loop = { firstContinue: -1 }
    this.around = { loop, canBreak: true, inContinuing: around.inContinuing, breakIf: undefined }
    const body = this.block(node.body)
    let exits = this.exits | (condition ? Exit.Break : 0)
    const repeats = exits & (Exit.Next | Exit.Continue)
    const tail = node.body.continuing
    if (!repeats && (update || tail)) context.mayHaveDeadCode = true
    if (tail) {
      this.around = { loop: null, canBreak: false, inContinuing: true, breakIf: tail.statements.at(-1) }
      if (loop.firstContinue >= 0) context.skipped.push({ start: loop.firstContinue, end: tail.start })
      continuing = this.block(tail)
      if (loop.firstContinue >= 0) context.skipped.pop()
      if (repeats) exits |= this.exits
    }
    this.around = around
    this.exits = leaveLoop(exits) || fail(node.at, 'endless-loop')

    const made = build.loop(condition, body, continuing, node.at)
    return initializer ? build.block([initializer, made], node.at) : made
  }
}
