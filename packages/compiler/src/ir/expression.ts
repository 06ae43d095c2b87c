import { plainList } from '../lists.js'
import { isPortable } from './portable.js'
import type { Callee, ConstantSymbol, Variable } from './symbols.js'
import { Trait } from './traits.js'
import { isAggregate, type Member, Scalar, type Type, TypeKind } from './types.js'
import type { Value } from './values.js'

// biome-ignore format: one row
export const enum ExpressionKind { Constant, Variable, Load, AddressOf, Deref, Index, Member, Swizzle, Unary, Binary, Construct, Convert, Call, Builtin, Native }

export type UnaryOperator = '-' | '!' | '~'
export type BinaryOperator =
  '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '<<' | '>>' | '<' | '>' | '<=' | '>=' | '==' | '!=' | '&&' | '||'

/** As much of a built-in function as the IR knows. */
export interface Intrinsic {
  readonly name: string
  readonly traits: Trait
}

/** Target code with `$0`, `$1`, ... for its operands and `$T` for its type. */
export interface NativeCode {
  readonly template: string
  readonly traits: Trait
}

/** Every expression has this one shape, so that a walk needs no case for each kind. */
interface Node<Kind extends ExpressionKind, Detail> {
  readonly kind: Kind
  readonly type: Type
  readonly detail: Detail
  /** In evaluation order. */
  readonly args: readonly Expression[]
  /** The offset in the source, or `NO_SOURCE`. */
  readonly at: number
  /** For maps: where its operator or its member's name stands, if it has one, and else `at`. */
  readonly tokenAt: number
  /** For a constant that is all of a `const`. What is folded from it has none. */
  readonly symbol: ConstantSymbol | null
  readonly traits: Trait
}

export const NO_SOURCE = -1

export interface Constant extends Node<ExpressionKind.Constant, Value> {}
export interface VariableUse extends Node<ExpressionKind.Variable, Variable> {}
export interface Memory extends Node<ExpressionKind.Load | ExpressionKind.AddressOf | ExpressionKind.Deref, null> {}
export interface Index extends Node<ExpressionKind.Index, null> {}
export interface MemberAccess extends Node<ExpressionKind.Member, Member> {}
/** One lane of a reference is a reference; so are several, as the target of an assignment. */
export interface Swizzle extends Node<ExpressionKind.Swizzle, readonly number[]> {}
export interface Unary extends Node<ExpressionKind.Unary, UnaryOperator> {}
export interface Binary extends Node<ExpressionKind.Binary, BinaryOperator> {}
/** `Construct` joins parts or repeats one scalar; `Convert` changes the scalar type. */
export interface Construction extends Node<ExpressionKind.Construct | ExpressionKind.Convert, null> {}
export interface Call extends Node<ExpressionKind.Call, Callee> {}
export interface BuiltinCall extends Node<ExpressionKind.Builtin, Intrinsic> {}
export interface Native extends Node<ExpressionKind.Native, NativeCode> {}

export type Expression =
  | Constant
  | VariableUse
  | Memory
  | Index
  | MemberAccess
  | Swizzle
  | Unary
  | Binary
  | Construction
  | Call
  | BuiltinCall
  | Native

type DetailOf<Kind extends ExpressionKind> = (Expression & { readonly kind: Kind })['detail']

/** The only place where an expression is made. */
export function makeExpression<Kind extends ExpressionKind>(
  kind: Kind,
  type: Type,
  detail: DetailOf<Kind>,
  args: readonly Expression[],
  at: number,
  tokenAt: number = at,
  symbol: ConstantSymbol | null = null,
): Expression {
  const node = {
    kind,
    type,
    detail,
    args: kind >= ExpressionKind.Construct ? plainList(args) : args,
    at,
    tokenAt,
    symbol,
    traits: Trait.None,
  }
  let traits = ownTraits(node as Expression)
  for (let i = 0; i < node.args.length; i++) traits |= node.args[i].traits
  node.traits = traits
  return node as Expression
}

export function withArgs(node: Expression, args: readonly Expression[], type: Type = node.type): Expression {
  return makeExpression(node.kind, type, node.detail, args, node.at, node.tokenAt)
}

export const isShortCircuit = (node: Expression): boolean =>
  node.kind === ExpressionKind.Binary && (node.detail === '&&' || node.detail === '||')

function ownTraits(node: Expression): Trait {
  switch (node.kind) {
    case ExpressionKind.Variable:
      return node.detail.traits
    case ExpressionKind.Constant:
    case ExpressionKind.Construct:
      return isAggregate(node.type) ? Trait.Aggregate : Trait.None
    case ExpressionKind.Load: {
      const { space, access } = node.args[0].type
      const isWhole = isAggregate(node.type) && (space === 'storage' || space === 'uniform' || space === 'immediate')
      return (access === 'read' ? Trait.None : Trait.Read) | (isWhole ? Trait.WholeLoad : Trait.None)
    }
    case ExpressionKind.AddressOf:
      return Trait.Alias
    case ExpressionKind.Index: {
      const base = node.args[0].type
      const runtimeSized = base.kind === TypeKind.Reference && base.element.count === 0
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
        (node.args.length > 0 && isPortable(node.detail.name, node.args[0].type) ? 0 : Trait.FragileBuiltin)
      )
    case ExpressionKind.Native:
      return Trait.Runtime | node.detail.traits
    default:
      return Trait.None
  }
}

function isFragile(operator: BinaryOperator, scalar: Scalar): boolean {
  if (operator === '%') return true
  if (scalar === Scalar.I32) return operator !== '&' && operator !== '|' && operator !== '^'
  return scalar === Scalar.U32 && (operator === '/' || operator === '<<' || operator === '>>')
}

/** The variable or parameter that a reference, pointer or handle leads to. */
export function rootOf(path: Expression): Variable {
  let node = path
  while (node.kind !== ExpressionKind.Variable) node = node.args[0]
  return node.detail.root
}
