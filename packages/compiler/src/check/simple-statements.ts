import { fail, problem } from '../diagnostics/problem.js'
import { required } from '../invariant.js'
import * as build from '../ir/build.js'
import { type Expression, ExpressionKind, isPointer, isReference, type Reference, rootOf } from '../ir/expression.js'
import { makeStatement, type Statement, StatementKind } from '../ir/statement.js'
import { Variable, VariableKind } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { Holds, I32, isConstructible, isHandle, TypeKind, U32 } from '../ir/types.js'
import type * as ast from '../syntax/ast.js'
import { Token } from '../syntax/tokens.js'
import { loaded, noteWrite } from './accesses.js'
import { checkTarget } from './assignment-targets.js'
import { coerce, concrete, isConstant } from './coerce.js'
import type { Context } from './context.js'
import { checkConst, checkInitializer, checkMemory } from './declarations.js'
import { applyBinary, binaryOperatorOf, checkValue } from './expressions.js'
import { introduceLocal } from './lookup.js'
import { requireNameable } from './memory-rules.js'
import { MeaningKind } from './model.js'

export function checkLocal(context: Context, node: ast.ValueDeclaration): Statement | null {
  const { id, text } = node.name
  introduceLocal(context, node)
  if (node.kind === 'const') {
    context.meanings[id] = { kind: MeaningKind.Constant, value: checkConst(context, node) }
    return null
  }
  const { type, value } = checkInitializer(context, node)
  let variable: Variable
  if (node.kind === 'var') {
    checkMemory(context, node, type, 'function')
    variable = new Variable(VariableKind.Var, text, node.at, type)
  } else {
    requireNameable(type, "held by a 'let'", node.at)
    const root = value && (isPointer(value) || isHandle(type)) ? rootOf(value) : undefined
    const traits = value ? foldabilityOf(value) : Trait.None
    variable = new Variable(VariableKind.Let, text, node.at, type, root || traits ? { root, traits } : undefined)
  }
  context.meanings[id] = { kind: MeaningKind.Variable, value: variable }
  return build.declare(variable, value ?? build.zero(type), node.start)
}

/** The trait that leads constant propagation to the uses of a `let` with this value. */
function foldabilityOf({ type, traits }: Expression): Trait {
  if (type.kind !== TypeKind.Scalar) return Trait.None
  if ((traits & Trait.Runtime) === 0 || traits & Trait.Foldable) return Trait.Foldable
  return traits & (Trait.Local | Trait.FollowsLocal) ? Trait.FollowsLocal : Trait.None
}

export function checkAssignment(context: Context, node: ast.Assignment): Statement | null {
  if (node.target === null) {
    const value = checkValue(context, required(node.value))
    return isConstant(value) ? null : build.evaluate(concrete(context, value), node.start)
  }
  const target = requireAssignable(checkTarget(context, node.target), node.target)
  noteWrite(context, target)
  const stored = target.type.element
  if (node.value && node.operator === Token.Equal)
    return build.assign(
      target,
      coerce(context, checkValue(context, node.value), stored, node.value),
      node.start,
      node.operatorAt,
    )

  if (!node.value && stored !== I32 && stored !== U32)
    fail(node.target, 'type-mismatch', "i32' or 'u32", stored.name, "'++' and '--' take integers; write '+= 1'")
  const operator = node.value ? node.operator : node.operator === Token.PlusPlus ? Token.Plus : Token.Minus
  const operand = node.value ? checkValue(context, node.value) : build.constant(stored, 1, node.operatorAt)
  const result = coerce(
    context,
    applyBinary(context, operator, loaded(context, target, node.target), operand, node),
    stored,
    node,
  )
  return makeStatement(
    StatementKind.Assign,
    binaryOperatorOf(operator),
    [target, required(result.args[1])],
    build.NONE,
    node.start,
    node.operatorAt,
  )
}

function requireAssignable(target: Expression, node: ast.Expression): Reference {
  if (isPointer(target)) fail(node, 'not-assignable', 'a pointer', "write through it with '*'")
  if (!isReference(target)) {
    let base: Expression = target
    while (
      base.kind === ExpressionKind.Index ||
      base.kind === ExpressionKind.Member ||
      base.kind === ExpressionKind.Swizzle
    )
      base = base.args[0]
    if (base.kind !== ExpressionKind.Variable)
      fail(node, 'not-assignable', base.kind === ExpressionKind.Constant ? 'a constant' : 'a computed value')
    const { name, kind, at } = base.detail
    const what =
      kind === VariableKind.Let ? "declared with 'let'" : kind === VariableKind.Parameter ? 'a parameter' : 'immutable'
    throw problem(node, 'not-assignable', `'${name}', which is ${what}`).note("only a 'var' can change", at)
  }
  const { type } = target
  if (type.access === 'read')
    fail(
      node,
      'not-assignable',
      `read-only ${type.space} memory`,
      type.space === 'storage' ? "declare it 'var<storage, read_write>'" : undefined,
    )
  if (!isConstructible(type.element))
    fail(
      node,
      'not-assignable',
      `a whole '${type.element.name}'`,
      type.element.holds & Holds.Atomic ? "write an atomic with 'atomicStore(&..., value)'" : undefined,
    )
  if (
    target.kind === ExpressionKind.Swizzle &&
    target.detail.length > 1 &&
    new Set(target.detail).size < target.detail.length
  )
    fail(node, 'not-assignable', 'a swizzle that names a component twice')
  return target
}
