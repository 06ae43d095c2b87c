import { reservedNames } from '../shared/reserved.js'

/** Keywords and built-in functions of every version. The `wgsl_` prefix is for the names that GL links by. */
export const isReservedInGlsl = reservedNames(
  `active asm atomic_uint attribute break buffer case cast centroid class coherent common const continue default
  defined demote devicecoherent discard do else enum extern external false filter fixed flat for goto half highp if in inline inout input
  interface invariant layout long lowp main mediump namespace noinline nonprivate noperspective out output packed partition
  patch precise precision public queuefamilycoherent readonly resource restrict return row_major sample sampler samplerShadow shadercallcoherent shared short sizeof smooth static struct
  subgroupcoherent subroutine superp switch template this true typedef uniform union unsigned using varying void volatile while
  workgroupcoherent writeonly VULKAN

  abs acos acosh all allInvocations allInvocationsEqual any anyInvocation asin asinh atan atanh barrier bitCount bitfieldExtract bitfieldInsert bitfieldReverse ceil
  clamp cos cosh cross dFdx dFdxCoarse dFdxFine dFdy dFdyCoarse dFdyFine degrees determinant distance dot
  EmitStreamVertex EmitVertex EndPrimitive EndStreamPrimitive equal exp exp2 faceforward findLSB findMSB
  floatBitsToInt floatBitsToUint floor fma fract frexp ftransform fwidth fwidthCoarse fwidthFine greaterThan
  greaterThanEqual groupMemoryBarrier imulExtended intBitsToFloat inverse inversesqrt isinf isnan ldexp length
  lessThan lessThanEqual log log2 matrixCompMult max min mix mod modf noise1 noise2 noise3 noise4 normalize not notEqual outerProduct pow
  radians reflect refract round roundEven sign sin sinh smoothstep sqrt step tan tanh texture transpose trunc
  uaddCarry uintBitsToFloat umulExtended usubBorrow`,
  /^(?:(?:bool|u?int|float|double)(?:\d+_t)?$|(?:[bdfhiu]\d*)?(?:vec\d|mat\d(?:x\d)?)$|(?:[iu]|f16|[iu]64)?(?:sampler|image|texture|shadow|subpassInput)(?:[123]D|Cube|Buffer|External|MS|$)|(?:texture|image|atomic|subgroup|interpolateAt|pack|unpack)[A-Z]|texelFetch|memoryBarrier|(?:gl|GL|webgl|wgsl)_)/,
)
