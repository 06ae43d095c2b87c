// The limits that are lower in compatibility mode than in core WebGPU, as a device has them if it asks for no more.

import { inputsOf, outputsOf, type Port } from '../analysis/ports.js'
import { reachableFunctions } from '../analysis/reach.js'
import { byBinding, kindOf } from '../analysis/reflection.js'
import { texturePairs } from '../analysis/texture-pairs.js'
import { type EntryFunc, type Module, withFunctions } from '../ir/module.js'
import type { BuiltinValue, Variable } from '../ir/symbols.js'
import type { OverrideDefaults } from '../reflection/values.js'

const LIMITS = {
  maxStorageBuffersInVertexStage: 0,
  maxStorageTexturesInVertexStage: 0,
  maxStorageBuffersInFragmentStage: 4,
  maxInterStageShaderVariables: 15,
  maxColorAttachments: 4,
  maxComputeInvocationsPerWorkgroup: 128,
  // These two are as in core, but more counts against them.
  maxVertexAttributes: 16,
  maxSampledTexturesPerShaderStage: 16,
}

export interface Excess {
  readonly at: number
  readonly feature: string
  readonly wayOut: string
}

const excess = (at: number, limit: keyof typeof LIMITS, feature: string, instead: string): Excess => ({
  at,
  feature,
  wayOut: `${instead}; '${limit}' is ${LIMITS[limit]}, unless the adapter has more and the app asks for it`,
})

export function exceededLimits(module: Module, func: EntryFunc, defaults: OverrideDefaults): Excess[] {
  const { stage } = func.entry
  const resources = [...func.callee.uses].filter(({ isResource }) => isResource).sort(byBinding)
  return [
    ...(stage === 'vertex' ? ofVertexStage(func, resources) : []),
    ...(stage === 'fragment' ? ofFragmentStage(func, resources) : []),
    ...(stage === 'compute' ? ofWorkgroup(func, defaults) : []),
    ...ofTextureUnits(module, func, resources),
  ]
}

const locatedOr = (ports: readonly Port[], builtins: readonly BuiltinValue[] = []): Port[] =>
  ports.filter(({ slot }) => !slot.builtin || builtins.includes(slot.builtin))

function* ofVertexStage(func: EntryFunc, resources: readonly Variable[]): Generator<Excess> {
  for (const resource of resources) {
    const { name, at, space } = resource
    if (space === 'storage')
      yield excess(
        at,
        'maxStorageBuffersInVertexStage',
        `the storage buffer '${name}' in a vertex shader`,
        'use a vertex buffer, a uniform buffer or a texture',
      )
    if (kindOf(resource) === 'storage-texture')
      yield excess(
        at,
        'maxStorageTexturesInVertexStage',
        `the storage texture '${name}' in a vertex shader`,
        'read a sampled texture with textureLoad',
      )
  }

  const attributes = locatedOr(inputsOf(func), ['vertex_index', 'instance_index'])
  if (attributes.length > LIMITS.maxVertexAttributes)
    yield excess(
      attributes[LIMITS.maxVertexAttributes].at,
      'maxVertexAttributes',
      `${attributes.length} attributes, of which vertex_index and instance_index are one each`,
      'pack some into one vector',
    )

  // Each four clip distances take the place of a variable.
  const outputs = outputsOf(func)
  const clipBytes = outputs.find(({ slot }) => slot.builtin === 'clip_distances')?.type.size ?? 0
  yield* ofLocations(outputs, LIMITS.maxInterStageShaderVariables - Math.ceil(clipBytes / 16))
}

/** The built-in inputs that take the place of a variable. */
const VARYING_BUILTINS: readonly BuiltinValue[] = [
  'front_facing',
  'primitive_index',
  'sample_index',
  'sample_mask',
  'subgroup_invocation_id',
  'subgroup_size',
]

function* ofFragmentStage(func: EntryFunc, resources: readonly Variable[]): Generator<Excess> {
  const buffers = resources.filter(({ space }) => space === 'storage')
  if (buffers.length > LIMITS.maxStorageBuffersInFragmentStage)
    yield excess(
      buffers[LIMITS.maxStorageBuffersInFragmentStage].at,
      'maxStorageBuffersInFragmentStage',
      `${buffers.length} storage buffers in the fragment shader '${func.callee.name}'`,
      'join some of them',
    )

  const inputs = locatedOr(inputsOf(func), VARYING_BUILTINS)
  const misplaced = ofLocations(inputs, LIMITS.maxInterStageShaderVariables)
  yield* misplaced
  if (misplaced.length === 0 && inputs.length > LIMITS.maxInterStageShaderVariables)
    yield excess(
      inputs[LIMITS.maxInterStageShaderVariables].at,
      'maxInterStageShaderVariables',
      `${inputs.length} inputs to the fragment shader '${func.callee.name}', with the built-in ones`,
      'pack some into one vector',
    )

  for (const { slot, at } of outputsOf(func))
    if ((slot.location ?? 0) >= LIMITS.maxColorAttachments)
      yield excess(at, 'maxColorAttachments', `a colour output at location ${slot.location}`, 'draw in two passes')
}

function ofLocations(ports: readonly Port[], count: number): Excess[] {
  return ports
    .filter(({ slot }) => (slot.location ?? 0) >= count)
    .map(({ slot, at }) =>
      excess(
        at,
        'maxInterStageShaderVariables',
        `a value between stages at location ${slot.location}`,
        `use a location below ${count}`,
      ),
    )
}

/** A side that waits for an override with no default is at least 1. */
function* ofWorkgroup({ entry, callee }: EntryFunc, defaults: OverrideDefaults): Generator<Excess> {
  const sides = entry.workgroupSize.map((side) => Number(defaults.valueOf(side) ?? 1))
  const [{ at }] = entry.workgroupSize
  if (sides[0] * sides[1] * sides[2] > LIMITS.maxComputeInvocationsPerWorkgroup)
    yield excess(
      at < 0 ? callee.at : at,
      'maxComputeInvocationsPerWorkgroup',
      `a workgroup of ${sides.join(' by ')}`,
      'use a smaller one',
    )
}

/** OpenGL takes a unit for each pair of a texture and a sampler. A video has three planes and a table of colours. */
function* ofTextureUnits(module: Module, func: EntryFunc, resources: readonly Variable[]): Generator<Excess> {
  const textures = resources.filter((resource) => /^(depth-|external-)?texture$/.test(kindOf(resource)))
  if (textures.length === 0) return
  const pairs = texturePairs(withFunctions(module, reachableFunctions(module, [func])))
  let units = 0
  for (const texture of textures) {
    const samplers = Math.max(1, [...(pairs.get(texture) ?? [])].filter(Boolean).length)
    units += kindOf(texture) === 'external-texture' ? 1 + 3 * samplers : samplers
  }
  if (units > LIMITS.maxSampledTexturesPerShaderStage)
    yield excess(
      func.callee.at,
      'maxSampledTexturesPerShaderStage',
      `${units} pairs of a texture and a sampler in '${func.callee.name}'`,
      'read each texture with one sampler',
    )
}
