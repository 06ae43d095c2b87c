import { cast } from '../../builtins/make.js'
import type { TextureArguments } from '../../builtins/textures.js'
import { required } from '../../invariant.js'
import * as build from '../../ir/build.js'
import { among, type BuiltinName, isAtomic, isGather } from '../../ir/builtin-names.js'
import {
  type BuiltinCall,
  constantNumber,
  type Expression,
  ExpressionKind,
  rootOf,
  withArgs,
} from '../../ir/expression.js'
import { hasLevels, sizeCount } from '../../ir/textures.js'
import { Trait } from '../../ir/traits.js'
import { BOOL, componentCount, Scalar, VOID, vectorOf } from '../../ir/types.js'
import type { TargetGaps } from '../../lower/polyfill.js'
import { passOf, type Rewriter } from '../../lower/rewriter.js'
import { explicitArguments, joined, nativeCall, nativeQuery } from '../../lower/sampling.js'
import { COMMON_SPELLINGS, LOWERED, type Spellings } from '../shared/spellings.js'
import { interlocked } from './atomics.js'

// biome-ignore format: a list
const isMissing = among([
  'asinh', 'acosh', 'atanh', 'trunc', 'ldexp', 'countLeadingZeros', 'countTrailingZeros',
  'pack4x8snorm', 'pack4x8unorm', 'pack2x16snorm', 'pack2x16unorm',
  'unpack4x8snorm', 'unpack4x8unorm', 'unpack2x16snorm', 'unpack2x16unorm',
])

export const HLSL_GAPS: TargetGaps = {
  signedOverflow: true,
  floatRemainder: true,
  lazySelect: true,
  f16Bitcast: true,
  builtin(name, args) {
    // HLSL 2021 has no `?:` for vectors, and FXC has no `select`.
    if (name === 'select') return args[2].type !== BOOL && name
    if (name === 'firstLeadingBit') return args[0].type.scalar === Scalar.I32 && 'firstLeadingBit_signed'
    return isMissing(name) && name
  },
}

// biome-ignore format: a row for each family
/** A `bitcast` is named after its result. */
export const HLSL_BUILTINS: Spellings<Exclude<BuiltinName, 'bitcast'>> = {
  ...COMMON_SPELLINGS,
  asinh: LOWERED, acosh: LOWERED, atanh: LOWERED, trunc: LOWERED, ldexp: LOWERED, countLeadingZeros: LOWERED, countTrailingZeros: LOWERED,
  pack4x8snorm: LOWERED, pack4x8unorm: LOWERED, pack2x16snorm: LOWERED, pack2x16unorm: LOWERED,
  unpack4x8snorm: LOWERED, unpack4x8unorm: LOWERED, unpack2x16snorm: LOWERED, unpack2x16unorm: LOWERED,
  arrayLength: LOWERED, atomicLoad: LOWERED, atomicStore: LOWERED, atomicExchange: LOWERED, atomicStoreMin: LOWERED, atomicStoreMax: LOWERED,
  atomicAdd: LOWERED, atomicSub: LOWERED, atomicMin: LOWERED, atomicMax: LOWERED, atomicAnd: LOWERED, atomicOr: LOWERED, atomicXor: LOWERED,
  fract: 'frac', mix: 'lerp', fma: 'mad', inverseSqrt: 'rsqrt', sign: '$T(sign($0))',
  select: '($2 ? $1 : $0)', quantizeToF16: 'f16tof32(f32tof16($0))',
  countOneBits: '$T(countbits(asuint($0)))', reverseBits: '$T(reversebits(asuint($0)))',
  firstLeadingBit: 'firstbithigh', firstTrailingBit: '$T(firstbitlow(asuint($0)))',
  pack2x16float: '(f32tof16($0.x) | (f32tof16($0.y) << 16u))', unpack2x16float: 'f16tof32(uint2($0 & 0xffffu, $0 >> 16u))',
  dpdx: 'ddx', dpdxCoarse: 'ddx_coarse', dpdxFine: 'ddx_fine', dpdy: 'ddy', dpdyCoarse: 'ddy_coarse', dpdyFine: 'ddy_fine',
  fwidthFine: '(abs(ddx_fine($0)) + abs(ddy_fine($0)))',
  workgroupBarrier: 'GroupMemoryBarrierWithGroupSync', storageBarrier: 'DeviceMemoryBarrierWithGroupSync', textureBarrier: 'DeviceMemoryBarrierWithGroupSync',
  subgroupAdd: 'WaveActiveSum', subgroupExclusiveAdd: 'WavePrefixSum', subgroupInclusiveAdd: '(WavePrefixSum($0) + $0)',
  subgroupMul: 'WaveActiveProduct', subgroupExclusiveMul: 'WavePrefixProduct', subgroupInclusiveMul: '(WavePrefixProduct($0) * $0)',
  subgroupMin: 'WaveActiveMin', subgroupMax: 'WaveActiveMax', subgroupAll: 'WaveActiveAllTrue', subgroupAny: 'WaveActiveAnyTrue',
  subgroupAnd: '$T(WaveActiveBitAnd(asuint($0)))', subgroupOr: '$T(WaveActiveBitOr(asuint($0)))', subgroupXor: '$T(WaveActiveBitXor(asuint($0)))',
  subgroupBallot: 'WaveActiveBallot', subgroupElect: 'WaveIsFirstLane',
  subgroupBroadcast: 'WaveReadLaneAt', subgroupBroadcastFirst: 'WaveReadLaneFirst', subgroupShuffle: 'WaveReadLaneAt',
  subgroupShuffleUp: 'WaveReadLaneAt($0, WaveGetLaneIndex() - $1)', subgroupShuffleDown: 'WaveReadLaneAt($0, WaveGetLaneIndex() + $1)',
  subgroupShuffleXor: 'WaveReadLaneAt($0, WaveGetLaneIndex() ^ $1)',
  quadBroadcast: 'QuadReadLaneAt', quadSwapX: 'QuadReadAcrossX', quadSwapY: 'QuadReadAcrossY', quadSwapDiagonal: 'QuadReadAcrossDiagonal',
}

/** Their spellings name the operand twice. */
const repeatsOperand = among([
  'pack2x16float',
  'unpack2x16float',
  'fwidthFine',
  'subgroupInclusiveAdd',
  'subgroupInclusiveMul',
])

/** Lowers the built-in functions that take more than a spelling. */
export const lowerHlslBuiltins = passOf({
  traits: Trait.FragileBuiltin,
  leave(node, rewriter) {
    if (node.kind !== ExpressionKind.Builtin) return node
    const { name, traits } = node.detail
    if (traits & Trait.Texture) return textureCall(node, rewriter)
    if (isAtomic(name)) return interlocked(node, node.args.slice(0, 1), node.args.slice(1), rewriter)
    return repeatsOperand(name) ? withArgs(node, [rewriter.pin(node.args[0])]) : node
  },
})

/** The sides, then the layers, then the levels or samples, as far as the texture has them. */
function measure({ texture, info, level }: TextureArguments, at: number, rewriter: Rewriter): Expression {
  const count = sizeCount(info) + Number(info.arrayed) + Number(hasLevels(info) || info.multisampled)
  const result = rewriter.variable('dimensions', vectorOf(Scalar.U32, count), null)
  const mip = hasLevels(info) && cast(Scalar.U32, level ?? build.u32(0))
  rewriter.emit(build.evaluate(nativeQuery(VOID, '$0.GetDimensions', [texture, mip, ...build.parts(result)], at)))
  return build.read(rootOf(result), at)
}

function textureSize(args: TextureArguments, at: number, rewriter: Rewriter): Expression {
  const all = measure(args, at, rewriter)
  const sides = sizeCount(args.info)
  return componentCount(all.type) === sides ? all : build.swizzle(all, [0, 1, 2].slice(0, sides))
}

function textureCall(call: BuiltinCall, rewriter: Rewriter): Expression {
  const { name } = call.detail
  const args = explicitArguments(call, rewriter, (given) => textureSize(given, call.at, rewriter))
  const { texture, info, sampler, coords, layer, level, reference, offset } = args
  switch (name) {
    case 'textureDimensions':
      return textureSize(args, call.at, rewriter)
    case 'textureNumLayers':
      return build.part(measure(args, call.at, rewriter), sizeCount(info))
    case 'textureNumLevels':
    case 'textureNumSamples':
      return required(build.parts(measure(args, call.at, rewriter)).at(-1))
    case 'textureLoad': {
      // A read-only storage texture is bound as a plain one, which has levels.
      const mip = info.family === 'storage' && info.access === 'read' ? build.i32(0) : level
      return nativeCall(call, '$0.Load', [
        texture,
        joined(Scalar.I32, [coords, layer, mip]),
        args.sample && cast(Scalar.I32, args.sample),
      ])
    }
    case 'textureStore':
      return build.native(
        VOID,
        '$0[$1] = $2',
        [texture, joined(Scalar.U32, [coords, layer]), required(args.value)],
        call.at,
        Trait.Effect,
      )
  }
  const head = [texture, sampler, joined(Scalar.F32, [coords, layer])]
  if (isGather(name)) {
    const channel = reference
      ? 'Cmp'
      : args.component
        ? ['Red', 'Green', 'Blue', 'Alpha'][constantNumber(args.component)]
        : ''
    return nativeCall(call, `$0.Gather${channel}`, [...head, reference, offset])
  }
  if (reference) return nativeCall(call, level ? '$0.SampleCmpLevelZero' : '$0.SampleCmp', [...head, reference, offset])
  return nativeCall(call, `$0.Sample${level ? 'Level' : args.bias ? 'Bias' : args.ddx ? 'Grad' : ''}`, [
    ...head,
    level,
    args.bias,
    args.ddx,
    args.ddy,
    offset,
  ])
}
