type Filter = 'nearest' | 'linear'
type AddressMode = 'clamp-to-edge' | 'repeat' | 'mirror-repeat'

/** In the order of GL's constants, from `NEVER`. */
const COMPARISONS = ['never', 'less', 'equal', 'less-equal', 'greater', 'not-equal', 'greater-equal', 'always'] as const

/** As WebGPU's `createSampler` takes it, with the same defaults. */
export interface SamplerDescriptor {
  magFilter?: Filter
  minFilter?: Filter
  mipmapFilter?: Filter
  addressModeU?: AddressMode
  addressModeV?: AddressMode
  addressModeW?: AddressMode
  lodMinClamp?: number
  lodMaxClamp?: number
  compare?: (typeof COMPARISONS)[number]
}

/** GL reads black from a texture with one level if the filter asks for more, hence `hasMipmaps`. */
export function createSampler(gl: WebGL2RenderingContext, from: SamplerDescriptor, hasMipmaps: boolean): WebGLSampler {
  const sampler = gl.createSampler()
  const set = (name: GLenum, value: number): void => gl.samplerParameterf(sampler, name, value)
  const step = (filter?: Filter): number => Number(filter === 'linear')
  const wrap = (mode?: AddressMode): GLenum =>
    mode === 'repeat' ? gl.REPEAT : mode === 'mirror-repeat' ? gl.MIRRORED_REPEAT : gl.CLAMP_TO_EDGE

  // Each linear filter's constant follows its nearest one's.
  set(gl.TEXTURE_MAG_FILTER, gl.NEAREST + step(from.magFilter))
  set(
    gl.TEXTURE_MIN_FILTER,
    (hasMipmaps ? gl.NEAREST_MIPMAP_NEAREST + 2 * step(from.mipmapFilter) : gl.NEAREST) + step(from.minFilter),
  )
  set(gl.TEXTURE_WRAP_S, wrap(from.addressModeU))
  set(gl.TEXTURE_WRAP_T, wrap(from.addressModeV))
  set(gl.TEXTURE_WRAP_R, wrap(from.addressModeW))
  set(gl.TEXTURE_MIN_LOD, from.lodMinClamp ?? 0)
  set(gl.TEXTURE_MAX_LOD, from.lodMaxClamp ?? 32)
  if (from.compare) {
    set(gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
    set(gl.TEXTURE_COMPARE_FUNC, gl.NEVER + COMPARISONS.indexOf(from.compare))
  }
  return sampler
}
