// An expression of the syntax tree in; typed IR out, with its constant parts folded.

import { binaryOverloads, unaryOverloads } from '../builtins/operators.js'
import { LIMITS } from '../diagnostics/limits.js'
import { fail, type Place, problem } from '../diagnostics/problem.js'
import { required } from '../invariant.js'
import * as build from '../ir/build.js'
import {
  type BinaryOperator,
  type Expression,
  ExpressionKind,
  makeExpression,
  type UnaryOperator,
} from '../ir/expression.js'
import { storeType, TypeKind, VOID } from '../ir/types.js'
import * as ast from '../syntax/ast.js'
import { OPERATOR_TEXT, Token } from '../syntax/tokens.js'
import { loaded, noteUse } from './accesses.js'
import { applyCall } from './calls.js'
import { coerce, isConstant, settle } from './coerce.js'
import { applyIndex, checkMember, indexable } from './composites.js'
import { type Context, FOLLOW_ON } from './context.js'
import { checkLiteral } from './literals.js'
import { meaningOf, rejectTemplate, wrongKind } from './lookup.js'
import { MeaningKind } from './model.js'

/** Checks an expression, and reads it if it names memory. */
export function checkValue(context: Context, node: ast.Expression): Expression {
  return loaded(context, checkExpression(context, node), node)
}

/** Checks an expression, which may turn out to be a reference. */
export function checkExpression(context: Context, node: ast.Expression): Expression {
  if (node.kind === ast.SyntaxKind.Identifier) return context.noted(node, checkName(context, node))
  if (node.kind === ast.SyntaxKind.Literal) return context.noted(node, checkLiteral(context, node))
  descend(context, node)
  let checked: Expression
  switch (node.kind) {
    case ast.SyntaxKind.Member:
      checked = checkMember(context, checkExpression(context, node.left), node)
      break
    case ast.SyntaxKind.Index:
      checked = checkIndex(context, checkExpression(context, node.left), node)
      break
    case ast.SyntaxKind.Binary:
      checked = checkBinary(context, node)
      break
    case ast.SyntaxKind.Unary:
      checked = checkUnary(context, node)
      break
    case ast.SyntaxKind.Missing:
      throw FOLLOW_ON
    default:
      checked = checkCall(context, node, false)
      if (checked.type === VOID) fail(node, 'no-value', node.left.name.text)
  }
  context.expressionDepth--
  return context.noted(node, checked)
}

export function descend(context: Context, place: Place): void {
  if (++context.expressionDepth > LIMITS.expressionDepth)
    fail(place, 'limit-exceeded', 'the depth of this expression', LIMITS.expressionDepth)
}

export function checkCall(context: Context, node: ast.Call, asStatement: boolean): Expression {
  const meaning = meaningOf(context, node.left, 'callee')
  const { list } = node
  const args = new Array<Expression>(list.length)
  for (let i = 0; i < list.length; i++) args[i] = checkValue(context, list[i])
  return applyCall(context, meaning, args, node, asStatement)
}

export function checkIndex(context: Context, operand: Expression, node: ast.Index): Expression {
  const base = indexable(operand, node)
  return applyIndex(context, base, checkValue(context, node.right), node)
}

function checkName(context: Context, node: ast.Identifier): Expression {
  const meaning = meaningOf(context, node, 'value')
  if (meaning.kind !== MeaningKind.Variable && meaning.kind !== MeaningKind.Constant)
    return wrongKind(node, meaning, 'a value')
  rejectTemplate(node)
  if (context.skipped.length > 0) rejectSkipped(context, node)
  if (meaning.kind === MeaningKind.Constant)
    return build.constant(meaning.value.type, meaning.value.detail, node.start, meaning.value.symbol)
  if (node.name.depth === 0) noteUse(context, meaning.value)
  return build.use(meaning.value, node.start)
}

/** `continuing` may not use a declaration that a `continue` jumps over. */
function rejectSkipped({ skipped }: Context, node: ast.Identifier): void {
  const { name } = node
  for (const { start, end } of skipped)
    if (name.start > start && name.start < end)
      throw problem(start, 'skipped-declaration', name.text).note('declared here', name.start).note('used here', node)
}

function checkUnary(context: Context, node: ast.Unary): Expression {
  if (node.token === Token.And) return addressOf(checkExpression(context, node.left), node)
  const operand = checkValue(context, node.left)
  if (node.token === Token.Star)
    return operand.type.kind === TypeKind.Pointer
      ? build.deref(operand, node.start)
      : fail(node, 'not-a-pointer', operand.type.name)

  const operator: UnaryOperator = node.token === Token.Minus ? '-' : node.token === Token.Bang ? '!' : '~'
  const overloads = unaryOverloads(operator)
  const args = [operand] as const
  const signature =
    overloads.resolve(args, isConstant(operand)) ??
    fail(node, 'no-matching-overload', operator + operand.type.name, overloads.describe(`operator ${operator} `, args))
  return settle(context, makeExpression(ExpressionKind.Unary, signature.result, operator, args, node.start))
}

function addressOf(operand: Expression, node: ast.Unary): Expression {
  if (operand.type.kind !== TypeKind.Reference)
    fail(node, 'not-addressable', `a value of type '${operand.type.name}'; only a 'var' and its parts have addresses`)
  const isComponent =
    (operand.kind === ExpressionKind.Swizzle || operand.kind === ExpressionKind.Index) &&
    storeType(operand.args[0].type).kind === TypeKind.Vector
  if (isComponent) fail(node, 'not-addressable', "a vector's component")
  return build.addressOf(operand, node.start)
}

function checkBinary(context: Context, node: ast.Binary): Expression {
  const left = checkValue(context, node.left)
  const { unevaluated } = context
  const decided = node.token >= Token.AndAnd && isConstant(left) && left.detail === (node.token === Token.OrOr)
  if (decided) context.unevaluated = true
  const right = checkValue(context, node.right)
  context.unevaluated = unevaluated
  return applyBinary(context, node.token, left, right, node)
}

export function applyBinary(
  context: Context,
  token: Token,
  left: Expression,
  right: Expression,
  place: ast.Binary | ast.Assignment,
): Expression {
  const operator = binaryOperatorOf(token)
  const overloads = binaryOverloads(operator)
  const args: [Expression, Expression] = [left, right]
  const { parameters, result } =
    overloads.resolve(args, isConstant(left) && isConstant(right)) ??
    fail(
      place,
      'no-matching-overload',
      `${left.type.name} ${operator} ${right.type.name}`,
      overloads.describe(`operator ${operator} `, args),
    )
  if (isConstant(left)) args[0] = coerce(context, left, parameters[0])
  if (isConstant(right)) args[1] = coerce(context, right, parameters[1])
  const made = makeExpression(ExpressionKind.Binary, result, operator, args, place.start, place.operatorAt)
  return isConstant(right) ? settle(context, made) : made
}

export const binaryOperatorOf = (token: Token): BinaryOperator => required(OPERATOR_TEXT[token])
