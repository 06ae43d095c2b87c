import { constantNumber, ExpressionKind } from '../ir/expression.js'
import type { EntryFunc } from '../ir/module.js'
import type { Interpolation, Sampling, Stage, Variable } from '../ir/symbols.js'
import { COMPARISON_SAMPLER } from '../ir/textures.js'
import { TypeKind } from '../ir/types.js'
import { inputsOf, outputsOf, type Port } from './ports.js'

export type ResourceKind =
  | 'uniform-buffer'
  | 'storage-buffer'
  | 'read-only-storage-buffer'
  | 'texture'
  | 'depth-texture'
  | 'storage-texture'
  | 'external-texture'
  | 'sampler'
  | 'comparison-sampler'

export interface Resource {
  name: string
  group: number
  binding: number
  kind: ResourceKind
}

/** A stage input or output. It has either a `location` or a `builtin`. */
export interface Varying {
  name: string
  /** As WGSL spells it, such as `vec4<f32>`. */
  type: string
  location?: number
  builtin?: string
  blendSource?: number
  interpolation?: Interpolation
  sampling?: Sampling
  invariant?: boolean
}

export interface EntryPoint {
  name: string
  stage: Stage
  /** For a compute shader; null where it waits for an override. */
  workgroupSize?: (number | null)[]
  inputs: Varying[]
  outputs: Varying[]
  /** Those that it uses statically, by group and binding. */
  resources: Resource[]
}

export const byBinding = (a: Variable, b: Variable): number => a.group - b.group || a.index - b.index

function usedResources({ callee }: EntryFunc): Variable[] {
  const resources: Variable[] = []
  for (const variable of callee.uses) if (variable.isResource) resources.push(variable)
  return resources.sort(byBinding)
}

export const describeEntryPoint = (func: EntryFunc): EntryPoint =>
  describeWith(func, usedResources(func).map(describeResource))

/** An entry point's description, around a list of resources. */
export function describeWith<Bound>(
  func: EntryFunc,
  resources: Bound[],
): Omit<EntryPoint, 'resources'> & { resources: Bound[] } {
  const { name } = func.callee
  const { stage } = func.entry
  const inputs = inputsOf(func).map(describePort)
  const outputs = outputsOf(func).map(describePort)
  if (stage !== 'compute') return { name, stage, inputs, outputs, resources }
  const workgroupSize = func.entry.workgroupSize.map((size) =>
    size.kind === ExpressionKind.Constant ? constantNumber(size) : null,
  )
  return { name, stage, workgroupSize, inputs, outputs, resources }
}

export function describeResource(variable: Variable): Resource {
  return { name: variable.name, group: variable.group, binding: variable.index, kind: kindOf(variable) }
}

export function kindOf({ space, access, type }: Variable): ResourceKind {
  if (space === 'uniform') return 'uniform-buffer'
  if (space === 'storage') return access === 'read' ? 'read-only-storage-buffer' : 'storage-buffer'
  if (type.kind !== TypeKind.Texture) return type === COMPARISON_SAMPLER ? 'comparison-sampler' : 'sampler'
  return type.texture.family === 'sampled' ? 'texture' : `${type.texture.family}-texture`
}

function describePort({ name, type, slot }: Port): Varying {
  const varying: Varying = { name, type: type.name }
  if (slot.builtin) varying.builtin = slot.builtin
  else varying.location = slot.location
  if (slot.blendSource !== undefined) varying.blendSource = slot.blendSource
  if (slot.interpolation) varying.interpolation = slot.interpolation
  if (slot.sampling) varying.sampling = slot.sampling
  if (slot.invariant) varying.invariant = true
  return varying
}
