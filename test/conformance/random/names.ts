import type { Dice } from './dice.js'

/** Fine in WGSL, but a keyword, a built-in or a macro in some target, or like a name that a translator makes up. */
const AWKWARD = `
  float int uint half double char short long void signed unsigned float4 int2 uint3 half4 float4x4 ivec2 uvec4 mat3 mat4
  in out inout input output buffer flat centroid sample invariant image2D sampler2D texture main0
  kernel vertex fragment device constant thread threadgroup metal access as_type size_t and or not xor near far
  cbuffer tbuffer matrix vector string point line triangle linear technique Texture2D Buffer row_major Load Store
  asuint asint asfloat mul lerp frac fmod mad rcp clip mix sqrt rsqrt popcount clz ctz any_of
  countbits firstbithigh findMSB bitCount floatBitsToUint lessThan equal uintBitsToFloat bitfieldExtract barrier
  gl_Position gl_LocalInvocationIndex GL_ES SV_Position NAN INFINITY FLT_MAX INT_MAX M_PI_F assert defined errno
  a__b x_ x_1 x_2 _x _1 _e1 tmp temp t value index result offset i j v p self_ wgsl_0 wgsl_buffer elements pad padding
  größe 数 δ`
  .trim()
  .split(/\s+/)

/** Gives each name once. */
export function namer(dice: Dice): (prefix: string) => string {
  const left = [...AWKWARD]
  let count = 0
  return (prefix) =>
    left.length > 0 && dice.chance(0.5) ? left.splice(dice.between(0, left.length - 1), 1)[0] : `${prefix}${count++}`
}
