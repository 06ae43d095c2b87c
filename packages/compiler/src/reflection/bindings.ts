import { byBinding, describeResource } from '../analysis/reflection.js'
import { texturePairs } from '../analysis/texture-pairs.js'
import { required } from '../invariant.js'
import { Budget } from '../ir/budget.js'
import { entryPointsOf, type Module } from '../ir/module.js'
import type { Variable } from '../ir/symbols.js'
import { COMPARISON_SAMPLER, textureInfo } from '../ir/textures.js'
import { roundUp, Scalar, TypeKind } from '../ir/types.js'
import { viewedSizes } from './buffer-views.js'
import type { BindGroupLayoutEntry, ReflectedBinding, Reflection } from './interface.js'
import { levelsOf, shapeOf } from './structs.js'

/** `GPUShaderStage`. */
const VISIBILITY = { vertex: 1, fragment: 2, compute: 4 }
const ACCESS = { read: 'read-only', write: 'write-only', read_write: 'read-write' } as const
/** WebGL2 rounds the size of a uniform block up to this. */
const BLOCK_ROW = 16

/** The module's resources, with the layouts that its functions need. */
export function describeBindings(module: Module): ReflectedBinding[] {
  const resources = module.globals.filter(({ isResource }) => isResource).sort(byBinding)
  const visibilities = new Map<Variable, number>()
  for (const { callee, entry } of entryPointsOf(module))
    for (const used of callee.uses) visibilities.set(used, (visibilities.get(used) ?? 0) | VISIBILITY[entry.stage])
  const sampling = resources.some(({ type }) => type.kind === TypeKind.Sampler) ? samplingOf(module) : NO_SAMPLING
  const viewed = resources.some(isUnsizedBuffer) ? viewedSizes(module) : undefined
  const budget = new Budget('nested types in the reflected bindings')

  return resources.map((variable): ReflectedBinding => {
    const { name, group, binding, kind } = describeResource(variable)
    const { space, access } = variable
    const type = variable.type.name
    const visibility = visibilities.get(variable) ?? 0
    if (space === 'handle')
      return { name, group, binding, kind, type, layout: { binding, visibility, ...handleLayout(variable, sampling) } }
    const size = isUnsizedBuffer(variable) ? (viewed?.get(variable) ?? 0) : variable.type.size
    const bufferType = space === 'uniform' ? 'uniform' : access === 'read' ? 'read-only-storage' : 'storage'
    const layout = { binding, visibility, buffer: { type: bufferType, minBindingSize: size } } as const
    budget.spend(levelsOf(variable.type), variable.at)
    const shape = shapeOf(variable.type)
    return space === 'uniform'
      ? { name, group, binding, kind, type, size, webgl2Size: roundUp(size, BLOCK_ROW), shape, layout }
      : { name, group, binding, kind, type, size, shape, layout }
  })
}

const isUnsizedBuffer = ({ type }: Variable): boolean => type.kind === TypeKind.Buffer && type.length === 'runtime'

interface Sampling {
  /** The textures that meet a sampler. */
  readonly sampled: Set<Variable>
  /** The samplers that meet a depth or integer texture, which WebGPU does not filter. */
  readonly unfiltered: Set<Variable>
}

const NO_SAMPLING: Sampling = { sampled: new Set(), unfiltered: new Set() }

function samplingOf(module: Module): Sampling {
  const sampling: Sampling = { sampled: new Set(), unfiltered: new Set() }
  for (const [texture, samplers] of texturePairs(module)) {
    const { family, scalar } = required(textureInfo(texture.type))
    for (const sampler of samplers) {
      if (!sampler) continue
      sampling.sampled.add(texture)
      if (family === 'depth' || scalar !== Scalar.F32) sampling.unfiltered.add(sampler)
    }
  }
  return sampling
}

function handleLayout(variable: Variable, { sampled, unfiltered }: Sampling): Partial<BindGroupLayoutEntry> {
  if (variable.type === COMPARISON_SAMPLER) return { sampler: { type: 'comparison' } }
  if (variable.type.kind !== TypeKind.Texture)
    return { sampler: { type: unfiltered.has(variable) ? 'non-filtering' : 'filtering' } }
  const { family, dimension, arrayed, multisampled, scalar, format, access } = variable.type.texture
  const viewDimension =
    arrayed && (dimension === '2d' || dimension === 'cube') ? (`${dimension}-array` as const) : dimension
  if (family === 'external') return { externalTexture: {} }
  if (format !== '') return { storageTexture: { access: ACCESS[access], format, viewDimension } }
  const float = sampled.has(variable) ? 'float' : 'unfilterable-float'
  const colour = scalar === Scalar.F32 ? float : scalar === Scalar.I32 ? 'sint' : 'uint'
  return { texture: { sampleType: family === 'depth' ? 'depth' : colour, viewDimension, multisampled } }
}

/** Far more than any device has; `@group(2000000000)` must not make that many empty layouts. */
const MOST_FILLED_GROUPS = 32

/** For bindings in order. A group that is skipped gets an empty layout, so that an index is a group. */
export function groupLayouts(bindings: readonly ReflectedBinding[]): Reflection['bindGroupLayouts'] {
  const layouts: Reflection['bindGroupLayouts'] = []
  for (const { group, layout } of bindings) {
    while (layouts.length < Math.min(group, MOST_FILLED_GROUPS)) layouts.push({ group: layouts.length, entries: [] })
    if (layouts.at(-1)?.group !== group) layouts.push({ group, entries: [] })
    const { entries } = layouts[layouts.length - 1]
    const last = entries.at(-1)
    const shared = last?.binding === layout.binding && mergedEntry(last, layout)
    if (shared) entries[entries.length - 1] = shared
    else entries.push(layout)
  }
  return layouts
}

/** One entry for two variables at one binding. Where none fits both, both stay, and WebGPU names the clash. */
export function mergedEntry(a: BindGroupLayoutEntry, b: BindGroupLayoutEntry): BindGroupLayoutEntry | undefined {
  if (a.visibility === 0 || b.visibility === 0) return b.visibility === 0 ? a : b
  const [first, second] = [widened(a, b), widened(b, a)]
  return JSON.stringify(first) === JSON.stringify(second) ? first : undefined
}

function widened(own: BindGroupLayoutEntry, other: BindGroupLayoutEntry): BindGroupLayoutEntry {
  const entry = { ...own, visibility: own.visibility | other.visibility }
  if (own.buffer && other.buffer)
    entry.buffer = { ...own.buffer, minBindingSize: Math.max(own.buffer.minBindingSize, other.buffer.minBindingSize) }
  if (own.texture?.sampleType === 'unfilterable-float' && other.texture?.sampleType === 'float')
    entry.texture = { ...own.texture, sampleType: 'float' }
  if (own.sampler?.type === 'filtering' && other.sampler?.type === 'non-filtering') entry.sampler = other.sampler
  if (own.storageTexture?.access === 'write-only' && other.storageTexture?.access === 'read-write')
    entry.storageTexture = { ...own.storageTexture, access: 'read-write' }
  return entry
}
