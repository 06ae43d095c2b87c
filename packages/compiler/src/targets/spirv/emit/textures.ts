import { builtin, cast } from '../../../builtins/make.js'
import type { TextureArguments } from '../../../builtins/textures.js'
import { required } from '../../../invariant.js'
import * as build from '../../../ir/build.js'
import type { BuiltinCall, Expression } from '../../../ir/expression.js'
import { sizeCount } from '../../../ir/textures.js'
import { Scalar, type Type, TypeKind, U32, vectorOf } from '../../../ir/types.js'
import { explicitArguments, joined } from '../../../lower/sampling.js'
import { ImageOperand, Opcode } from '../binary/grammar.js'
import type { Id } from '../binary/section.js'
import type { Expressions } from './expressions.js'
import { NO_RESULT } from './memory-builtins.js'

export function emitTextureBuiltin(emit: Expressions, call: BuiltinCall): Id {
  const { name } = call.detail
  const args = explicitArguments(call, emit, ({ texture }) => builtin('textureDimensions', [texture]))
  if (args.sampler) return sample(emit, name, args, call.type)
  if (args.coords) return args.value ? store(emit, args, args.value) : load(emit, args, call.type)
  emit.context.module.capabilities.add('ImageQuery')
  if (name === 'textureNumLevels') return emit.code.op(Opcode.ImageQueryLevels, U32, emit.all(call.args))
  if (name === 'textureNumSamples') return emit.code.op(Opcode.ImageQuerySamples, U32, emit.all(call.args))
  return measure(emit, name, args, call.type)
}

/** One query answers with the size and the count of layers. */
function measure(emit: Expressions, name: string, { texture, info, level }: TextureArguments, type: Type): Id {
  const { code } = emit
  const count = sizeCount(info)
  const answer = vectorOf(Scalar.U32, count + Number(info.arrayed))
  const size =
    info.multisampled || info.family === 'storage'
      ? code.op(Opcode.ImageQuerySize, answer, [emit.value(texture)])
      : code.op(Opcode.ImageQuerySizeLod, answer, emit.all([texture, level ?? build.u32(0)]))
  if (name === 'textureNumLayers') return emit.extract(type, size, count)
  return info.arrayed ? code.op(Opcode.VectorShuffle, type, [size, size, 0, 1]) : size
}

/** A mask that says which optional operands follow, and those, in the order of their bits. */
function imageOperands(emit: Expressions, { bias, level, ddx, ddy, offset, sample }: TextureArguments): number[] {
  const mask =
    (bias ? ImageOperand.Bias : 0) |
    (level ? ImageOperand.Lod : 0) |
    (ddx ? ImageOperand.Grad : 0) |
    (offset ? ImageOperand.ConstOffset : 0) |
    (sample ? ImageOperand.Sample : 0)
  const given = [bias, level, ddx, ddy, offset, sample].filter((operand) => operand !== undefined)
  return mask === 0 ? [] : [mask, ...emit.all(given)]
}

function texelAddress(emit: Expressions, { texture, coords, layer }: TextureArguments): Id[] {
  return emit.all([texture, joined(required(coords).type.scalar, [coords, layer])])
}

/** A depth texture answers with a vector too. */
function texel(emit: Expressions, opcode: Opcode, type: Type, operands: readonly number[]): Id {
  const vector = emit.code.op(opcode, vectorOf(type.scalar, 4), operands)
  return type.kind === TypeKind.Scalar ? emit.extract(type, vector, 0) : vector
}

function load(emit: Expressions, args: TextureArguments, type: Type): Id {
  if (args.info.format === 'bgra8unorm') emit.context.module.capabilities.add('StorageImageReadWithoutFormat')
  const opcode = args.info.family === 'storage' ? Opcode.ImageRead : Opcode.ImageFetch
  return texel(emit, opcode, type, [...texelAddress(emit, args), ...imageOperands(emit, args)])
}

/** Vulkan drops a store outside the image. */
function store(emit: Expressions, args: TextureArguments, value: Expression): Id {
  if (args.info.format === 'bgra8unorm') emit.context.module.capabilities.add('StorageImageWriteWithoutFormat')
  emit.code.body.add(Opcode.ImageWrite, [...texelAddress(emit, args), emit.value(value)])
  return NO_RESULT
}

function sample(emit: Expressions, name: string, args: TextureArguments, type: Type): Id {
  const { code } = emit
  const { module, types } = emit.context
  const { texture, sampler, coords, layer, reference, component = build.u32(0) } = args
  const isGather = name.startsWith('textureGather')
  const third = reference ?? (isGather ? cast(Scalar.U32, component) : undefined)
  const operands = [
    emit.value(joined(Scalar.F32, [coords, layer])),
    ...(third ? [emit.value(third)] : []),
    ...imageOperands(emit, args),
  ]
  // It comes last, because it must stand in the block that uses it, and an operand may branch.
  const combined = code.typed(
    Opcode.SampledImage,
    module.type(Opcode.TypeSampledImage, [types.of(texture.type)]),
    emit.all([texture, required(sampler)]),
  )
  operands.unshift(combined)

  const isExplicit = args.level ?? args.ddx
  if (isGather) return code.op(reference ? Opcode.ImageDrefGather : Opcode.ImageGather, type, operands)
  if (reference)
    return code.op(isExplicit ? Opcode.ImageSampleDrefExplicitLod : Opcode.ImageSampleDrefImplicitLod, type, operands)
  return texel(emit, isExplicit ? Opcode.ImageSampleExplicitLod : Opcode.ImageSampleImplicitLod, type, operands)
}
