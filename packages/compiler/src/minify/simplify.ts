// Rewrites one expression or assignment, whose parts are done, as a shorter one of the same type and value.
//
//   vec3<f32>(q)     ->   vec3f(q)
//   v * vec3(s)      ->   v * s
//   i = i + 1        ->   i++
import { isAbstract } from '../ir/conversion.js'
import { isScalarOrVector, Scalar, type Type, TypeKind, VOID } from '../ir/types.js'
import * as ast from '../syntax/ast.js'
import { isArithmetic, isCompoundable, isUnary } from '../syntax/operators.js'
import { Token } from '../syntax/tokens.js'
import { updateAssignment } from '../syntax/update.js'
import { binary, literal, predeclaredName, withArguments, withOperand, withOperands, withTemplate } from './build.js'
import { Constants } from './constants.js'
import { type Facts, literalFacts } from './facts.js'
import { mergeLanes, shortenSwizzle } from './lanes.js'
import { generatorName, shortTypeName } from './literals.js'
import { Step } from './plan.js'

/** The right operand with which an integer operator gives back its left one. */
const NEUTRAL: Partial<Record<Token, number>> = {
  [Token.Plus]: 0,
  [Token.Minus]: 0,
  [Token.Or]: 0,
  [Token.Xor]: 0,
  [Token.ShiftLeft]: 0,
  [Token.ShiftRight]: 0,
  [Token.Star]: 1,
  [Token.Slash]: 1,
}

/** `(&a).b` and `(&a)[i]` need no pointer. */
export const withoutAddress = (base: ast.Expression): ast.Expression => (isUnary(base, Token.And) ? base.left : base)

export class Simplifier {
  readonly constants: Constants
  private readonly types: boolean
  private readonly expressions: boolean

  constructor(
    private readonly facts: Facts,
    steps: Step,
    mayNameTypes: boolean,
  ) {
    this.constants = new Constants(facts, (steps & Step.Constants) !== 0, mayNameTypes)
    this.types = (steps & Step.Types) !== 0 && mayNameTypes
    this.expressions = (steps & Step.Expressions) !== 0
  }

  /** For a predeclared name with template arguments. */
  template(node: ast.Identifier, args: readonly ast.Expression[]): ast.Identifier {
    const { facts } = this
    const isCounted = node.name.text === 'array' && args.length === 2
    const list = isCounted ? [args[0], this.constants.integer(args[1])] : args
    return this.shortType(facts.typeOf(node), node.start) ?? withTemplate(facts, node, list)
  }

  private shortType(type: Type, at: number): ast.Identifier | undefined {
    const name = this.types && type.id > 0 && !isAbstract(type) ? shortTypeName(type) : undefined
    return name === undefined ? undefined : predeclaredName(this.facts, name, at, type)
  }

  unary(node: ast.Unary, operand: ast.Expression): ast.Expression {
    if (node.token === Token.Star && isUnary(operand, Token.And)) return operand.left
    if (node.token === Token.And && isUnary(operand, Token.Star)) return operand.left
    return withOperand(this.facts, node, operand)
  }

  index(node: ast.Index, base: ast.Expression, index: ast.Expression): ast.Expression {
    return withOperands(this.facts, node, withoutAddress(base), this.constants.integer(index))
  }

  member(node: ast.Member, base: ast.Expression): ast.Expression {
    const member = withOperand(this.facts, node, withoutAddress(base))
    return this.expressions ? shortenSwizzle(this.facts, member) : member
  }

  call(given: ast.Call): ast.Expression {
    const { facts } = this
    if (!this.expressions || !facts.isRuntime(given)) return this.respelt(given)
    const { left, list } = given
    const isCast = facts.isConstructor(given) || facts.of(left).builtin?.name === 'bitcast'
    if (isCast && list.length === 1 && facts.typeOf(list[0]) === facts.typeOf(given)) return list[0]
    const merged = mergeLanes(facts, given, false)
    return merged.kind === ast.SyntaxKind.Call ? this.respelt(merged) : shortenSwizzle(facts, merged)
  }

  /** The call with its constant arguments, and the type that it constructs, spelt as briefly as can be. */
  private respelt(node: ast.Call): ast.Call {
    const { facts } = this
    const type = facts.typeOf(node)
    const constructs = facts.isConstructor(node)
    const { start } = node.left
    let callee = node.left
    if (constructs && facts.typeOf(callee) === VOID) callee = this.shortType(type, start) ?? callee
    const args = this.constants.arguments(callee, node.list, type)
    const mayInfer = constructs && this.types && facts.of(callee).symbol === null
    if (mayInfer && this.infers(type, args) && !facts.conversions.has(callee))
      callee = predeclaredName(facts, generatorName(type), start, type.id > 0 ? type : VOID)
    return withArguments(facts, node, callee, args)
  }

  /** Whether a constructor would infer this type from these arguments. */
  private infers(type: Type, args: readonly ast.Expression[]): boolean {
    if (type.kind === TypeKind.Scalar || type.kind === TypeKind.Struct || isAbstract(type)) return false
    return args.some((arg) => {
      const given = this.facts.typeOf(arg)
      return type.kind === TypeKind.Array ? given === type.element : given.scalar === type.scalar
    })
  }

  binary(node: ast.Binary, givenLeft: ast.Expression, givenRight: ast.Expression): ast.Expression {
    const { facts } = this
    const { token } = node
    const type = facts.typeOf(node)
    let left = givenLeft
    let right = givenRight
    if (this.expressions && (facts.isRuntime(left) || facts.isRuntime(right))) {
      if (type.scalar & Scalar.Int) {
        const commutes = token === Token.Plus || token === Token.Star
        if (facts.typeOf(left) === type && this.isNumber(right, NEUTRAL[token])) return left
        if (facts.typeOf(right) === type && commutes && this.isNumber(left, NEUTRAL[token])) return right
      }
      if (isArithmetic(token)) {
        if (isConcreteVector(facts.typeOf(left))) right = this.unsplat(right)
        if (isConcreteVector(facts.typeOf(right))) left = this.unsplat(left)
      }
      const positive = token === Token.Plus && this.negated(right)
      if (positive)
        return this.binary(binary(facts, left, Token.Minus, positive, type, node.operatorAt), left, positive)
    }
    const operands = this.constants.operands(left, token, right)
    return withOperands(facts, node, operands?.[0] ?? left, operands?.[1] ?? right)
  }

  private isNumber(node: ast.Expression, number: number | undefined): boolean {
    const { value, type } = this.facts.of(node)
    return value !== undefined && type.kind === TypeKind.Scalar && Number(value) === number
  }

  /** The `s` of `vec3(s)`, which arithmetic with a vector repeats by itself. */
  private unsplat(node: ast.Expression): ast.Expression {
    const { facts } = this
    if (node.list?.length !== 1 || !facts.isConstructor(node) || facts.typeOf(node).kind !== TypeKind.Vector)
      return node
    return facts.typeOf(node.list[0]).kind === TypeKind.Scalar ? node.list[0] : node
  }

  /** The `x` of `-x`, where adding the one is just subtracting the other. */
  private negated(node: ast.Expression): ast.Expression | undefined {
    const { facts } = this
    if (isUnary(node, Token.Minus) && facts.isRuntime(node)) return node.left
    const { text, type, value } = facts.of(node)
    if (!text.startsWith('-') || (type.scalar & Scalar.Float) === 0) return undefined
    return literal(facts, literalFacts(text.slice(1), type, -Number(value)), node.start)
  }

  assignment(node: ast.Assignment, target: ast.Expression, given: ast.Expression): ast.Assignment {
    const type = this.facts.typeOf(target)
    let { operator } = node
    let value: ast.Expression
    if (operator !== Token.Equal) value = this.constants.operands(target, operator, given)?.[1] ?? given
    else if (this.expressions && given.kind === ast.SyntaxKind.Binary && this.updates(target, given)) {
      operator = given.token
      value = given.right
    } else value = this.constants.converted(given, type)

    const steps =
      this.expressions && type.kind === TypeKind.Scalar && type.scalar & Scalar.Int && this.isNumber(value, 1)
    if (steps && operator === Token.Plus) return updateAssignment(node, target, Token.PlusPlus, null)
    if (steps && operator === Token.Minus) return updateAssignment(node, target, Token.MinusMinus, null)
    return updateAssignment(node, target, operator, value)
  }

  /** Whether `target = value` can be a compound assignment. */
  private updates(target: ast.Expression, value: ast.Binary): boolean {
    const { facts } = this
    if (!isCompoundable(value.token) || facts.hasEffect(value)) return false
    return isScalarOrVector(facts.typeOf(target)) && facts.areSame(target, value.left)
  }
}

const isConcreteVector = (type: Type): boolean => type.kind === TypeKind.Vector && !isAbstract(type)
