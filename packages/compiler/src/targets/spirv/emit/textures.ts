import { builtin, cast } from '../../../builtins/make.js'
import type { TextureArguments } from '../../../builtins/textures.js'
import { required } from '../../../invariant.js'
import * as build from '../../../ir/build.js'
import { isGather, type TextureName } from '../../../ir/builtin-names.js'
import type { BuiltinCall } from '../../../ir/expression.js'
import { sizeCount } from '../../../ir/textures.js'
import { Scalar, type Type, TypeKind, U32, vectorOf } from '../../../ir/types.js'
import { explicitArguments, joined } from '../../../lower/sampling.js'
import { ImageOperand, Opcode } from '../binary/grammar.js'
import type { Id } from '../binary/section.js'
import type { BuiltinEmitter, ExpressionEmitter } from './expressions.js'
import { NO_RESULT } from './memory-builtins.js'

const argumentsOf = (emit: ExpressionEmitter, call: BuiltinCall): TextureArguments =>
  explicitArguments(call, emit, ({ texture }) => builtin('textureDimensions', [texture]))

const query =
  (opcode: Opcode): BuiltinEmitter =>
  (emit, { args }) => {
    emit.context.module.capabilities.add('ImageQuery')
    return emit.code.op(opcode, U32, emit.all(args))
  }

// biome-ignore format: a row for each family
export const TEXTURE_EMITTERS: Readonly<Record<TextureName, BuiltinEmitter>> = {
  textureDimensions: measure, textureNumLayers: measure,
  textureNumLevels: query(Opcode.ImageQueryLevels), textureNumSamples: query(Opcode.ImageQuerySamples),
  textureLoad: load, textureStore: store,
  textureSample: sample, textureSampleBias: sample, textureSampleGrad: sample, textureSampleLevel: sample, textureSampleBaseClampToEdge: sample,
  textureSampleCompare: sample, textureSampleCompareLevel: sample, textureGather: sample, textureGatherCompare: sample,
}

/** One query answers with the size and the count of layers. */
function measure(emit: ExpressionEmitter, call: BuiltinCall): Id {
  const { texture, info, level } = argumentsOf(emit, call)
  emit.context.module.capabilities.add('ImageQuery')
  const { code } = emit
  const count = sizeCount(info)
  const answer = vectorOf(Scalar.U32, count + Number(info.arrayed))
  const size =
    info.multisampled || info.family === 'storage'
      ? code.op(Opcode.ImageQuerySize, answer, [emit.value(texture)])
      : code.op(Opcode.ImageQuerySizeLod, answer, emit.all([texture, level ?? build.u32(0)]))
  if (call.detail.name === 'textureNumLayers') return emit.extract(call.type, size, count)
  return info.arrayed ? code.op(Opcode.VectorShuffle, call.type, [size, size, 0, 1]) : size
}

/** A mask that says which optional operands follow, and those, in the order of their bits. */
function imageOperands(emit: ExpressionEmitter, { bias, level, ddx, ddy, offset, sample }: TextureArguments): number[] {
  const mask =
    (bias ? ImageOperand.Bias : 0) |
    (level ? ImageOperand.Lod : 0) |
    (ddx ? ImageOperand.Grad : 0) |
    (offset ? ImageOperand.ConstOffset : 0) |
    (sample ? ImageOperand.Sample : 0)
  const given = [bias, level, ddx, ddy, offset, sample].filter((operand) => operand !== undefined)
  return mask === 0 ? [] : [mask, ...emit.all(given)]
}

function texelAddress(emit: ExpressionEmitter, { texture, coords, layer }: TextureArguments): Id[] {
  return emit.all([texture, joined(required(coords).type.scalar, [coords, layer])])
}

/** A depth texture answers with a vector too. */
function texel(emit: ExpressionEmitter, opcode: Opcode, type: Type, operands: readonly number[]): Id {
  const vector = emit.code.op(opcode, vectorOf(type.scalar, 4), operands)
  return type.kind === TypeKind.Scalar ? emit.extract(type, vector, 0) : vector
}

function load(emit: ExpressionEmitter, call: BuiltinCall): Id {
  const args = argumentsOf(emit, call)
  if (args.info.format === 'bgra8unorm') emit.context.module.capabilities.add('StorageImageReadWithoutFormat')
  const opcode = args.info.family === 'storage' ? Opcode.ImageRead : Opcode.ImageFetch
  return texel(emit, opcode, call.type, [...texelAddress(emit, args), ...imageOperands(emit, args)])
}

/** Vulkan drops a store outside the image. */
function store(emit: ExpressionEmitter, call: BuiltinCall): Id {
  const args = argumentsOf(emit, call)
  if (args.info.format === 'bgra8unorm') emit.context.module.capabilities.add('StorageImageWriteWithoutFormat')
  emit.code.body.add(Opcode.ImageWrite, [...texelAddress(emit, args), emit.value(required(args.value))])
  return NO_RESULT
}

function sample(emit: ExpressionEmitter, call: BuiltinCall): Id {
  const { type } = call
  const args = argumentsOf(emit, call)
  const { code } = emit
  const { module, types } = emit.context
  const { texture, sampler, coords, layer, reference, component = build.u32(0) } = args
  const gathers = isGather(call.detail.name)
  const third = reference ?? (gathers ? cast(Scalar.U32, component) : undefined)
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
  if (gathers) return code.op(reference ? Opcode.ImageDrefGather : Opcode.ImageGather, type, operands)
  if (reference)
    return code.op(isExplicit ? Opcode.ImageSampleDrefExplicitLod : Opcode.ImageSampleDrefImplicitLod, type, operands)
  return texel(emit, isExplicit ? Opcode.ImageSampleExplicitLod : Opcode.ImageSampleImplicitLod, type, operands)
}
