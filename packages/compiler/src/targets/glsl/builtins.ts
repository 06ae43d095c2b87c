import { binary } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { among, type BuiltinName, type SomeBuiltins, type SubgroupName } from '../../ir/builtin-names.js'
import { type BuiltinCall, ExpressionKind } from '../../ir/expression.js'
import { Trait } from '../../ir/traits.js'
import { BOOL, Scalar } from '../../ir/types.js'
import { polyfill, type TargetGaps } from '../../lower/polyfill.js'
import { rewrite } from '../../lower/rewriter.js'
import { nativeCall } from '../../lower/sampling.js'
import { COMMON_SPELLINGS, LOWERED, rowOf, type Spellings } from '../shared/spellings.js'
import { isEs, isWebGl, requireFeature, widensF16 } from './features.js'
import type { Job, TargetPass } from './job.js'

const isMissingInWebGl = among(['countOneBits', 'reverseBits', 'firstLeadingBit', 'firstTrailingBit', 'ldexp'])
const packsBytes = among(['pack4x8snorm', 'pack4x8unorm', 'unpack4x8snorm', 'unpack4x8unorm'])
const isFineDerivative = among(['dpdxFine', 'dpdyFine', 'fwidthFine'])

const gapsOf = (es: boolean, webGl: boolean): TargetGaps => ({
  signedOverflow: false,
  floatRemainder: true,
  lazySelect: true,
  f16Bitcast: true,
  builtin(name, args) {
    if (name === 'quantizeToF16' || name === 'countTrailingZeros') return name
    // Mesa's own is far less accurate than WGSL asks.
    if (name === 'asin') return name
    // WebGL lacks these, and ES 3.10 works them out in mediump.
    if (packsBytes(name)) return es && name
    if (name === 'countLeadingZeros') return webGl ? 'countLeadingZeros_by_count' : name
    if (name === 'select') return webGl && args[2].type !== BOOL && args[0].type.scalar !== Scalar.F32 && name
    return webGl && isMissingInWebGl(name) && name
  },
})

export const polyfillGlsl: TargetPass = (module, job) => polyfill(gapsOf(isEs(job), isWebGl(job)))(module)

// biome-ignore format: a row for each family
const SPELLINGS: Spellings<Exclude<BuiltinName, 'select' | 'bitcast'>> = {
  ...COMMON_SPELLINGS,
  asin: LOWERED, quantizeToF16: LOWERED, countLeadingZeros: LOWERED, countTrailingZeros: LOWERED,
  workgroupBarrier: LOWERED, storageBarrier: LOWERED, textureBarrier: LOWERED, atomicStoreMin: LOWERED, atomicStoreMax: LOWERED,
  atan2: 'atan', round: 'roundEven', inverseSqrt: 'inversesqrt', saturate: 'clamp($0, $T(0), $T(1))',
  reverseBits: 'bitfieldReverse', countOneBits: '$T(bitCount($0))', firstLeadingBit: '$T(findMSB($0))', firstTrailingBit: '$T(findLSB($0))',
  pack4x8snorm: 'packSnorm4x8', pack4x8unorm: 'packUnorm4x8', pack2x16snorm: 'packSnorm2x16', pack2x16unorm: 'packUnorm2x16', pack2x16float: 'packHalf2x16',
  unpack4x8snorm: 'unpackSnorm4x8', unpack4x8unorm: 'unpackUnorm4x8', unpack2x16snorm: 'unpackSnorm2x16', unpack2x16unorm: 'unpackUnorm2x16', unpack2x16float: 'unpackHalf2x16',
  dpdx: 'dFdx', dpdxCoarse: 'dFdx', dpdxFine: 'dFdxFine', dpdy: 'dFdy', dpdyCoarse: 'dFdy', dpdyFine: 'dFdyFine', fwidthFine: 'fwidthFine',
  arrayLength: 'uint($0.length())', atomicLoad: 'atomicOr($0, $T(0))', atomicStore: 'atomicExchange', atomicSub: 'atomicAdd($0, -$1)',
  atomicAdd: 'atomicAdd', atomicMin: 'atomicMin', atomicMax: 'atomicMax', atomicAnd: 'atomicAnd', atomicOr: 'atomicOr', atomicXor: 'atomicXor', atomicExchange: 'atomicExchange',
  subgroupAdd: 'subgroupAdd', subgroupExclusiveAdd: 'subgroupExclusiveAdd', subgroupInclusiveAdd: 'subgroupInclusiveAdd',
  subgroupMul: 'subgroupMul', subgroupExclusiveMul: 'subgroupExclusiveMul', subgroupInclusiveMul: 'subgroupInclusiveMul',
  subgroupMin: 'subgroupMin', subgroupMax: 'subgroupMax', subgroupAnd: 'subgroupAnd', subgroupOr: 'subgroupOr', subgroupXor: 'subgroupXor',
  subgroupAll: 'subgroupAll', subgroupAny: 'subgroupAny', subgroupElect: 'subgroupElect', subgroupBallot: 'subgroupBallot', subgroupBroadcastFirst: 'subgroupBroadcastFirst',
  subgroupShuffleUp: 'subgroupShuffleUp', subgroupShuffleDown: 'subgroupShuffleDown', subgroupShuffleXor: 'subgroupShuffleXor',
  subgroupBroadcast: 'subgroupBroadcast($0, uint($1))', subgroupShuffle: 'subgroupShuffle($0, uint($1))', quadBroadcast: 'subgroupQuadBroadcast($0, uint($1))',
  quadSwapX: 'subgroupQuadSwapHorizontal', quadSwapY: 'subgroupQuadSwapVertical', quadSwapDiagonal: 'subgroupQuadSwapDiagonal',
}

export function spellGlslBuiltin({ detail: { name }, type, args }: BuiltinCall, job: Job): string {
  switch (name) {
    case 'select':
      return args[2].type !== BOOL ? 'mix' : '($2 ? $1 : $0)'
    case 'fma':
      return isEs(job) ? '($0 * $1 + $2)' : name
    case 'bitcast': {
      const from = args[0].type.scalar
      if (from === Scalar.F32) return type.scalar === Scalar.I32 ? 'floatBitsToInt' : 'floatBitsToUint'
      return type.scalar !== Scalar.F32 ? '$T($0)' : from === Scalar.I32 ? 'intBitsToFloat' : 'uintBitsToFloat'
    }
    default:
      return rowOf(SPELLINGS, name)
  }
}

const MEMORY_BARRIERS: SomeBuiltins<string> = {
  workgroupBarrier: 'memoryBarrierShared',
  storageBarrier: 'memoryBarrierBuffer',
  textureBarrier: 'memoryBarrierImage',
}

// biome-ignore format: a row for each extension
/** What follows `GL_KHR_shader_subgroup_`. */
const SUBGROUP_EXTENSIONS: Readonly<Record<SubgroupName, string>> & SomeBuiltins<string> = {
  subgroupElect: 'basic',
  subgroupAll: 'vote', subgroupAny: 'vote',
  subgroupBallot: 'ballot', subgroupBroadcast: 'ballot', subgroupBroadcastFirst: 'ballot',
  subgroupShuffle: 'shuffle', subgroupShuffleXor: 'shuffle',
  subgroupShuffleUp: 'shuffle_relative', subgroupShuffleDown: 'shuffle_relative',
  quadBroadcast: 'quad', quadSwapX: 'quad', quadSwapY: 'quad', quadSwapDiagonal: 'quad',
  subgroupAdd: 'arithmetic', subgroupExclusiveAdd: 'arithmetic', subgroupInclusiveAdd: 'arithmetic',
  subgroupMul: 'arithmetic', subgroupExclusiveMul: 'arithmetic', subgroupInclusiveMul: 'arithmetic',
  subgroupMin: 'arithmetic', subgroupMax: 'arithmetic', subgroupAnd: 'arithmetic', subgroupOr: 'arithmetic', subgroupXor: 'arithmetic',
}

/** Lowers the built-in functions that take more than a spelling, and notes the features that they need. */
export const lowerGlslBuiltins: TargetPass = (module, job) =>
  rewrite(module, {
    traits: Trait.Effect | Trait.Collective,
    leave(node, rewriter) {
      if (node.kind !== ExpressionKind.Builtin) return node
      const { name } = node.detail
      const fence = MEMORY_BARRIERS[name]
      if (fence) {
        rewriter.emit(build.evaluate(nativeCall(node, fence, [])))
        return nativeCall(node, 'barrier', [])
      }
      if (isFineDerivative(name)) requireFeature(job, 'fine derivatives', node.at)
      const extension = SUBGROUP_EXTENSIONS[name]
      if (extension) {
        requireFeature(job, 'subgroups', node.at)
        job.extensions.add(`GL_KHR_shader_subgroup_${extension}`)
        if (node.type.scalar === Scalar.F16 && !widensF16(job))
          job.extensions.add('GL_EXT_shader_subgroup_extended_types_float16')
      }
      if (name !== 'atomicCompareExchangeWeak') return node
      const [pointer, given, desired] = node.args
      const expected = rewriter.pin(given, 'expected')
      const found = rewriter.pin(
        nativeCall(node, 'atomicCompSwap', [pointer, expected, desired], given.type),
        'old_value',
      )
      return build.construct(node.type, [found, binary(found, '==', expected)], node.at)
    },
  })
