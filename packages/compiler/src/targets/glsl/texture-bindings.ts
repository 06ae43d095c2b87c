import { byBinding, describeResource } from '../../analysis/reflection.js'
import { texturePairs } from '../../analysis/texture-pairs.js'
import { required } from '../../invariant.js'
import type { Variable } from '../../ir/symbols.js'
import { COMPARISON_SAMPLER, type TextureInfo, textureInfo } from '../../ir/textures.js'
import { Scalar } from '../../ir/types.js'
import type { Slot, SourceResource } from '../shared/backend.js'
import { numberSlots } from '../shared/resources.js'
import { samplersOf } from './bound-names.js'
import { hasSourceNames, isEs, isWebGl, requireFeature } from './features.js'
import type { Job } from './job.js'

const ES_FORMATS = /^(rgba(32f|16f|8|8_snorm|(32|16|8)u?i)|r32(f|u?i))$/
const ODD_FORMATS: Partial<Record<string, string>> = {
  bgra8unorm: 'rgba8',
  rgb10a2unorm: 'rgb10_a2',
  rgb10a2uint: 'rgb10_a2ui',
  rg11b10ufloat: 'r11f_g11f_b10f',
}
const ENCODINGS: Record<string, string> = { unorm: '', snorm: '_snorm', uint: 'ui', sint: 'i', float: 'f' }

const pairName = (texture: Variable, sampler: Variable | null): string =>
  `wgsl_texture_${texture.group}_${texture.index}${sampler ? `_sampler_${sampler.group}_${sampler.index}` : ''}`

/** Of a texture that has no sampler. */
export const textureName = (job: Job, texture: Variable): string =>
  hasSourceNames(job) ? texture.name : pairName(texture, null)

/** GL has no separate samplers: each pair of a texture and a sampler in use becomes one uniform. */
export class TextureBindings {
  private readonly byName = new Map<string, Variable>()
  private units: Map<string, number> | undefined

  /** Under the source's names a texture is one uniform, which has its sampler even where it is loaded or measured. */
  private readonly samplers: ReadonlyMap<Variable, Variable> | undefined

  constructor(private readonly job: Job) {
    this.samplers = hasSourceNames(job) ? samplersOf(job) : undefined
  }

  get variables(): Variable[] {
    return [...this.byName.values()]
  }

  /** A storage texture, or a texture that is only loaded or measured, has no sampler. */
  combined(texture: Variable, used: Variable | null, at: number): Variable {
    const { job } = this
    const sampler = this.samplers?.get(texture) ?? used
    const name = this.nameOf(texture, sampler)
    let variable = this.byName.get(name)
    if (variable) return variable
    variable = texture.retyped(texture.type)
    this.byName.set(name, variable)

    const info = required(textureInfo(texture.type))
    const slot = isWebGl(job) ? undefined : info.family === 'storage' ? imageUnit(job, texture) : this.textureUnit(name)
    const layout: string[] = []
    if (info.family === 'storage') layout.push(imageFormat(job, info, at))
    if (slot !== undefined) layout.push(`binding = ${slot}`)
    const access =
      info.family !== 'storage' ? '' : { read: 'readonly ', write: 'writeonly ', read_write: 'coherent ' }[info.access]
    job.decorations.set(
      variable,
      `${layout.length > 0 ? `layout(${layout.join(', ')}) ` : ''}uniform highp ${access}${typeOf(job, info, sampler)}`,
    )
    job.fixedNames.set(variable, name)
    const resource: SourceResource & Slot = { origin: 'source', ...describeResource(texture) }
    if (sampler) resource.sampler = describeResource(sampler)
    if (slot !== undefined) resource.slot = slot
    job.resources.set(variable, resource)
    return variable
  }

  /** GLSL cannot load from a uniform that compares. */
  requireLoadable(texture: Variable, at: number): void {
    if (this.samplers?.get(texture)?.type === COMPARISON_SAMPLER)
      this.job.refuse(
        at,
        `a load from '${texture.name}', which is also compared`,
        'a texture that is bound by its name is one uniform; bind a second texture to load from',
      )
  }

  private nameOf(texture: Variable, sampler: Variable | null): string {
    return this.samplers ? texture.name : pairName(texture, sampler)
  }

  /** Numbered over the whole file, so that the stages of one program agree. */
  private textureUnit(name: string): number {
    if (!this.units) {
      const textures = [...texturePairs(this.job.source)]
        .filter(([{ type }]) => textureInfo(type)?.family !== 'storage')
        .sort(([a], [b]) => byBinding(a, b))
      const names = textures.flatMap(([texture, samplers]) =>
        [...samplers].map((sampler) => this.nameOf(texture, sampler)).sort(),
      )
      this.units = new Map([...new Set(names)].map((each, unit) => [each, unit]))
    }
    return required(this.units.get(name))
  }
}

function imageUnit(job: Job, texture: Variable): number | undefined {
  return numberSlots(job.source, ({ type }) => (textureInfo(type)?.family === 'storage' ? 'image' : undefined)).get(
    texture,
  )
}

export const glFormatOf = ({ format }: TextureInfo): string =>
  ODD_FORMATS[format] ?? format.replace(/[a-z]+$/, (encoding) => ENCODINGS[encoding])

function imageFormat(job: Job, info: TextureInfo, at: number): string {
  const name = glFormatOf(info)
  requireFeature(job, 'storage textures', at)
  if (!ES_FORMATS.test(name) || (info.access === 'read_write' && !name.startsWith('r32')))
    requireFeature(job, 'this texel format or access mode', at)
  return name
}

export function requireTextureType(job: Job, { dimension, arrayed, multisampled }: TextureInfo, at: number): void {
  if (multisampled) requireFeature(job, 'multisampled textures', at)
  if (dimension === 'cube' && arrayed) requireFeature(job, 'cube array textures', at)
}

/** ES has no 1D textures; a 2D one of height 1 stands in. */
function typeOf(
  job: Job,
  { family, dimension, arrayed, multisampled, scalar }: TextureInfo,
  sampler: Variable | null,
): string {
  const prefix = scalar === Scalar.I32 ? 'i' : scalar === Scalar.U32 ? 'u' : ''
  const shape = dimension === 'cube' ? 'Cube' : dimension === '1d' && isEs(job) ? '2D' : dimension.toUpperCase()
  return `${prefix}${family === 'storage' ? 'image' : 'sampler'}${shape}${multisampled ? 'MS' : ''}${arrayed ? 'Array' : ''}${sampler?.type === COMPARISON_SAMPLER ? 'Shadow' : ''}`
}
