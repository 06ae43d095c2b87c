// What programmers who come from GLSL and HLSL write, and how WGSL spells it.

// biome-ignore format: a row for each family
const SPELLINGS = new Map(Object.entries({
  float: 'f32', double: 'f32', half: 'f16', int: 'i32', uint: 'u32',
  lerp: 'mix', frac: 'fract', rsqrt: 'inverseSqrt', inversesqrt: 'inverseSqrt', mad: 'fma', fmod: 'a % b', mul: 'a * b',
  dFdx: 'dpdx', dFdy: 'dpdy', ddx: 'dpdx', ddy: 'dpdy', roundEven: 'round', bitCount: 'countOneBits', countbits: 'countOneBits',
  floatBitsToUint: 'bitcast<u32>', uintBitsToFloat: 'bitcast<f32>', asuint: 'bitcast<u32>', asint: 'bitcast<i32>', asfloat: 'bitcast<f32>',
  texture: 'textureSample', texture2D: 'textureSample', tex2D: 'textureSample', textureLod: 'textureSampleLevel', texelFetch: 'textureLoad',
  textureSize: 'textureDimensions', imageLoad: 'textureLoad', imageStore: 'textureStore', barrier: 'workgroupBarrier',
  sampler2D: 'texture_2d<f32>', Texture2D: 'texture_2d<f32>', SamplerState: 'sampler',
  gl_Position: '@builtin(position)', gl_FragCoord: '@builtin(position)', gl_FragColor: '@location(0)', gl_FrontFacing: '@builtin(front_facing)',
  gl_VertexID: '@builtin(vertex_index)', gl_InstanceID: '@builtin(instance_index)', gl_GlobalInvocationID: '@builtin(global_invocation_id)',
}))

const SUFFIXES: Record<string, string> = {
  '': 'f',
  float: 'f',
  half: 'h',
  i: 'i',
  int: 'i',
  u: 'u',
  uint: 'u',
  b: '<bool>',
  bool: '<bool>',
}

/** WGSL's spelling of a GLSL or HLSL name. */
export function wgslSpelling(name: string): string | undefined {
  const [, scalar, first, second] =
    /^(float|half|u?int|bool)([234])(?:x([234]))?$/.exec(name) ?? /^([iub]?)vec([234])$/.exec(name) ?? []
  if (first) return `${second ? `mat${first}x${second}` : `vec${first}`}${SUFFIXES[scalar]}`
  const [, columns, rows = columns] = /^mat([234])(?:x([234]))?$/.exec(name) ?? []
  return columns ? `mat${columns}x${rows}f` : SPELLINGS.get(name)
}

/** A hint for `type name`, as C declares things. */
export function declarationHint(type: string, name: string, keyword: 'var' | 'let' | 'const' | 'fn'): string {
  const spelt = wgslSpelling(type) ?? type
  if (keyword !== 'fn') return `in WGSL the type follows the name: '${keyword} ${name}: ${spelt}'`
  return `in WGSL a function is 'fn ${name}(...)${type === 'void' ? '' : ` -> ${spelt}`}'`
}
