// The half of `annotate.ts` that handles expressions.
import { MeaningKind, type Model } from '../check/model.js'
import { ExpressionKind } from '../ir/expression.js'
import { Trait } from '../ir/traits.js'
import { isView, Scalar, storeType, type Type, TypeKind, VOID } from '../ir/types.js'
import type { Value } from '../ir/values.js'
import * as ast from '../syntax/ast.js'
import { isShortCircuit } from '../syntax/operators.js'
import { tokenAt } from '../syntax/print-expression.js'
import { Token } from '../syntax/tokens.js'
import { updateList } from '../syntax/update.js'
import { call, operandsOf, predeclaredName, withArguments, withOperand, withOperands, withTemplate } from './build.js'
import { ExpressionFacts, type Facts, invalidShader, literalFacts } from './facts.js'
import { mergeLanes } from './lanes.js'
import { loosensWhenBaked } from './loose-types.js'
import { type Plan, Step } from './plan.js'
import type { SymbolFacts } from './symbols.js'

type Operation = ast.Call | ast.Unary | ast.Binary | ast.Index | ast.Member

export class ExpressionAnnotator {
  /** The members of each struct, by name. */
  protected readonly members = new Map<Type, ReadonlyMap<string, SymbolFacts>>()
  /** Those of all calls so far in the current function. */
  protected callTraits = Trait.None
  /** In the right side of a decided `&&` or `||`, where the checker works out no values. */
  private unevaluated = false
  /** By their text. */
  private readonly literals = new Map<string, ExpressionFacts>()
  /** By `Name.id`. All mentions of a name with no template list share their facts. */
  private readonly firstMentions: (ast.Identifier | undefined)[]

  constructor(
    protected readonly model: Model,
    protected readonly facts: Facts,
    protected readonly plan: Plan,
  ) {
    this.firstMentions = new Array(model.unit.names.length).fill(undefined)
  }

  protected expressions(nodes: readonly ast.Expression[]): readonly ast.Expression[] {
    return updateList(nodes, (node) => this.expression(node))
  }

  protected expression(node: ast.Expression): ast.Expression {
    if (node.kind === ast.SyntaxKind.Identifier) return this.identifier(node)
    const { facts, model, plan } = this
    const checked = model.values[node.id]
    if (!checked || node.kind === ast.SyntaxKind.Missing) return invalidShader()
    const type = storeType(checked.type)
    const value = checked.kind === ExpressionKind.Constant ? checked.detail : undefined
    if (node.kind === ast.SyntaxKind.Literal) return facts.set(node, this.literal(node, type, value))
    const own = new ExpressionFacts(type)
    const operation = this.operation(node, own)
    if (value !== undefined) {
      if (!this.unevaluated && isExact(facts, operation)) own.value = value
    } else if (plan.baked.size > 0 && (checked.traits & Trait.Runtime) === 0) {
      if (loosensWhenBaked(node, checked, model)) return this.converted(operation, type)
    } else if (operation.kind === ast.SyntaxKind.Call && plan.steps & Step.Expressions)
      return mergeLanes(facts, operation, true)
    return operation
  }

  private literal({ start, end }: ast.Literal, type: Type, value: Value | undefined): ExpressionFacts {
    const text = this.model.unit.source.slice(start, end)
    let known = this.literals.get(text)
    if (known) return known
    // Browsers round to f16 in different directions.
    const isAgreed = type.scalar !== Scalar.F16 || Number(text.slice(0, -1)) === value
    this.literals.set(text, (known = literalFacts(text, type, isAgreed ? value : undefined)))
    return known
  }

  private converted(node: Operation, type: Type): ast.Call {
    const callee = predeclaredName(this.facts, type.name, tokenAt(node), type)
    this.facts.conversions.add(callee)
    return call(this.facts, callee, [node], type)
  }

  private operation(node: Operation, own: ExpressionFacts): Operation {
    const { facts } = this
    if (node.kind === ast.SyntaxKind.Call) {
      const callee = this.identifier(node.left)
      this.callTraits |= facts.of(callee).traits
      return withArguments(facts, node, callee, this.expressions(node.list), own)
    }
    const left = this.expression(node.left)
    switch (node.kind) {
      case ast.SyntaxKind.Unary:
        if (node.token === Token.And) facts.rootOf(left).writes++
        return withOperand(facts, node, left, own)
      case ast.SyntaxKind.Index:
        own.enclosesBase = node.left.start > node.start
        return withOperands(facts, node, left, this.expression(node.right), own)
      case ast.SyntaxKind.Member: {
        const type = facts.typeOf(left)
        const base = isView(type) ? type.element : type
        if (base.kind === TypeKind.Struct) own.symbol = this.members.get(base)?.get(node.name.text) ?? null
        return withOperand(facts, node, left, own)
      }
      default: {
        const { unevaluated } = this
        if (isShortCircuit(node.token) && !facts.isRuntime(left)) this.unevaluated = true
        const right = this.expression(node.right)
        this.unevaluated = unevaluated
        return withOperands(facts, node, left, right, own)
      }
    }
  }

  protected identifier(node: ast.Identifier): ast.Identifier {
    const { facts, model } = this
    const symbol = facts.symbolNamed(node.name.id)
    if (symbol) symbol.sourceUses++
    if (node.list === null) {
      const first = (this.firstMentions[node.name.id] ??= node)
      if (first !== node) return facts.set(node, facts.of(first))
    }
    if (symbol) {
      const own = new ExpressionFacts(symbol.type)
      own.symbol = symbol
      own.value = symbol.value
      return facts.add(node, own)
    }
    const meaning = model.meaningOf(node.name) ?? invalidShader()
    const type = meaning.kind === MeaningKind.Type ? meaning.value : (node.list && model.types[node.id]) || VOID
    const own = new ExpressionFacts(type)
    if (meaning.kind === MeaningKind.Builtin) own.builtin = meaning.value
    return withTemplate(facts, node, node.list && this.expressions(node.list), own)
  }
}

/** Whether the specification and IEEE 754 leave a constant operation just one result. */
function isExact(facts: Facts, node: Operation): boolean {
  const type = facts.typeOf(node)
  let scalars = type.scalar
  let hasMatrix = false
  for (const operand of operandsOf(node)) {
    const given = facts.of(operand)
    if (given.value === undefined) return false
    scalars |= given.type.scalar
    hasMatrix ||= given.type.kind === TypeKind.Matrix
  }
  if (scalars & Scalar.F16 || type.kind === TypeKind.Struct) return false
  if ((scalars & Scalar.Float) === 0) return true
  if (node.kind === ast.SyntaxKind.Binary) return node.token !== Token.Percent && !hasMatrix
  return node.kind !== ast.SyntaxKind.Call || (facts.isConstructor(node) && (type.scalar & Scalar.Float) !== 0)
}
