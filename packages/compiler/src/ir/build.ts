// Short ways to make IR nodes, which work out each node's type. `builtins/make.ts` has those that need overloads.

import { NONE } from '../lists.js'
import {
  asPointer,
  asReference,
  type Constant,
  type Expression,
  ExpressionKind,
  isReference,
  makeConstant,
  makeExpression,
  makeLoad,
  makeSwizzle,
  makeUse,
  NO_SOURCE,
  type Pointer,
  type Reference,
} from './expression.js'
import { type Block, makeAssign, makeDeclare, makeStatement, type Statement, StatementKind } from './statement.js'
import type { Callee, ConstantSymbol, Variable } from './symbols.js'
import { Trait } from './traits.js'
import {
  asIndexable,
  BOOL,
  componentCount,
  I32,
  type Member,
  partCount,
  pointerTo,
  referenceTo,
  storeType,
  type Type,
  TypeKind,
  U32,
  vectorOf,
} from './types.js'
import { partValue, type Value, zeroValue } from './values.js'

export { NONE }

export function constant(type: Type, value: Value, at = NO_SOURCE, symbol: ConstantSymbol | null = null): Constant {
  return makeConstant(type, value, at, symbol)
}

export const zero = (type: Type, at = NO_SOURCE): Expression => constant(type, zeroValue(type), at)
export const u32 = (value: number): Expression => constant(U32, value)
export const i32 = (value: number): Expression => constant(I32, value)
export const bool = (value: boolean): Expression => constant(BOOL, value)

/** A scalar or vector constant with `value` in every component. */
export function filled(type: Type, value: number): Expression {
  return constant(type, type.kind === TypeKind.Scalar ? value : new Array<Value>(componentCount(type)).fill(value))
}

export function use(variable: Variable, at = NO_SOURCE): Expression {
  return makeUse(variable, at)
}

/** The value behind a reference; any other expression as it is. */
export function load(node: Expression): Expression {
  return isReference(node) ? makeLoad(node) : node
}

export const read = (variable: Variable, at = NO_SOURCE): Expression => load(use(variable, at))

export function addressOf(path: Expression, at = path.at): Pointer {
  const reference = asReference(path)
  if (reference.kind === ExpressionKind.Deref) return reference.args[0]
  const { space, element, access } = reference.type
  return makeExpression(ExpressionKind.AddressOf, pointerTo(space, element, access), null, [reference], at)
}

export function deref(path: Expression, at = path.at): Reference {
  const pointer = asPointer(path)
  if (pointer.kind === ExpressionKind.AddressOf) return pointer.args[0]
  const { space, element, access } = pointer.type
  return makeExpression(ExpressionKind.Deref, referenceTo(space, element, access), null, [pointer], at)
}

/** A part of a reference is a reference; a part of a value is a value. */
function partOf(base: Expression, part: Type): Type {
  return base.type.kind === TypeKind.Reference ? referenceTo(base.type.space, part, base.type.access) : part
}

export function index(base: Expression, position: Expression, at = base.at): Expression {
  return makeExpression(
    ExpressionKind.Index,
    partOf(base, asIndexable(storeType(base.type)).element),
    null,
    [base, position],
    at,
  )
}

export function member(base: Expression, which: Member, at = base.at, nameAt = at): Expression {
  return makeExpression(ExpressionKind.Member, partOf(base, which.type), which, [base], at, nameAt)
}

export function swizzle(base: Expression, lanes: readonly number[], at = base.at, nameAt = at): Expression {
  return makeSwizzle(partOf(base, vectorOf(storeType(base.type).scalar, lanes.length)), lanes, base, at, nameAt)
}

/** The `position`th member, element, column or component. A scalar is its own only part. */
export function part(base: Expression, position: number): Expression {
  const type = storeType(base.type)
  if (type.kind === TypeKind.Scalar) return base
  const access =
    type.kind === TypeKind.Struct
      ? member(base, type.members[position])
      : type.kind === TypeKind.Vector
        ? swizzle(base, [position])
        : index(base, i32(position))
  return base.kind === ExpressionKind.Constant
    ? constant(access.type, partValue(base.detail, type, position), base.at)
    : access
}

export function parts(base: Expression): Expression[] {
  const all: Expression[] = []
  const count = partCount(storeType(base.type))
  for (let i = 0; i < count; i++) all.push(part(base, i))
  return all
}

export function construct(type: Type, args: readonly Expression[], at = NO_SOURCE): Expression {
  return args.length === 1 && args[0].type === type
    ? args[0]
    : makeExpression(ExpressionKind.Construct, type, null, args, at)
}

export function convert(type: Type, value: Expression, at = value.at): Expression {
  return value.type === type ? value : makeExpression(ExpressionKind.Convert, type, null, [value], at)
}

export function not(condition: Expression): Expression {
  return condition.kind === ExpressionKind.Unary
    ? condition.args[0]
    : makeExpression(ExpressionKind.Unary, condition.type, '!', [condition], condition.at)
}

export function call(callee: Callee, args: readonly Expression[], at = NO_SOURCE, tokenAt = at): Expression {
  return makeExpression(ExpressionKind.Call, callee.result, callee, args, at, tokenAt)
}

export function native(
  type: Type,
  template: string,
  args: readonly Expression[] = NONE,
  at = NO_SOURCE,
  traits = Trait.None,
): Expression {
  return makeExpression(ExpressionKind.Native, type, { template, traits }, args, at)
}

export function declare(variable: Variable, value: Expression | null, at = NO_SOURCE): Statement {
  return value ? makeDeclare(variable, value, at) : makeStatement(StatementKind.Declare, variable, NONE, NONE, at)
}

export function assign(target: Expression, value: Expression, at = NO_SOURCE, operatorAt = at): Statement {
  return makeAssign(asReference(target), value, at, operatorAt)
}

export function evaluate(value: Expression, at = value.at): Statement {
  return makeStatement(StatementKind.Evaluate, null, [value], NONE, at)
}

const orNone = (body: Block): Block => (body.length > 0 ? body : NONE)

export function block(body: Block, at = NO_SOURCE): Statement {
  return makeStatement(StatementKind.Block, null, NONE, [orNone(body)], at)
}

export function when(condition: Expression, body: Block, otherwise: Block = NONE, at = NO_SOURCE): Statement {
  return makeStatement(StatementKind.If, null, [condition], [orNone(body), orNone(otherwise)], at)
}

export function loop(condition: Expression | null, body: Block, continuing: Block = NONE, at = NO_SOURCE): Statement {
  return makeStatement(StatementKind.Loop, null, condition ? [condition] : NONE, [orNone(body), orNone(continuing)], at)
}

export function jump(
  kind: StatementKind.Break | StatementKind.Continue | StatementKind.Discard,
  at = NO_SOURCE,
): Statement {
  return makeStatement(kind, null, NONE, NONE, at)
}

export function returns(value: Expression | null, at = NO_SOURCE): Statement {
  return makeStatement(StatementKind.Return, null, value ? [value] : NONE, NONE, at)
}
