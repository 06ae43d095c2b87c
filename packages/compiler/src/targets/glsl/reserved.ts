import { reservedNames } from '../shared/reserved.js'

const KEYWORDS = `active asm atomic_uint attribute break buffer case cast centroid class coherent common const continue default
  defined demote devicecoherent discard do else enum extern external false filter fixed flat for goto half highp if in inline inout input
  interface invariant layout long lowp main mediump namespace noinline nonprivate noperspective out output packed partition
  patch precise precision public queuefamilycoherent readonly resource restrict return row_major sample sampler samplerShadow shadercallcoherent shared short sizeof smooth static struct
  subgroupcoherent subroutine superp switch template this true typedef uniform union unsigned using varying void volatile while
  workgroupcoherent writeonly VULKAN`

const FUNCTIONS = `abs acos acosh all allInvocations allInvocationsEqual any anyInvocation asin asinh atan atanh barrier bitCount bitfieldExtract bitfieldInsert bitfieldReverse ceil
  clamp cos cosh cross dFdx dFdxCoarse dFdxFine dFdy dFdyCoarse dFdyFine degrees determinant distance dot
  EmitStreamVertex EmitVertex EndPrimitive EndStreamPrimitive equal exp exp2 faceforward findLSB findMSB
  floatBitsToInt floatBitsToUint floor fma fract frexp ftransform fwidth fwidthCoarse fwidthFine greaterThan
  greaterThanEqual groupMemoryBarrier imulExtended intBitsToFloat inverse inversesqrt isinf isnan ldexp length
  lessThan lessThanEqual log log2 matrixCompMult max min mix mod modf noise1 noise2 noise3 noise4 normalize not notEqual outerProduct pow
  radians reflect refract round roundEven sign sin sinh smoothstep sqrt step tan tanh texture transpose trunc
  uaddCarry uintBitsToFloat umulExtended usubBorrow`

/** Keywords and built-in functions of every version. The `wgsl_` prefix is for the names that GL links by. */
export const isReservedInGlsl = reservedNames(
  `${KEYWORDS} ${FUNCTIONS}`,
  /^(?:(?:bool|u?int|float|double)(?:\d+_t)?$|(?:[bdfhiu]\d*)?(?:vec\d|mat\d(?:x\d)?)$|(?:[iu]|f16|[iu]64)?(?:sampler|image|texture|shadow|subpassInput)(?:[123]D|Cube|Buffer|External|MS|$)|(?:texture|image|atomic|subgroup|interpolateAt|pack|unpack)[A-Z]|texelFetch|memoryBarrier|(?:gl|GL|webgl|wgsl)_)/,
)

// Those shapes take in far more than GLSL does, which costs a name that can be respelt nothing. These are exact.

const isKeyword = reservedNames(
  KEYWORDS,
  /^(?:(?:bool|u?int|float|double)(?:\d+_t)?|(?:[bdfhiu]\d*)?(?:vec[234]|mat[234](?:x[234])?)|[iu]?(?:sampler|image)(?:[123]D|Cube|Buffer)(?:Rect|MS)?(?:Array)?(?:Shadow)?|samplerExternalOES)$|^(?:gl|GL|_?webgl|wgsl)_/,
)

const isFunction = reservedNames(
  FUNCTIONS,
  /^(?:texture(?:[123]D|Cube)?(?:Proj)?(?:Lod|Grad|Gather)?(?:Offsets?)?|texture(?:Size|Samples|QueryLod|QueryLevels)|texelFetch(?:Offset)?|image(?:Size|Samples|Load|Store)|(?:un)?pack(?:[SU]norm|Half|Double)\d+x\d+|atomic(?:Add|Min|Max|And|Or|Xor|Exchange|CompSwap)|(?:memoryBarrier|subgroup[A-Z])\w*)$/,
)

/** Why a member of a struct cannot keep this name, if it cannot. */
export function faultInMemberName(name: string): string | undefined {
  if (!/^\w{1,256}$/.test(name)) return 'since a name in GLSL is at most 256 ASCII letters, digits and underscores'
  return name.includes('__') || isKeyword(name) ? 'whose name GLSL reserves' : undefined
}

/** A global would also hide a built-in function. */
export const faultInGlobalName = (name: string): string | undefined =>
  faultInMemberName(name) ?? (isFunction(name) ? 'whose name GLSL reserves for a function' : undefined)
