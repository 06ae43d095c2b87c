// The second step. It inlines and simplifies, in one walk in the order of evaluation, and leaves out the types that a
// declaration can infer:
//
//   let d: f32 = a * 2.0; x = x + d;   ->   let d = a * 2; x += a * 2;
//
// The sweep drops the `let`, now that nothing uses it.
import { overrideLength, type Type, VOID } from '../ir/types.js'
import * as ast from '../syntax/ast.js'
import { Attr } from '../syntax/attribute-names.js'
import { Token } from '../syntax/tokens.js'
import {
  updateAssignment,
  updateAttribute,
  updateBlock,
  updateField,
  updateFunction,
  updateIf,
  updateList,
  updateLoop,
  updateValue,
} from '../syntax/update.js'
import type { ValidDeclaration } from './annotate.js'
import { invalidShader } from './facts.js'
import { DEPTH_OF_BLOCK } from './inlining.js'
import { Step } from './plan.js'
import { ExpressionRewriter } from './rewrite-expression.js'

export class Rewriter extends ExpressionRewriter {
  /** Of the current function. */
  private result: Type = VOID
  private depth = 0

  /** Takes each declaration after those that it mentions. */
  declaration(node: ValidDeclaration): ValidDeclaration {
    if (node.kind === 'fn') return this.function(node)
    if (!this.plan.wholeModule || node.kind === 'assert') return node
    if (node.kind === 'struct') return { ...node, members: this.fields(node.members) }
    if (node.kind === 'alias') return this.alias(node)
    return this.value(updateValue(node, node.type, node.initializer, node.template, this.attributes(node.attributes)))
  }

  private function(node: ast.FunctionDeclaration): ast.FunctionDeclaration {
    this.result = this.facts.declaredBy(node).type
    const body = this.block(node.body)
    if (!this.plan.wholeModule) return updateFunction(node, body)
    const attributes = this.attributes(node.attributes)
    const resultAttributes = this.attributes(node.resultAttributes)
    const parameters = this.fields(node.parameters)
    const result = node.result && this.identifier(node.result, 0)
    return updateFunction(node, body, attributes, parameters, resultAttributes, result)
  }

  private alias(node: ast.Alias): ast.Alias {
    const type = this.identifier(node.type, 0)
    // An array that an override sizes is a new type each time that it is spelt.
    if (this.plan.steps & Step.Inlining && !overrideLength(this.facts.typeOf(type)))
      this.inliner.offerConstant(this.facts.declaredBy(node), type)
    return { ...node, type }
  }

  private fields(nodes: readonly ast.Field[]): readonly ast.Field[] {
    return updateList(nodes, (node) => {
      const attributes = this.attributes(node.attributes)
      const type = this.identifier(node.type, 0)
      return updateField(node, attributes, type)
    })
  }

  private attributes(nodes: readonly ast.Attribute[]): readonly ast.Attribute[] {
    return updateList(nodes, (node) => {
      let args = updateList(node.args, (arg) => this.constants.integer(this.expression(arg, 0)))
      if (node.bit === Attr.WorkgroupSize)
        while (args.length > 1 && this.facts.of(args[args.length - 1]).text === '1') args = args.slice(0, -1)
      return updateAttribute(node, args)
    })
  }

  private value(node: ast.ValueDeclaration): ast.ValueDeclaration {
    const { constants, inliner, plan } = this
    let { type, initializer } = node
    if (initializer) {
      const symbol = this.facts.declaredBy(node)
      const isConst = node.kind === 'const'
      const value = this.evaluate(initializer, this.depth, !isConst)
      const typed = constants.typed(value, symbol.type)
      if (typed && plan.steps & Step.Inlining) {
        if (isConst) inliner.offerConstant(symbol, typed)
        else if (symbol.isLocal) inliner.offerValue(symbol, typed)
      }
      const bare = isConst ? typed : constants.inferred(value, symbol.type)
      if (bare && (type === null || (plan.steps & Step.Types && !symbol.isPinned))) {
        type = null
        initializer = bare
      } else initializer = type ? constants.converted(value, symbol.type) : value
    }
    type &&= this.identifier(type, this.depth)
    const template = node.template && plan.steps & Step.Types ? withoutDefault(node.template) : node.template
    return updateValue(node, type, initializer, template)
  }

  private statement(node: ast.Statement): ast.Statement {
    switch (node.kind) {
      case 'var':
      case 'let':
      case 'const':
        return this.value(node)
      case 'assign':
        return this.assignment(node)
      case 'block':
        return this.block(node)
      case 'if':
        return this.if(node)
      case 'switch':
        return this.switch(node)
      case 'loop':
        return this.loop(node)
      case 'call': {
        const value = this.evaluate(node.value, this.depth, false)
        return value.kind === ast.SyntaxKind.Call ? { ...node, value } : invalidShader()
      }
      case 'return':
        if (!node.value) return node
        return { ...node, value: this.constants.converted(this.evaluate(node.value, this.depth, true), this.result) }
      case 'break-if':
        return { ...node, value: this.inBlindSpot(() => this.evaluate(node.value, this.depth, false)) }
      case 'discard':
        this.inliner.newStretch()
        return node
      default:
        return node
    }
  }

  private assignment(node: ast.Assignment): ast.Assignment {
    const { facts, inliner } = this
    // Whichever side a browser runs first, nothing moves past an effect in the other.
    if (node.target && facts.hasEffect(node.target)) inliner.disturb(node.target)
    const value = node.value && this.evaluate(node.value, this.depth, node.operator === Token.Equal)
    const target = node.target && this.target(node.target, this.depth)
    if (target) inliner.write(facts.rootOf(target).memory)
    return target && value
      ? this.simplifier.assignment(node, target, value)
      : updateAssignment(node, target, node.operator, value)
  }

  private enter(levels: number): void {
    this.depth += levels
    this.inliner.newStretch()
  }

  private leave(levels: number): void {
    this.depth -= levels
    this.inliner.newStretch()
  }

  private block(node: ast.Block): ast.Block {
    if (node.statements.length === 0 && node.attributes.length === 0 && !node.continuing) return node
    this.enter(DEPTH_OF_BLOCK)
    const statements = updateList(node.statements, (statement) => this.statement(statement))
    this.leave(DEPTH_OF_BLOCK)
    return updateBlock(node, statements, node.continuing && this.block(node.continuing))
  }

  private if(node: ast.If): ast.If {
    if (node.attributes.length > 0) this.inliner.newStretch()
    const condition = this.evaluate(node.condition, this.depth, false)
    this.enter(1)
    const body = this.block(node.body)
    const rest = node.otherwise
    const otherwise = rest && (rest.kind === 'if' ? this.if(rest) : this.block(rest))
    this.leave(1)
    return updateIf(node, condition, body, otherwise)
  }

  private switch(node: ast.Switch): ast.Switch {
    if (node.attributes.length > 0) this.inliner.newStretch()
    const selector = this.inBlindSpot(() => this.evaluate(node.selector, this.depth, false))
    const cases = node.cases.map((clause) => {
      const selectors = updateList(clause.selectors, (label) => label && this.label(label, selector))
      this.enter(2)
      const body = this.block(clause.body)
      this.leave(2)
      return { ...clause, selectors, body }
    })
    return { ...node, selector, cases }
  }

  private label(node: ast.Expression, selector: ast.Expression): ast.Expression {
    const label = this.expression(node, this.depth)
    return this.facts.isRuntime(selector) ? this.constants.converted(label, this.facts.typeOf(selector)) : label
  }

  private loop(node: ast.Loop): ast.Loop {
    const { inliner } = this
    inliner.newStretch()
    const initializer = node.initializer && this.statement(node.initializer)
    inliner.loops++
    inliner.newStretch()
    const condition = node.condition && this.evaluate(node.condition, this.depth, false)
    inliner.newStretch()
    const body = this.block(node.body)
    const update = node.update && this.statement(node.update)
    inliner.newStretch()
    inliner.loops--
    return updateLoop(node, initializer, condition, update, body)
  }
}

/** `var<function>` as `var`, and `var<storage, read>` as `var<storage>`. */
function withoutDefault(template: readonly ast.Expression[]): readonly ast.Expression[] | null {
  const last = template.at(-1)?.name?.text
  return last === 'function' ? null : last === 'read' ? template.slice(0, -1) : template
}
