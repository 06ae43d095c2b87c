import { type Meaning, MeaningKind, type Model } from '../check/model.js'
import { type Expression, ExpressionKind } from '../ir/expression.js'
import { Trait } from '../ir/traits.js'
import { isView, Scalar, storeType, type Type, TypeKind, VOID } from '../ir/types.js'
import * as ast from '../syntax/ast.js'
import { OPERATOR_TEXT, Token } from '../syntax/tokens.js'
import { mergeLanes } from './lanes.js'
import { loosensWhenBaked } from './loose-types.js'
import { type Plan, Step } from './plan.js'
import { callTerm, type Entity, Form, rootEntity, Term, word } from './tree.js'

const OPERATORS: Partial<Record<Token, string>> = { ...OPERATOR_TEXT, [Token.Bang]: '!', [Token.Tilde]: '~' }

/** Turns expressions into terms, and counts the uses of each entity. */
export class TermReader {
  /** By `Name.id`. */
  protected readonly entities: (Entity | undefined)[]
  protected readonly fields = new Map<Type, ReadonlyMap<string, Entity>>()
  /** Those of all calls read so far in the current function. */
  protected callTraits = Trait.None
  /** In the right side of a decided `&&` or `||`, where the checker works out no values. */
  private unevaluated = false

  constructor(
    protected readonly model: Model,
    protected readonly plan: Plan,
  ) {
    this.entities = new Array<undefined>(model.unit.names.length).fill(undefined)
  }

  protected terms(nodes: readonly ast.Expression[] | null): Term[] {
    if (nodes === null || nodes.length === 0) return []
    const terms = [this.term(nodes[0])]
    for (let i = 1; i < nodes.length; i++) terms.push(this.term(nodes[i]))
    return terms
  }

  protected term(node: ast.Expression): Term {
    if (node.kind === ast.SyntaxKind.Identifier) return this.identifier(node)
    if (node.kind === ast.SyntaxKind.Missing) throw new Error('only a valid shader is minified')
    const checked = this.model.values[node.id] as Expression
    const type = storeType(checked.type)
    if (node.kind === ast.SyntaxKind.Literal) {
      const literal = new Term(Form.Literal, type, node.start, this.model.unit.source.slice(node.start, node.end))
      // Browsers round to f16 in different directions.
      if (type.scalar !== Scalar.F16 || Number(literal.text.slice(0, -1)) === checked.detail)
        literal.value = checked.detail as number
      return literal
    }
    const term = this.operation(node, type)
    if (checked.kind === ExpressionKind.Constant) {
      if (!this.unevaluated && isExact(term)) term.value = checked.detail
    } else if (this.plan.baked.size > 0 && (checked.traits & Trait.Runtime) === 0)
      return loosensWhenBaked(node, checked, this.model) ? callTerm(word(type.name, term.at, type), type, [term]) : term
    else if (term.form === Form.Call && this.plan.steps & Step.Expressions) return mergeLanes(term, true)
    return term
  }

  private operation(node: Exclude<ast.Expression, ast.Identifier | ast.Literal | ast.Missing>, type: Type): Term {
    const left = this.term(node.left)
    const { start } = node
    switch (node.kind) {
      case ast.SyntaxKind.Call:
        this.callTraits |= left.traits
        return callTerm(left, type, this.terms(node.list))
      case ast.SyntaxKind.Unary:
        if (node.token === Token.And) rootEntity(left).writes++
        return new Term(Form.Unary, type, start, OPERATORS[node.token] as string, [left]).measured()
      case ast.SyntaxKind.Index: {
        const index = new Term(Form.Index, type, start, '', [left, this.term(node.right)])
        index.enclosesBase = node.left.start > start
        return index.measured()
      }
      case ast.SyntaxKind.Member: {
        const { text } = node.name
        const base = isView(left.type) ? left.type.element : left.type
        const member = new Term(Form.Member, type, node.end - text.length, text, [left])
        if (base.kind === TypeKind.Struct) member.entity = this.fields.get(base)?.get(text) ?? null
        return member.measured()
      }
      default: {
        const { unevaluated } = this
        if (node.token >= Token.AndAnd && (left.traits & Trait.Runtime) === 0) this.unevaluated = true
        const right = this.term(node.right)
        this.unevaluated = unevaluated
        return new Term(Form.Binary, type, node.operatorAt, OPERATORS[node.token] as string, [left, right]).measured()
      }
    }
  }

  private identifier(node: ast.Identifier): Term {
    const { id, text } = node.name
    const entity = this.entities[id]
    if (entity) {
      entity.sourceUses++
      const name = new Term(Form.Name, entity.type, node.start, '')
      name.entity = entity
      name.value = entity.value
      return name.measured()
    }
    const meaning = this.model.meanings[id] as Meaning
    const type = meaning.kind === MeaningKind.Type ? meaning.value : (node.list && this.model.types[node.id]) || VOID
    const predeclared = new Term(Form.Word, type, node.start, text, this.terms(node.list))
    if (meaning.kind === MeaningKind.Builtin) predeclared.builtin = meaning.value
    return predeclared.measured()
  }
}

/** Whether the specification and IEEE 754 leave a constant operation just one result. */
function isExact({ form, type, text, head, args }: Term): boolean {
  let scalars = Scalar.None
  for (let i = 0; i < args.length; i++) {
    const arg = args[i]
    if (arg.value === undefined) return false
    scalars |= arg.type.scalar
  }
  if ((scalars | type.scalar) & Scalar.F16 || type.kind === TypeKind.Struct) return false
  if (((scalars | type.scalar) & Scalar.Float) === 0) return true
  if (form === Form.Binary)
    return text !== '%' && args[0].type.kind !== TypeKind.Matrix && args[1].type.kind !== TypeKind.Matrix
  return head === null || (head.builtin === null && (type.scalar & Scalar.Float) !== 0)
}
