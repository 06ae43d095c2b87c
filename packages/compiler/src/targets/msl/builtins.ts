import { builtin, cast } from '../../builtins/make.js'
import type { TextureArguments } from '../../builtins/textures.js'
import * as build from '../../ir/build.js'
import { isGather } from '../../ir/builtin-names.js'
import { type BuiltinCall, constantNumber, type Expression, ExpressionKind } from '../../ir/expression.js'
import { sizeCount } from '../../ir/textures.js'
import { Trait } from '../../ir/traits.js'
import { BOOL, Scalar, U32, VOID, vectorOf } from '../../ir/types.js'
import type { TargetGaps } from '../../lower/polyfill.js'
import { EMITTED, passOf, type Rewriter } from '../../lower/rewriter.js'
import { explicitArguments, nativeCall, nativeQuery } from '../../lower/sampling.js'
import { COMMON_SPELLINGS, LOWERED, type Spellings } from '../shared/spellings.js'

export const MSL_GAPS: TargetGaps = {
  signedOverflow: true,
  floatRemainder: false,
  lazySelect: false,
  f16Bitcast: false,
  builtin(name, args) {
    if (name === 'sign') return args[0].type.scalar === Scalar.I32 && name
    return (name === 'firstLeadingBit' || name === 'firstTrailingBit') && name
  },
}

const atomic = (name: string, operand = ', $1'): string =>
  `atomic_${name}_explicit(&$0${operand}, memory_order_relaxed)`

// biome-ignore format: a row for each family
export const MSL_BUILTINS: Spellings = {
  ...COMMON_SPELLINGS,
  quantizeToF16: LOWERED, firstLeadingBit: LOWERED, firstTrailingBit: LOWERED, arrayLength: LOWERED,
  bitcast: 'as_type<$T>($0)', round: 'rint', inverseSqrt: 'rsqrt', select: 'select',
  tanh: 'precise::tanh', // The fast one overflows to NaN.
  degrees: '($0 * $T(57.2957795f))', radians: '($0 * $T(0.0174532925f))',
  countOneBits: 'popcount', reverseBits: 'reverse_bits', countLeadingZeros: 'clz', countTrailingZeros: 'ctz',
  pack4x8snorm: 'pack_float_to_snorm4x8', pack4x8unorm: 'pack_float_to_unorm4x8',
  pack2x16snorm: 'pack_float_to_snorm2x16', pack2x16unorm: 'pack_float_to_unorm2x16', pack2x16float: 'as_type<uint>(half2($0))',
  unpack4x8snorm: 'unpack_snorm4x8_to_float', unpack4x8unorm: 'unpack_unorm4x8_to_float',
  unpack2x16snorm: 'unpack_snorm2x16_to_float', unpack2x16unorm: 'unpack_unorm2x16_to_float', unpack2x16float: 'float2(as_type<half2>($0))',
  dpdx: 'dfdx', dpdxCoarse: 'dfdx', dpdxFine: 'dfdx', dpdy: 'dfdy', dpdyCoarse: 'dfdy', dpdyFine: 'dfdy', fwidthFine: 'fwidth',
  workgroupBarrier: 'threadgroup_barrier(mem_flags::mem_threadgroup)',
  storageBarrier: 'threadgroup_barrier(mem_flags::mem_device)',
  textureBarrier: 'threadgroup_barrier(mem_flags::mem_texture)',
  atomicLoad: atomic('load', ''), atomicStore: atomic('store'), atomicExchange: atomic('exchange'),
  atomicAdd: atomic('fetch_add'), atomicSub: atomic('fetch_sub'), atomicMin: atomic('fetch_min'), atomicMax: atomic('fetch_max'),
  atomicAnd: atomic('fetch_and'), atomicOr: atomic('fetch_or'), atomicXor: atomic('fetch_xor'),
  atomicStoreMin: atomic('min', ', as_type<ulong>($1)'), atomicStoreMax: atomic('max', ', as_type<ulong>($1)'),
  textureNumLayers: '$0.get_array_size()', textureNumLevels: '$0.get_num_mip_levels()', textureNumSamples: '$0.get_num_samples()',
  subgroupAdd: 'simd_sum', subgroupExclusiveAdd: 'simd_prefix_exclusive_sum', subgroupInclusiveAdd: 'simd_prefix_inclusive_sum',
  subgroupMul: 'simd_product', subgroupExclusiveMul: 'simd_prefix_exclusive_product', subgroupInclusiveMul: 'simd_prefix_inclusive_product',
  subgroupMin: 'simd_min', subgroupMax: 'simd_max', subgroupAnd: 'simd_and', subgroupOr: 'simd_or', subgroupXor: 'simd_xor',
  subgroupAll: 'simd_all', subgroupAny: 'simd_any', subgroupElect: 'simd_is_first',
  subgroupBallot: 'uint4(as_type<uint2>((simd_vote::vote_t)simd_ballot($0)), 0u, 0u)',
  subgroupBroadcast: 'simd_broadcast', subgroupBroadcastFirst: 'simd_broadcast_first', subgroupShuffle: 'simd_shuffle',
  subgroupShuffleUp: 'simd_shuffle_up', subgroupShuffleDown: 'simd_shuffle_down', subgroupShuffleXor: 'simd_shuffle_xor',
  quadBroadcast: 'quad_broadcast', quadSwapX: 'quad_shuffle_xor($0, 1u)', quadSwapY: 'quad_shuffle_xor($0, 2u)', quadSwapDiagonal: 'quad_shuffle_xor($0, 3u)',
}

/** Lowers the built-in functions that take more than a spelling. */
export const lowerMslBuiltins = passOf({
  traits: Trait.FragileBuiltin,
  leave(node, rewriter) {
    if (node.kind !== ExpressionKind.Builtin) return node
    const { name, traits } = node.detail
    if (name === 'atomicCompareExchangeWeak') return compareExchange(node, rewriter)
    if (name === 'quantizeToF16') return cast(Scalar.F32, cast(Scalar.F16, node.args[0]))
    return traits & Trait.Texture && MSL_BUILTINS[name] === LOWERED ? textureCall(node, rewriter) : node
  },
})

/** Metal overwrites the expected value with the one that it found. */
function compareExchange(
  { type, args: [pointer, expected, desired], at }: BuiltinCall,
  rewriter: Rewriter,
): Expression {
  const found = rewriter.variable('old_value', expected.type, expected)
  const call = build.native(
    BOOL,
    'atomic_compare_exchange_weak_explicit(&$0, &$1, $2, memory_order_relaxed, memory_order_relaxed)',
    [pointer, found, desired],
    at,
    Trait.Effect,
  )
  const exchanged = rewriter.pin(call, 'exchanged')
  return build.construct(type, [build.load(found), exchanged], at)
}

const unsigned = (value: Expression | undefined): Expression | undefined => value && cast(Scalar.U32, value)

function textureSize({ texture, info }: TextureArguments, at: number, level?: Expression): Expression {
  const sides = ['width', 'height', 'depth']
    .slice(0, sizeCount(info))
    .map((side) => nativeQuery(U32, `$0.get_${side}`, [texture, level], at))
  return build.construct(vectorOf(Scalar.U32, sides.length), sides, at)
}

function textureCall(call: BuiltinCall, rewriter: Rewriter): Expression {
  const { name } = call.detail
  const args = explicitArguments(call, rewriter, (given) => textureSize(given, call.at))
  const { texture, info, sampler, coords, layer, reference, offset } = args
  // A 1D texture has level 0 only, and takes no level.
  const level = info.dimension === '1d' ? undefined : args.level
  const option = (head: string, ...values: (Expression | undefined)[]): Expression | undefined =>
    values[0] && nativeCall(values[0], head, values)

  if (name === 'textureDimensions')
    return textureSize(args, call.at, level && rewriter.pin(cast(Scalar.U32, level), 'level'))
  if (name === 'textureLoad')
    return nativeCall(call, '$0.read', [texture, ...[coords, layer, level, args.sample].map(unsigned)])
  if (name === 'textureStore') {
    const write = nativeCall(call, '$0.write', [texture, args.value, unsigned(coords), unsigned(layer)])
    if (info.access === 'write') return write
    // Without it, this invocation's next read may miss the write.
    rewriter.emit(
      build.evaluate(write),
      build.evaluate(build.native(VOID, '$0.fence()', [texture], call.at, Trait.Effect)),
    )
    return EMITTED
  }

  // Metal clamps a layer that is too high, but takes it unsigned.
  const slice = layer?.type.scalar === Scalar.I32 ? unsigned(builtin('max', [layer, build.i32(0)])) : layer
  const head = [texture, sampler, coords, slice, reference]
  const compare = reference ? '_compare' : ''
  if (isGather(name)) {
    const component = args.component && build.native(U32, `component::${'xyzw'[constantNumber(args.component)]}`)
    return nativeCall(call, `$0.gather${compare}`, [
      ...head,
      offset ?? (component && info.dimension === '2d' && build.zero(vectorOf(Scalar.I32, 2))),
      component,
    ])
  }
  const lod =
    option('level', level) ?? option('bias', args.bias) ?? option(`gradient${info.dimension}`, args.ddx, args.ddy)
  return nativeCall(call, `$0.sample${compare}`, [...head, lod, offset])
}
