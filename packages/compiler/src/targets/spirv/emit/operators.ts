import { required } from '../../../invariant.js'
import * as build from '../../../ir/build.js'
import type { Binary, BinaryOperator, Unary } from '../../../ir/expression.js'
import { componentCount, type MatrixType, Scalar, type Type, TypeKind } from '../../../ir/types.js'
import { Opcode } from '../binary/grammar.js'
import type { Id } from '../binary/section.js'
import { type ByScalar, forScalar } from './by-scalar.js'
import type { ExpressionEmitter } from './expressions.js'

const NUMERIC: Partial<Record<BinaryOperator, ByScalar<Opcode>>> = {
  '+': [Opcode.FAdd, Opcode.IAdd],
  '-': [Opcode.FSub, Opcode.ISub],
  '*': [Opcode.FMul, Opcode.IMul],
  '/': [Opcode.FDiv, Opcode.SDiv, Opcode.UDiv],
  '%': [Opcode.FRem, Opcode.SRem, Opcode.UMod],
  '&': [Opcode.BitwiseAnd],
  '|': [Opcode.BitwiseOr],
  '^': [Opcode.BitwiseXor],
  '<<': [Opcode.ShiftLeftLogical],
  '>>': [Opcode.ShiftRightArithmetic, Opcode.ShiftRightArithmetic, Opcode.ShiftRightLogical],
  '<': [Opcode.FOrdLessThan, Opcode.SLessThan, Opcode.ULessThan],
  '>': [Opcode.FOrdGreaterThan, Opcode.SGreaterThan, Opcode.UGreaterThan],
  '<=': [Opcode.FOrdLessThanEqual, Opcode.SLessThanEqual, Opcode.ULessThanEqual],
  '>=': [Opcode.FOrdGreaterThanEqual, Opcode.SGreaterThanEqual, Opcode.UGreaterThanEqual],
  '==': [Opcode.FOrdEqual, Opcode.IEqual],
  '!=': [Opcode.FUnordNotEqual, Opcode.INotEqual],
}

const LOGICAL: Partial<Record<BinaryOperator, Opcode>> = {
  '&': Opcode.LogicalAnd,
  '&&': Opcode.LogicalAnd,
  '|': Opcode.LogicalOr,
  '||': Opcode.LogicalOr,
  '==': Opcode.LogicalEqual,
  '!=': Opcode.LogicalNotEqual,
}

export function opcodeOf(operator: BinaryOperator, scalar: Scalar): Opcode {
  return scalar === Scalar.Bool ? required(LOGICAL[operator]) : forScalar(required(NUMERIC[operator]), scalar)
}

export function emitUnary(emit: ExpressionEmitter, { detail, type, args }: Unary): Id {
  const negate = type.scalar & Scalar.Float ? Opcode.FNegate : Opcode.SNegate
  return emit.code.op(detail === '-' ? negate : detail === '!' ? Opcode.LogicalNot : Opcode.Not, type, emit.all(args))
}

export function emitBinary(emit: ExpressionEmitter, node: Binary): Id {
  const { code } = emit
  const { type, detail: operator, args } = node
  const [left, right] = args
  const isMixed = left.type !== right.type || type.kind === TypeKind.Matrix
  if (operator === '*' && isMixed && type.scalar & Scalar.Float) return emitProduct(emit, node)
  const opcode = opcodeOf(operator, left.type.scalar)
  if (type.kind !== TypeKind.Matrix)
    return code.op(opcode, type, [emit.splat(left, componentCount(type)), emit.splat(right, componentCount(type))])

  const matrices = emit.all(args)
  return byColumn(emit, type, (i) =>
    code.op(
      opcode,
      type.element,
      matrices.map((matrix) => emit.extract(type.element, matrix, i)),
    ),
  )
}

function emitProduct(emit: ExpressionEmitter, { type, args }: Binary): Id {
  const left = args[0].type.kind
  const right = args[1].type.kind
  const operands = emit.all(args)
  if (left === TypeKind.Scalar || right === TypeKind.Scalar) {
    const opcode = type.kind === TypeKind.Matrix ? Opcode.MatrixTimesScalar : Opcode.VectorTimesScalar
    return emit.code.op(opcode, type, left === TypeKind.Scalar ? operands.reverse() : operands)
  }
  const ofMatrix = right === TypeKind.Vector ? Opcode.MatrixTimesVector : Opcode.MatrixTimesMatrix
  return emit.code.op(left === TypeKind.Vector ? Opcode.VectorTimesMatrix : ofMatrix, type, operands)
}

function byColumn(emit: ExpressionEmitter, matrix: MatrixType, column: (index: number) => Id): Id {
  return emit.code.op(
    Opcode.CompositeConstruct,
    matrix,
    Array.from({ length: matrix.count }, (_, i) => column(i)),
  )
}

export function emitConversion(emit: ExpressionEmitter, value: Id, from: Type, to: Type): Id {
  const { code } = emit
  if (from.kind === TypeKind.Matrix && to.kind === TypeKind.Matrix)
    return byColumn(emit, to, (i) =>
      emitConversion(emit, emit.extract(from.element, value, i), from.element, to.element),
    )
  if (to.scalar === Scalar.Bool) return code.op(opcodeOf('!=', from.scalar), to, [value, emit.value(build.zero(from))])
  if (from.scalar === Scalar.Bool)
    return code.op(Opcode.Select, to, [value, ...emit.all([build.filled(to, 1), build.zero(to)])])
  if (to.scalar & Scalar.Float)
    return code.op(forScalar([Opcode.FConvert, Opcode.ConvertSToF, Opcode.ConvertUToF], from.scalar), to, [value])
  const fromFloat = to.scalar === Scalar.I32 ? Opcode.ConvertFToS : Opcode.ConvertFToU
  return code.op(from.scalar & Scalar.Float ? fromFloat : Opcode.Bitcast, to, [value])
}
