import { LIMITS } from '../diagnostics/limits.js'
import { fail } from '../diagnostics/problem.js'
import { Exit, leaveLoop, leaveSwitch } from '../ir/behaviour.js'
import * as build from '../ir/build.js'
import { commonType, concreteType } from '../ir/conversion.js'
import type { Constant, Expression } from '../ir/expression.js'
import { Do, makeStatement, type Statement } from '../ir/statement.js'
import type { Callee } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { BOOL, I32, U32, VOID } from '../ir/types.js'
import type * as ast from '../syntax/ast.js'
import { checkStatementAttributes } from './attributes.js'
import { checkCall } from './calls.js'
import { coerce, requireConstant } from './coerce.js'
import type { Context } from './context.js'
import { checkAssertion } from './declarations.js'
import { checkValue } from './expressions.js'
import { checkAssignment, checkLocal } from './simple-statements.js'

/** What surrounds a statement. */
interface Surroundings {
  /** The loop that `continue` would go on with; `firstContinue` is its offset, or -1. */
  readonly loop: { firstContinue: number } | null
  readonly canBreak: boolean
  readonly inContinuing: boolean
  /** The one place where `break if` may stand. */
  readonly breakIf: ast.Statement | undefined
}

const OUTERMOST: Surroundings = { loop: null, canBreak: false, inContinuing: false, breakIf: undefined }

/** Checks the control flow of one function body. */
export class BodyChecker {
  private around = OUTERMOST

  constructor(
    private readonly context: Context,
    private readonly callee: Callee,
  ) {}

  block(node: ast.Block, out: Statement[]): Exit {
    checkStatementAttributes(this.context, node.attributes, node.start, node.end)
    let exits: Exit = Exit.Next
    for (const statement of node.statements) {
      const own = this.attempt(statement, out)
      if (exits & Exit.Next) exits = (exits & ~Exit.Next) | own
    }
    return exits
  }

  private attempt(node: ast.Statement, out: Statement[]): Exit {
    const { around, context } = this
    const skipped = context.skipped.length
    try {
      return this.statement(node, out)
    } catch (thrown) {
      context.report(thrown)
      context.skipped.length = skipped
      this.around = around
      // It might have left in any way, and a guess would raise errors that follow from this one.
      return Exit.Next | Exit.Return
    }
  }

  private statement(node: ast.Statement, out: Statement[]): Exit {
    const { context } = this
    switch (node.kind) {
      case 'let':
      case 'var':
      case 'const':
      case 'override':
        checkLocal(context, node, out)
        return Exit.Next
      case 'assign':
        checkAssignment(context, node, out)
        return Exit.Next
      case 'call':
        out.push(build.evaluate(context.noted(node.value, checkCall(context, node.value, true))))
        return Exit.Next
      case 'assert':
        checkAssertion(context, node)
        return Exit.Next
      case 'block': {
        const body: Statement[] = []
        const exits = this.block(node, body)
        out.push(build.block(body, node.start))
        return exits
      }
      case 'if':
        return this.if(node, out)
      case 'switch':
        return this.switch(node, out)
      case 'loop':
        return this.loop(node, out)
      case 'return':
        out.push(build.returns(this.returnValue(node, node.value), node.start))
        return Exit.Return
      case 'break-if':
        if (node !== this.around.breakIf)
          fail(node, 'misplaced-statement', 'break if', "must be the last statement of a 'continuing' block")
        out.push(makeStatement(Do.BreakIf, null, [this.condition(node.value)], build.NONE, node.start))
        return Exit.Break | Exit.Next
      case 'break':
        if (!this.around.canBreak)
          fail(
            node,
            'misplaced-statement',
            'break',
            this.around.inContinuing ? "cannot leave 'continuing'; write 'break if'" : 'must be in a loop or a switch',
          )
        out.push(build.jump(Do.Break, node.start))
        return Exit.Break
      case 'continue': {
        const { loop, inContinuing } = this.around
        if (!loop)
          fail(
            node,
            'misplaced-statement',
            'continue',
            inContinuing ? "cannot be in 'continuing'" : 'must be in a loop',
          )
        if (loop.firstContinue < 0) loop.firstContinue = node.start
        out.push(build.jump(Do.Continue, node.start))
        return Exit.Continue
      }
      case 'discard':
        context.restrict(['fragment'], "'discard'", node)
        this.callee.traits |= Trait.Effect
        out.push(build.jump(Do.Discard, node.start))
        return Exit.Next
    }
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
    if (this.around.inContinuing) fail(node, 'misplaced-statement', 'return', "cannot be in 'continuing'")
    if ((value === null) !== (result === VOID))
      fail(
        node,
        'misplaced-statement',
        'return',
        value ? `cannot give a value, since '${name}' declares no result` : `needs a value of type '${result.name}'`,
      )
    return value && coerce(this.context, checkValue(this.context, value), result, value)
  }

  private if(node: ast.If, out: Statement[]): Exit {
    if (node.attributes.length > 0) checkStatementAttributes(this.context, node.attributes, node.start, endOfIf(node))
    const condition = this.condition(node.condition)
    const body: Statement[] = []
    const otherwise: Statement[] = []
    const other = node.otherwise
    const exits =
      this.block(node.body, body) |
      (other === null ? Exit.Next : other.kind === 'if' ? this.if(other, otherwise) : this.block(other, otherwise))
    out.push(build.when(condition, body, otherwise, node.start))
    return exits
  }

  private switch(node: ast.Switch, out: Statement[]): Exit {
    const { context, around } = this
    const { end } = node.cases[node.cases.length - 1].body
    checkStatementAttributes(context, node.attributes, node.start, end)
    checkStatementAttributes(context, node.bodyAttributes, node.selector.end, end)
    const given = checkValue(context, node.selector)
    const labels = node.cases.map(({ selectors }) =>
      selectors.map((label) => label && requireConstant(checkValue(context, label), 'a case', label)),
    )
    const all = labels.flat()
    if (all.length > LIMITS.caseSelectors) fail(node, 'limit-exceeded', 'the count of cases', LIMITS.caseSelectors)
    if (all.filter((label) => label === null).length !== 1) fail(node, 'switch-default')
    const type = concreteType(
      all.reduce(
        (common, label) =>
          label
            ? (commonType(common, label.type) ?? fail(label.at, 'no-common-type', common.name, label.type.name))
            : common,
        given.type,
      ),
    )
    if (type !== I32 && type !== U32) fail(node.selector, 'type-mismatch', "i32' or 'u32", type.name)

    const seen = new Set<number>()
    const valueOf = (label: Constant): number => {
      const value = (coerce(context, label, type) as Constant).detail as number
      if (seen.has(value)) fail(label.at, 'duplicate-case', String(value))
      seen.add(value)
      return value
    }
    const selectors = labels.map((list) => list.map((label) => label && valueOf(label)))

    this.around = { ...around, canBreak: true }
    const bodies = node.cases.map((): Statement[] => [])
    const exits = node.cases.reduce((union, { body }, i) => union | this.block(body, bodies[i]), 0)
    this.around = around
    out.push(makeStatement(Do.Switch, selectors, [coerce(context, given, type, node.selector)], bodies, node.start))
    return leaveSwitch(exits)
  }

  private loop(node: ast.Loop, out: Statement[]): Exit {
    const { context, around } = this
    checkStatementAttributes(context, node.attributes, node.start, node.body.end)
    const outer: Statement[] = []
    if (node.initializer) this.attempt(node.initializer, outer)
    const condition = node.condition && this.condition(node.condition)
    const body: Statement[] = []
    const continuing: Statement[] = []
    if (node.update) this.attempt(node.update, continuing)

    const loop = { firstContinue: -1 }
    this.around = { loop, canBreak: true, inContinuing: around.inContinuing, breakIf: undefined }
    let exits = this.block(node.body, body) | (condition ? Exit.Break : 0)
    if (node.continuing) {
      this.around = { loop: null, canBreak: false, inContinuing: true, breakIf: node.continuing.statements.at(-1) }
      if (loop.firstContinue >= 0) context.skipped.push({ start: loop.firstContinue, end: node.continuing.start })
      const own = this.block(node.continuing, continuing)
      if (loop.firstContinue >= 0) context.skipped.pop()
      if (exits & (Exit.Next | Exit.Continue)) exits |= own
    }
    this.around = around

    const made = build.loop(condition, body, continuing, node.start)
    out.push(outer.length > 0 ? build.block([...outer, made], node.start) : made)
    return leaveLoop(exits) || fail(node, 'endless-loop')
  }
}

function endOfIf({ body, otherwise }: ast.If): number {
  return otherwise?.kind === 'if' ? endOfIf(otherwise) : (otherwise ?? body).end
}
