import { unreachable } from '../invariant.js'
import { convert } from '../ir/build.js'
import type { Signature } from '../ir/builtin.js'
import type { BuiltinName } from '../ir/builtin-names.js'
import { withScalar } from '../ir/conversion.js'
import { type BinaryOperator, type Expression, ExpressionKind, makeExpression, NO_SOURCE } from '../ir/expression.js'
import type { Scalar, Type } from '../ir/types.js'
import { fold } from './fold.js'
import { binaryOverloads } from './operators.js'
import { builtinNamed } from './table.js'

// Typed, folded nodes for passes to build with. The operands must already have matching types.

function resultOf(signature: Signature | undefined, name: string, args: readonly Expression[]): Type {
  if (!signature) unreachable(`a pass applied '${name}' to ${args.map((arg) => arg.type.name).join(', ')}`)
  return signature.result
}

export function binary(
  left: Expression,
  operator: BinaryOperator,
  right: Expression,
  at = left.at,
  operatorAt = at,
): Expression {
  const args = [left, right] as const
  return fold(
    makeExpression(
      ExpressionKind.Binary,
      resultOf(binaryOverloads(operator).resolve(args, false), operator, args),
      operator,
      args,
      at,
      operatorAt,
    ),
  )
}

export function builtin(name: BuiltinName, args: readonly Expression[], at = NO_SOURCE, template?: Type): Expression {
  const found = builtinNamed(name)

  return fold(
    makeExpression(
      ExpressionKind.Builtin,
      resultOf(found.overloads.resolve(args, false, template), name, args),
      found,
      args,
      at,
    ),
  )
}

export function bitcast(type: Type, value: Expression): Expression {
  return value.type === type ? value : builtin('bitcast', [value], value.at, type)
}

/** Converts a scalar or vector to another scalar type. */
export function cast(scalar: Scalar, value: Expression): Expression {
  return value.type.scalar === scalar ? value : fold(convert(withScalar(value.type, scalar), value))
}
