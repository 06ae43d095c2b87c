// How each built-in function becomes instructions.

import { builtin } from '../../../builtins/make.js'
import * as build from '../../../ir/build.js'
import type { BuiltinName } from '../../../ir/builtin-names.js'
import { ExpressionKind } from '../../../ir/expression.js'
import { componentCount } from '../../../ir/types.js'
import { ALWAYS_LOWERED, LOWERED, rowOf } from '../../shared/spellings.js'
import { Opcode, Std450 } from '../binary/grammar.js'
import { type ByScalar, forScalar } from './by-scalar.js'
import { COLLECTIVE_EMITTERS } from './collective.js'
import type { BuiltinEmitter } from './expressions.js'
import { MEMORY_EMITTERS } from './memory-builtins.js'
import { TEXTURE_EMITTERS } from './textures.js'

/** An instruction of `GLSL.std.450`, chosen by the first argument. */
const extended =
  (...choices: ByScalar<Std450>): BuiltinEmitter =>
  (emit, { type, args }) =>
    emit.code.std450(forScalar(choices, args[0].type.scalar), type, emit.all(args))

const core =
  (opcode: Opcode): BuiltinEmitter =>
  (emit, { type, args }) =>
    emit.code.op(opcode, type, emit.all(args))

const select: BuiltinEmitter = (emit, { type, args: [first, second, condition] }) => {
  const [no, yes] = emit.all([first, second])
  return emit.code.op(Opcode.Select, type, [emit.splat(condition, componentCount(type)), yes, no])
}

const mix: BuiltinEmitter = (emit, { type, args: [from, to, share] }) =>
  emit.code.std450(Std450.FMix, type, [emit.value(from), emit.value(to), emit.splat(share, componentCount(type))])

const saturate: BuiltinEmitter = (emit, { type, args: [value] }) =>
  emit.code.std450(Std450.NClamp, type, emit.all([value, build.zero(type), build.filled(type, 1)]))

const orderedClamp = extended(Std450.NClamp, Std450.SClamp, Std450.UClamp)

/** The instructions for it are undefined if the bounds are the wrong way round. Constant ones never are. */
const clamp: BuiltinEmitter = (emit, call) => {
  const [value, low, high] = call.args
  return low.kind === ExpressionKind.Constant && high.kind === ExpressionKind.Constant
    ? orderedClamp(emit, call)
    : emit.value(builtin('min', [builtin('max', [value, low]), high]))
}

// biome-ignore format: a row for each family
const EMITTERS: Readonly<Record<BuiltinName, BuiltinEmitter | typeof LOWERED>> = {
  ...ALWAYS_LOWERED, ...MEMORY_EMITTERS, ...COLLECTIVE_EMITTERS, ...TEXTURE_EMITTERS,
  countLeadingZeros: LOWERED, countTrailingZeros: LOWERED,
  abs: extended(Std450.FAbs, Std450.SAbs), sign: extended(Std450.FSign, Std450.SSign),
  min: extended(Std450.FMin, Std450.SMin, Std450.UMin), max: extended(Std450.FMax, Std450.SMax, Std450.UMax),
  clamp, saturate, mix, select,
  round: extended(Std450.RoundEven), trunc: extended(Std450.Trunc), floor: extended(Std450.Floor), ceil: extended(Std450.Ceil), fract: extended(Std450.Fract),
  radians: extended(Std450.Radians), degrees: extended(Std450.Degrees),
  sin: extended(Std450.Sin), cos: extended(Std450.Cos), tan: extended(Std450.Tan),
  asin: extended(Std450.Asin), acos: extended(Std450.Acos), atan: extended(Std450.Atan), atan2: extended(Std450.Atan2),
  sinh: extended(Std450.Sinh), cosh: extended(Std450.Cosh), tanh: extended(Std450.Tanh),
  asinh: extended(Std450.Asinh), acosh: extended(Std450.Acosh), atanh: extended(Std450.Atanh),
  pow: extended(Std450.Pow), exp: extended(Std450.Exp), exp2: extended(Std450.Exp2), log: extended(Std450.Log), log2: extended(Std450.Log2),
  sqrt: extended(Std450.Sqrt), inverseSqrt: extended(Std450.InverseSqrt), ldexp: extended(Std450.Ldexp), fma: extended(Std450.Fma),
  step: extended(Std450.Step), smoothstep: extended(Std450.SmoothStep),
  length: extended(Std450.Length), distance: extended(Std450.Distance), cross: extended(Std450.Cross), normalize: extended(Std450.Normalize),
  faceForward: extended(Std450.FaceForward), reflect: extended(Std450.Reflect), refract: extended(Std450.Refract),
  determinant: extended(Std450.Determinant),
  firstLeadingBit: extended(Std450.FindSMsb, Std450.FindSMsb, Std450.FindUMsb), firstTrailingBit: extended(Std450.FindILsb),
  pack4x8snorm: extended(Std450.PackSnorm4x8), pack4x8unorm: extended(Std450.PackUnorm4x8),
  pack2x16snorm: extended(Std450.PackSnorm2x16), pack2x16unorm: extended(Std450.PackUnorm2x16), pack2x16float: extended(Std450.PackHalf2x16),
  unpack4x8snorm: extended(Std450.UnpackSnorm4x8), unpack4x8unorm: extended(Std450.UnpackUnorm4x8),
  unpack2x16snorm: extended(Std450.UnpackSnorm2x16), unpack2x16unorm: extended(Std450.UnpackUnorm2x16),
  unpack2x16float: extended(Std450.UnpackHalf2x16),
  all: core(Opcode.All), any: core(Opcode.Any), dot: core(Opcode.Dot), transpose: core(Opcode.Transpose),
  bitcast: core(Opcode.Bitcast), countOneBits: core(Opcode.BitCount), reverseBits: core(Opcode.BitReverse),
  quantizeToF16: core(Opcode.QuantizeToF16),
}

export const emitBuiltin: BuiltinEmitter = (emit, call) => rowOf(EMITTERS, call.detail.name)(emit, call)
