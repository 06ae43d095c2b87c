import { allConstant } from '../builtins/fold.js'
import { LIMITS } from '../diagnostics/limits.js'
import { fail } from '../diagnostics/problem.js'
import * as build from '../ir/build.js'
import { concreteType, isAbstract, preferredScalar, reachableScalars } from '../ir/conversion.js'
import type { Expression } from '../ir/expression.js'
import {
  arrayOf,
  componentCount,
  isNumeric,
  isScalarOrVector,
  type MatrixType,
  matrixOf,
  type NumericType,
  partCount,
  partType,
  Scalar,
  scalarCount,
  type Type,
  TypeKind,
  type VectorType,
  vectorOf,
} from '../ir/types.js'
import type * as ast from '../syntax/ast.js'
import { coerce, commonTypeOf, settle } from './coerce.js'
import type { Context } from './context.js'
import { requireConstructible } from './memory-rules.js'
import type { Generator } from './model.js'
import { withinLimits } from './types.js'

/** The type that `vec3(...)`, `mat2x2(...)` or `array(...)` builds; nothing for other generators. */
export function inferConstructed(
  { name, makes, columns, rows }: Generator,
  args: readonly Expression[],
  node: ast.Call,
): Type | undefined {
  if (makes !== TypeKind.Vector && args.length === 0) return undefined
  if (makes === TypeKind.Array) {
    const element = commonTypeOf(args)
    requireConstructible(element, 'an array element', node)
    return withinLimits(arrayOf(allConstant(args) ? element : concreteType(element), args.length), node)
  }
  const isMatrix = makes === TypeKind.Matrix
  if (!isMatrix && makes !== TypeKind.Vector) return undefined
  let scalars: Scalar = args.length === 0 ? Scalar.AbstractInt : isMatrix ? Scalar.Float : Scalar.Any
  for (let i = 0; i < args.length; i++) scalars &= reachableScalars(args[i].type.scalar)
  if (!allConstant(args)) scalars &= ~Scalar.Abstract
  if (scalars === Scalar.None) noOverload(name, args, node, 'components of one scalar type')
  const scalar = preferredScalar(scalars)
  return isMatrix ? matrixOf(scalar, columns, rows) : vectorOf(scalar, rows)
}

export function construct(context: Context, type: Type, args: Expression[], node: ast.Call): Expression {
  requireConstructible(type, 'constructed', node.left)
  if (args.length === 0) return build.zero(type, node.start)
  if (!isNumeric(type)) return aggregate(context, type, args, node)
  const value = args[0]
  if (args.length === 1 && haveOneShape(type, value.type)) {
    return isAbstract(type) || value.type === type
      ? coerce(context, value, type)
      : settle(context, build.convert(type, value, node.start))
  }
  if (type.kind === TypeKind.Scalar) noOverload(type.name, args, node, 'one scalar')
  return type.kind === TypeKind.Vector ? vector(context, type, args, node) : matrix(context, type, args, node)
}

const haveOneShape = (a: NumericType, b: Type): boolean =>
  isNumeric(b) &&
  a.kind === b.kind &&
  a.count === b.count &&
  (a.kind !== TypeKind.Matrix || a.element.count === partCount(partType(b, 0)))

function aggregate(context: Context, type: Type, args: Expression[], node: ast.Call): Expression {
  const count = partCount(type)
  if (args.length !== count) fail(node, 'argument-count', type.name, count, args.length)
  // No scalar is smaller than two bytes.
  if (type.size > 2 * LIMITS.constantScalars && scalarCount(type) > LIMITS.constantScalars)
    fail(node, 'limit-exceeded', 'the count of numbers in this value', LIMITS.constantScalars)
  for (let i = 0; i < args.length; i++) args[i] = coerce(context, args[i], partType(type, i), node.list[i])
  return settle(context, build.construct(type, args, node.start))
}

function vector(context: Context, type: VectorType, args: Expression[], node: ast.Call): Expression {
  let count = 0
  for (let i = 0; i < args.length; i++) {
    const given = args[i].type
    count += isScalarOrVector(given) ? given.count : type.count + 1
  }
  if (count !== type.count && count !== 1)
    noOverload(type.name, args, node, `one scalar, or ${type.count} components in all`)
  for (let i = 0; i < args.length; i++)
    if (args[i].type.scalar !== type.scalar)
      args[i] = coerce(context, args[i], vectorOf(type.scalar, componentCount(args[i].type)), node.list[i])
  return settle(context, build.construct(type, args, node.start))
}

function matrix(context: Context, type: MatrixType, args: Expression[], node: ast.Call): Expression {
  const column = type.element
  const byColumn = args.length === type.count
  if (!byColumn && args.length !== type.count * column.count)
    noOverload(type.name, args, node, `${type.count} columns, or ${type.count * column.count} scalars`)
  const given = args.map((arg, i) => coerce(context, arg, byColumn ? column : column.element, node.list[i]))
  const columnAt = (i: number): Expression =>
    settle(
      context,
      build.construct(column, given.slice(i * column.count, (i + 1) * column.count), given[i * column.count].at),
    )
  return settle(
    context,
    build.construct(type, byColumn ? given : Array.from({ length: type.count }, (_, i) => columnAt(i)), node.start),
  )
}

function noOverload(name: string, args: readonly Expression[], node: ast.Call, takes: string): never {
  return fail(node, 'no-matching-overload', `${name}(${args.map((arg) => arg.type.name).join(', ')})`, [
    `${name}(${takes})`,
  ])
}
