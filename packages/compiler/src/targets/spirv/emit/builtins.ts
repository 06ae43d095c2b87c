import { builtin } from '../../../builtins/make.js'
import * as build from '../../../ir/build.js'
import { type BuiltinCall, ExpressionKind } from '../../../ir/expression.js'
import { Trait } from '../../../ir/traits.js'
import { componentCount } from '../../../ir/types.js'
import { Opcode, Std450 } from '../binary/grammar.js'
import type { Id } from '../binary/section.js'
import { type ByScalar, forScalar } from './by-scalar.js'
import { emitCollective } from './collective.js'
import type { Expressions } from './expressions.js'
import { emitMemoryBuiltin } from './memory-builtins.js'
import { emitTextureBuiltin } from './textures.js'

// biome-ignore format: a table
const EXTENDED: Partial<Record<string, ByScalar<Std450>>> = {
  abs: [Std450.FAbs, Std450.SAbs], sign: [Std450.FSign, Std450.SSign],
  min: [Std450.FMin, Std450.SMin, Std450.UMin], max: [Std450.FMax, Std450.SMax, Std450.UMax],
  clamp: [Std450.NClamp, Std450.SClamp, Std450.UClamp],
  round: [Std450.RoundEven], trunc: [Std450.Trunc], floor: [Std450.Floor], ceil: [Std450.Ceil], fract: [Std450.Fract],
  radians: [Std450.Radians], degrees: [Std450.Degrees],
  sin: [Std450.Sin], cos: [Std450.Cos], tan: [Std450.Tan],
  asin: [Std450.Asin], acos: [Std450.Acos], atan: [Std450.Atan], atan2: [Std450.Atan2],
  sinh: [Std450.Sinh], cosh: [Std450.Cosh], tanh: [Std450.Tanh],
  asinh: [Std450.Asinh], acosh: [Std450.Acosh], atanh: [Std450.Atanh],
  pow: [Std450.Pow], exp: [Std450.Exp], exp2: [Std450.Exp2], log: [Std450.Log], log2: [Std450.Log2],
  sqrt: [Std450.Sqrt], inverseSqrt: [Std450.InverseSqrt], ldexp: [Std450.Ldexp], fma: [Std450.Fma],
  step: [Std450.Step], smoothstep: [Std450.SmoothStep],
  length: [Std450.Length], distance: [Std450.Distance], cross: [Std450.Cross], normalize: [Std450.Normalize],
  faceForward: [Std450.FaceForward], reflect: [Std450.Reflect], refract: [Std450.Refract],
  determinant: [Std450.Determinant],
  firstLeadingBit: [Std450.FindSMsb, Std450.FindSMsb, Std450.FindUMsb], firstTrailingBit: [Std450.FindILsb],
  pack4x8snorm: [Std450.PackSnorm4x8], pack4x8unorm: [Std450.PackUnorm4x8],
  pack2x16snorm: [Std450.PackSnorm2x16], pack2x16unorm: [Std450.PackUnorm2x16], pack2x16float: [Std450.PackHalf2x16],
  unpack4x8snorm: [Std450.UnpackSnorm4x8], unpack4x8unorm: [Std450.UnpackUnorm4x8],
  unpack2x16snorm: [Std450.UnpackSnorm2x16], unpack2x16unorm: [Std450.UnpackUnorm2x16],
  unpack2x16float: [Std450.UnpackHalf2x16],
}

const CORE: Partial<Record<string, Opcode>> = {
  all: Opcode.All,
  any: Opcode.Any,
  dot: Opcode.Dot,
  transpose: Opcode.Transpose,
  bitcast: Opcode.Bitcast,
  countOneBits: Opcode.BitCount,
  reverseBits: Opcode.BitReverse,
  quantizeToF16: Opcode.QuantizeToF16,
}

export function emitBuiltin(emit: Expressions, call: BuiltinCall): Id {
  const { code } = emit
  const { type, args, detail } = call
  if (detail.traits & Trait.Texture) return emitTextureBuiltin(emit, call)
  if (detail.traits & Trait.Collective) return emitCollective(emit, call)
  const [first, second, third] = args
  switch (detail.name) {
    case 'select': {
      const [no, yes] = emit.all([first, second])
      return code.op(Opcode.Select, type, [emit.splat(third, componentCount(type)), yes, no])
    }
    case 'mix':
      return code.std450(Std450.FMix, type, [
        emit.value(first),
        emit.value(second),
        emit.splat(third, componentCount(type)),
      ])
    case 'clamp': {
      // The instructions for it are undefined if the bounds are the wrong way round. Constant ones never are.
      if (second.kind === ExpressionKind.Constant && third.kind === ExpressionKind.Constant) break
      return emit.value(builtin('min', [builtin('max', [first, second]), third]))
    }
    case 'saturate':
      return code.std450(Std450.NClamp, type, emit.all([first, build.zero(type), build.filled(type, 1)]))
  }
  const extended = EXTENDED[detail.name]
  if (extended) return code.std450(forScalar(extended, first.type.scalar), type, emit.all(args))
  const core = CORE[detail.name]
  return core ? code.op(core, type, emit.all(args)) : emitMemoryBuiltin(emit, call)
}
