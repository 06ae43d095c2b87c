// What is known of a kernel's expressions before it runs: integers as polynomials, and any value that is the same for
// the whole dispatch as an expression that needs no local.

import { between, rangeOf, rangeOfType } from '../../../analysis/ranges.js'
import { bitcast } from '../../../builtins/make.js'
import * as build from '../../../ir/build.js'
import { among } from '../../../ir/builtin-names.js'
import {
  type Binary,
  type Call,
  type Expression,
  ExpressionKind,
  type Reference,
  rootOf,
  withArgs,
} from '../../../ir/expression.js'
import type { Range, Ranges } from '../../../ir/module.js'
import { type Variable, VariableKind } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import {
  componentCount,
  Holds,
  isScalarOrVector,
  partCount,
  partType,
  Scalar,
  storeType,
  type Type,
  TypeKind,
} from '../../../ir/types.js'
import { sameExpression } from '../../../ir/walk.js'
import { type Factor, Polynomial } from './polynomial.js'

/** An integer always has a `sum`, and a vector of them `parts`. */
export interface Value {
  readonly sum?: Polynomial
  readonly parts?: readonly Value[]
  readonly fixed?: Expression
}

export const UNKNOWN: Value = {}

// Past these a value counts as unknown, so that a chain of `let`s cannot grow without bound.
const MOST_TERMS = 24
const HIGHEST_DEGREE = 5
const MOST_NODES = 64

const isRepeatable = among(['min', 'max', 'clamp', 'abs', 'select', 'bitcast', 'textureDimensions', 'textureNumLayers'])

export const isInteger = (type: Type): boolean => isScalarOrVector(type) && (type.scalar & Scalar.Int) !== 0

export class Values {
  /** The parameters and locals of the function being read. */
  locals = new Map<Variable, Value>()
  private readonly fixedFactors: Factor[] = []
  private factorCount = 0

  constructor(
    private readonly ranges: Ranges | undefined,
    /** The buffers whose contents the dispatch changes. */
    private readonly written: ReadonlySet<Variable>,
    private readonly call: (node: Call, args: readonly Value[]) => Value,
    /** Is told of each load from such a buffer, and reads the indices of its path. */
    private readonly load: (source: Reference) => void,
  ) {}

  factor(details: Omit<Factor, 'id'>): Factor {
    return { id: this.factorCount++, ...details }
  }

  /** Some value in the range. */
  within(range: Range): Polynomial {
    return Polynomial.of(range[0] === range[1] ? range[0] : this.factor({ range }))
  }

  of(node: Expression): Value {
    const value = this.evaluate(node)
    return isInteger(node.type) ? this.asInteger(value, node.type, rangeOf(node, this.ranges)) : value
  }

  /** For an integer. */
  sumOf(node: Expression): Polynomial {
    return this.of(node).sum ?? this.within(rangeOfType(node.type))
  }

  private asInteger(value: Value, type: Type, range: Range): Value {
    if (type.kind === TypeKind.Vector)
      return { parts: lanesOf(value, type).map((lane) => this.asInteger(lane, type.element, range)) }
    const { sum, fixed } = value
    if (sum && sum.terms.length <= MOST_TERMS && sum.degree <= HIGHEST_DEGREE) return value
    return { sum: fixed ? this.fixedSum(fixed) : this.within(range) }
  }

  private fixedSum(fixed: Expression): Polynomial {
    const range = rangeOf(fixed, undefined)
    if (range[0] === range[1]) return Polynomial.of(range[0])
    let factor = this.fixedFactors.find((known) => known.fixed && sameExpression(known.fixed, fixed))
    if (!factor) this.fixedFactors.push((factor = this.factor({ range, fixed })))
    return Polynomial.of(factor)
  }

  private evaluate(node: Expression): Value {
    switch (node.kind) {
      case ExpressionKind.Constant:
        return { fixed: node }
      case ExpressionKind.Variable:
        return this.variable(node.detail)
      case ExpressionKind.Load: {
        const [source] = node.args
        if (source.type.space !== 'storage' || !this.written.has(rootOf(source))) return this.evaluate(source)
        this.load(source)
        return UNKNOWN
      }
      case ExpressionKind.Member:
        return partOf(this.of(node.args[0]), node.detail.index)
      case ExpressionKind.Swizzle: {
        const vector = this.of(node.args[0])
        const parts = node.detail.map((lane) => partOf(vector, lane))
        return parts.length === 1 ? parts[0] : { parts }
      }
      case ExpressionKind.Call:
        return this.call(node, this.operands(node))
      case ExpressionKind.Builtin:
        if (node.detail.name === 'arrayLength') return { fixed: node }
    }
    const args = this.operands(node)
    return this.arithmetic(node, args) ?? repeated(node, args) ?? this.least(node, args)
  }

  private operands({ args }: Expression): Value[] {
    return args.map((arg) => this.of(arg))
  }

  private variable(variable: Variable): Value {
    if (!variable.isGlobal) return this.locals.get(variable) ?? UNKNOWN
    // Its atomics are read as plain words, which a path that is built anew would not be.
    if (variable.type.holds & Holds.Atomic) return UNKNOWN
    const isReadOnly = variable.traits & (Trait.Uniform | Trait.Storage | Trait.Handle) && !this.written.has(variable)
    return isReadOnly || variable.kind === VariableKind.Override ? { fixed: build.read(variable) } : UNKNOWN
  }

  private arithmetic(node: Expression, args: readonly Value[]): Value | undefined {
    const { type } = node
    if (node.kind === ExpressionKind.Index) {
      const position = args[1].sum?.constant
      const base = storeType(node.args[0].type)
      if (position === undefined || base.holds & (Holds.RuntimeSize | Holds.OverrideSize)) return undefined
      return position >>> 0 < partCount(base) ? partOf(args[0], position) : UNKNOWN
    }
    if (node.kind === ExpressionKind.Construct && type.kind === TypeKind.Struct) return { parts: args }
    if (!isInteger(type) || !node.args.every((arg) => isInteger(arg.type))) return undefined

    const operands = args.map((arg) => (arg.parts ?? [arg]).flatMap(({ sum }) => sum ?? []))
    const lanes = Array.from({ length: componentCount(type) }, (_, lane): Polynomial | undefined => {
      const [left, right] = operands.map((operand) => operand[lane % operand.length])
      if (node.kind === ExpressionKind.Construct) return operands.flat()[lane] ?? left
      if (node.kind === ExpressionKind.Binary) return combined(node, left, right)
      if (node.kind === ExpressionKind.Unary) return node.detail === '-' ? left.times(-1) : undefined
      const keepsBits =
        node.kind === ExpressionKind.Convert || (node.kind === ExpressionKind.Builtin && node.detail.name === 'bitcast')
      return keepsBits ? left : undefined
    })
    if (lanes.includes(undefined)) return undefined
    return lanes.length === 1 ? { sum: lanes[0] } : { parts: lanes.map((sum) => ({ sum })) }
  }

  private least(node: Expression, args: readonly Value[]): Value {
    if (node.kind !== ExpressionKind.Builtin || node.detail.name !== 'min' || !args[0].sum) return UNKNOWN
    const leastOf = { scalar: node.type.scalar, values: args.flatMap(({ sum }) => sum ?? []) }
    return { sum: Polynomial.of(this.factor({ range: rangeOf(node, this.ranges), leastOf })) }
  }

  /** The bounds of an integer whose value is `sum`. */
  rangeOf(sum: Polynomial, type: Type): Range {
    const widest = rangeOfType(type)
    const { constant, range } = sum
    if (constant !== undefined && type.scalar === Scalar.U32) return between(constant >>> 0, constant >>> 0)
    return range[0] >= widest[0] && range[1] <= widest[1] ? range : widest
  }
}

function combined({ detail: operator }: Binary, left: Polynomial, right: Polynomial): Polynomial | undefined {
  if (operator === '+') return left.plus(right)
  if (operator === '-') return left.minus(right)
  if (operator === '*') return left.times(right)
  return operator === '<<' && right.constant !== undefined ? left.times(1 << right.constant) : undefined
}

/** A part of a loaded value is a load of that part, so that each has one spelling. */
function partOf({ parts, fixed }: Value, position: number): Value {
  if (!fixed) return parts?.[position] ?? UNKNOWN
  return { fixed: build.load(build.part(pathOf(fixed), position)) }
}

const pathOf = (value: Expression): Expression => (value.kind === ExpressionKind.Load ? value.args[0] : value)

const lanesOf = (vector: Value, type: Type): Value[] =>
  Array.from({ length: componentCount(type) }, (_, lane) => partOf(vector, lane))

/** The operation on fixed operands. Two copies of float arithmetic might round differently, so that is never fixed. */
function repeated(node: Expression, args: readonly Value[]): Value | undefined {
  const { kind } = node
  const isExact =
    kind === ExpressionKind.Index ||
    kind === ExpressionKind.Construct ||
    (kind !== ExpressionKind.Native &&
      !(node.type.scalar & Scalar.Float) &&
      (kind !== ExpressionKind.Builtin || isRepeatable(node.detail.name)))
  if (!isExact || kind === ExpressionKind.AddressOf || kind === ExpressionKind.Deref) return undefined
  const operands = args.map((arg, i) => expressionOf(arg, storeType(node.args[i].type)))
  if (!operands.every((operand) => operand !== undefined)) return undefined
  const fixed =
    kind === ExpressionKind.Index ? build.load(build.index(pathOf(operands[0]), operands[1])) : withArgs(node, operands)
  return nodesLeft(fixed, MOST_NODES) >= 0 ? { fixed } : undefined
}

function expressionOf({ sum, parts, fixed }: Value, type: Type): Expression | undefined {
  if (sum) return sum.isFixed ? bitcast(type, sum.toExpression()) : undefined
  if (!parts) return fixed
  const operands = parts.map((part, i) => expressionOf(part, partType(type, i)))
  return operands.every((operand) => operand !== undefined) ? build.construct(type, operands) : undefined
}

const nodesLeft = ({ args }: Expression, allowed: number): number =>
  args.reduce((left, arg) => (left < 0 ? left : nodesLeft(arg, left)), allowed - 1)
