// The IR's expressions: typed trees in which every load, conversion and address is spelt out.

import { unreachable } from '../invariant.js'
import { NONE } from '../lists.js'
import type { Builtin } from './builtin.js'
import { isPortable } from './portable.js'
import type { Callee, ConstantSymbol, Variable } from './symbols.js'
import { Trait } from './traits.js'
import {
  asView,
  isAggregate,
  isRuntimeSized,
  type Member,
  type PointerType,
  type ReferenceType,
  Scalar,
  type Type,
  TypeKind,
} from './types.js'
import { asNumber, type Value } from './values.js'

// biome-ignore format: one row
export const enum ExpressionKind { Constant, Variable, Load, AddressOf, Deref, Index, Member, Swizzle, Unary, Binary, Construct, Convert, Call, Builtin, Native }

export type UnaryOperator = '-' | '!' | '~'
export type BinaryOperator =
  '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '<<' | '>>' | '<' | '>' | '<=' | '>=' | '==' | '!=' | '&&' | '||'

/** Target code with `$0`, `$1`, ... for its operands and `$T` for its type. */
export interface NativeCode {
  readonly template: string
  readonly traits: Trait
}

/** Every expression has this one shape, so that a walk needs no case for each kind. */
interface Node<Kind extends ExpressionKind, Detail, Args, Result extends Type = Type> {
  readonly kind: Kind
  readonly type: Result
  readonly detail: Detail
  /** The operands, in evaluation order. */
  readonly args: Readonly<Args>
  /** The offset in the source, or `NO_SOURCE`. */
  readonly at: number
  /** For maps: where its operator or its member's name stands, if it has one, and else `at`. */
  readonly tokenAt: number
  /** For a constant that is all of a `const`. What is folded from it has none. */
  readonly symbol: ConstantSymbol | null
  readonly traits: Trait
}

export const NO_SOURCE = -1

export interface Constant extends Node<ExpressionKind.Constant, Value, []> {}
export interface VariableUse extends Node<ExpressionKind.Variable, Variable, []> {}
export interface Load extends Node<ExpressionKind.Load, null, [source: Reference]> {}
export interface AddressOf extends Node<ExpressionKind.AddressOf, null, [reference: Reference], PointerType> {}
export interface Deref extends Node<ExpressionKind.Deref, null, [pointer: Pointer], ReferenceType> {}
export interface Index extends Node<ExpressionKind.Index, null, [base: Expression, index: Expression]> {}
export interface MemberAccess extends Node<ExpressionKind.Member, Member, [struct: Expression]> {}
/** One lane of a reference is a reference; so are several, as the target of an assignment. */
export interface Swizzle extends Node<ExpressionKind.Swizzle, readonly number[], [vector: Expression]> {}
export interface Unary extends Node<ExpressionKind.Unary, UnaryOperator, [operand: Expression]> {}
export interface Binary extends Node<ExpressionKind.Binary, BinaryOperator, [left: Expression, right: Expression]> {}
/** Joins parts, or repeats one scalar. */
export interface Construct extends Node<ExpressionKind.Construct, null, Expression[]> {}
/** Changes the scalar type. */
export interface Convert extends Node<ExpressionKind.Convert, null, [value: Expression]> {}
export interface Call extends Node<ExpressionKind.Call, Callee, Expression[]> {}
export interface BuiltinCall extends Node<ExpressionKind.Builtin, Builtin, Expression[]> {}
export interface Native extends Node<ExpressionKind.Native, NativeCode, Expression[]> {}

export type Construction = Construct | Convert

export type Expression =
  | Constant
  | VariableUse
  | Load
  | AddressOf
  | Deref
  | Index
  | MemberAccess
  | Swizzle
  | Unary
  | Binary
  | Construction
  | Call
  | BuiltinCall
  | Native

/** An expression that names memory. */
export type Reference = Expression & { readonly type: ReferenceType }
export type Pointer = Expression & { readonly type: PointerType }

export interface ShortCircuit extends Binary {
  readonly detail: '&&' | '||'
}

type ExpressionOf<Kind extends ExpressionKind> = Extract<Expression, { readonly kind: Kind }>

/** Makes an expression of any kind. Only this file makes them, so that their traits are right. */
export function makeExpression<Kind extends ExpressionKind>(
  kind: Kind,
  type: ExpressionOf<Kind>['type'],
  detail: ExpressionOf<Kind>['detail'],
  args: ExpressionOf<Kind>['args'],
  at: number,
  tokenAt?: number,
): ExpressionOf<Kind>
export function makeExpression(
  kind: ExpressionKind,
  type: Type,
  detail: Expression['detail'],
  args: readonly Expression[],
  at: number,
  tokenAt = at,
): Expression {
  const fields = { kind, type, detail, args, at, tokenAt, symbol: null, traits: Trait.None }
  // The signature above has tied the fields to the kind.
  const node = fields as Expression
  let traits = ownTraits(node)
  for (let i = 0; i < args.length; i++) traits |= args[i].traits
  fields.traits = traits
  return node
}

// Most nodes are of the next four sorts, whose traits take no search by kind.

export function makeConstant(type: Type, detail: Value, at: number, symbol: ConstantSymbol | null): Constant {
  const traits = traitsOfValue(type)
  return { kind: ExpressionKind.Constant, type, detail, args: NONE, at, tokenAt: at, symbol, traits }
}

export function makeUse(detail: Variable, at: number): VariableUse {
  const { useType: type, traits } = detail
  return { kind: ExpressionKind.Variable, type, detail, args: NONE, at, tokenAt: at, symbol: null, traits }
}

export function makeLoad(source: Reference): Load {
  const { type, at, tokenAt } = source
  const traits = source.traits | traitsOfLoad(type)
  return {
    kind: ExpressionKind.Load,
    type: type.element,
    detail: null,
    args: [source],
    at,
    tokenAt,
    symbol: null,
    traits,
  }
}

export function makeSwizzle(
  type: Type,
  detail: Swizzle['detail'],
  base: Expression,
  at: number,
  tokenAt: number,
): Swizzle {
  return { kind: ExpressionKind.Swizzle, type, detail, args: [base], at, tokenAt, symbol: null, traits: base.traits }
}

/** The same operation on other operands. */
export function withArgs<Old extends Expression>(
  node: Old,
  args: NoInfer<Old['args']>,
  type: Type = node.type,
): Expression {
  return makeExpression<ExpressionKind>(node.kind, type, node.detail, args, node.at, node.tokenAt)
}

export const isReference = (node: Expression): node is Reference => node.type.kind === TypeKind.Reference
export const isPointer = (node: Expression): node is Pointer => node.type.kind === TypeKind.Pointer

export const isShortCircuit = (node: Expression): node is ShortCircuit =>
  node.kind === ExpressionKind.Binary && (node.detail === '&&' || node.detail === '||')

function ownTraits(node: Expression): Trait {
  switch (node.kind) {
    case ExpressionKind.Variable:
      return node.detail.traits
    case ExpressionKind.Constant:
    case ExpressionKind.Construct:
      return traitsOfValue(node.type)
    case ExpressionKind.Load:
      return traitsOfLoad(node.args[0].type)
    case ExpressionKind.AddressOf:
      return Trait.Alias
    case ExpressionKind.Index: {
      const base = node.args[0].type
      const runtimeSized = base.kind === TypeKind.Reference && isRuntimeSized(base.element)
      return node.args[1].kind !== ExpressionKind.Constant || runtimeSized ? Trait.DynamicIndex : Trait.None
    }
    case ExpressionKind.Unary:
      return node.type.scalar === Scalar.I32 && node.detail === '-' ? Trait.FragileOperator : Trait.None
    case ExpressionKind.Binary:
      if (node.args[0].kind === ExpressionKind.Constant && isShortCircuit(node)) return Trait.Foldable
      return isFragile(node.detail, node.type.scalar) ? Trait.FragileOperator : Trait.None
    case ExpressionKind.Convert:
      return node.type.scalar & Scalar.ConcreteInt && node.args[0].type.scalar & Scalar.Float
        ? Trait.FragileOperator
        : Trait.None
    case ExpressionKind.Call:
      return Trait.Runtime | Trait.Call | node.detail.traits
    case ExpressionKind.Builtin:
      return (
        Trait.Builtin |
        node.detail.traits |
        (node.args.length > 0 && isPortable(node.detail.portability, node.args[0].type, node.type)
          ? 0
          : Trait.FragileBuiltin)
      )
    case ExpressionKind.Native:
      return Trait.Runtime | node.detail.traits
    default:
      return Trait.None
  }
}

const traitsOfValue = (type: Type): Trait => (isAggregate(type) ? Trait.Aggregate : Trait.None)

function traitsOfLoad({ space, access, element }: ReferenceType): Trait {
  const isWhole = isAggregate(element) && (space === 'storage' || space === 'uniform' || space === 'immediate')
  return (access === 'read' ? Trait.None : Trait.Read) | (isWhole ? Trait.WholeLoad : Trait.None)
}

function isFragile(operator: BinaryOperator, scalar: Scalar): boolean {
  if (operator === '%') return true
  if (scalar === Scalar.I32) return operator !== '&' && operator !== '|' && operator !== '^'
  return scalar === Scalar.U32 && (operator === '/' || operator === '<<' || operator === '>>')
}

// The rest take an expression that the checker has made sure of, and throw on any other.

export const asReference = (node: Expression): Reference =>
  isReference(node) ? node : unreachable(`'${node.type.name}' is not a reference`)
export const asPointer = (node: Expression): Pointer =>
  isPointer(node) ? node : unreachable(`'${node.type.name}' is not a pointer`)

/** The type that a reference or pointer leads to. */
export const pointeeOf = (path: Expression): Type => asView(path.type).element

/** A reference, pointer or handle without its last step: `a.b` for `a.b[i]`. */
export const baseOf = (path: Expression): Expression => path.args[0] ?? unreachable('a path starts at no variable')

/** The variable or parameter that a reference, pointer or handle leads to. */
export function rootOf(path: Expression): Variable {
  let node = path
  while (node.kind !== ExpressionKind.Variable) node = baseOf(node)
  return node.detail.root
}

export const constantValue = (node: Expression): Value =>
  node.kind === ExpressionKind.Constant ? node.detail : unreachable('an expression is not constant')

/** The value of a concrete number that is constant. */
export const constantNumber = (node: Expression): number => asNumber(constantValue(node))
