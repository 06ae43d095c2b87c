import { Gl } from './gl.js'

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
export function createSampler(gl: WebGL2RenderingContext, from: SamplerDescriptor, hasMipmaps?: boolean): WebGLSampler {
  const sampler = gl.createSampler()
  const set = (name: GLenum, value: number): void => gl.samplerParameterf(sampler, name, value)
  const step = (filter?: Filter): number => Number(filter === 'linear')
  const wrap = (mode?: AddressMode): GLenum =>
    mode === 'repeat' ? Gl.REPEAT : mode === 'mirror-repeat' ? Gl.MIRRORED_REPEAT : Gl.CLAMP_TO_EDGE

  // Each linear filter's constant follows its nearest one's.
  set(Gl.TEXTURE_MAG_FILTER, Gl.NEAREST + step(from.magFilter))
  set(
    Gl.TEXTURE_MIN_FILTER,
    (hasMipmaps ? Gl.NEAREST_MIPMAP_NEAREST + 2 * step(from.mipmapFilter) : Gl.NEAREST) + step(from.minFilter),
  )
  set(Gl.TEXTURE_WRAP_S, wrap(from.addressModeU))
  set(Gl.TEXTURE_WRAP_T, wrap(from.addressModeV))
  set(Gl.TEXTURE_WRAP_R, wrap(from.addressModeW))
  set(Gl.TEXTURE_MIN_LOD, from.lodMinClamp ?? 0)
  set(Gl.TEXTURE_MAX_LOD, from.lodMaxClamp ?? 32)
  if (from.compare) {
    set(Gl.TEXTURE_COMPARE_MODE, Gl.COMPARE_REF_TO_TEXTURE)
    set(Gl.TEXTURE_COMPARE_FUNC, Gl.NEVER + COMPARISONS.indexOf(from.compare))
  }
  return sampler
}
