import { fail, type Place } from '../diagnostics/problem.js'
import type { Stage, StageSlot } from '../ir/symbols.js'
import { BOOL, F32, isScalarOrVector, RUNTIME_SIZED, Scalar, type Type, TypeKind, U32, vectorOf } from '../ir/types.js'
import type { Attribute } from '../syntax/ast.js'
import { type Attributes, integerAttribute, oneOf } from './attributes.js'
import type { Context } from './context.js'

export const IO_ATTRIBUTES = ['builtin', 'location', 'interpolate', 'invariant']

type Use = `${Stage} ${'input' | 'output'}`

interface BuiltinValue {
  /** Null for `clip_distances`, whose length varies. */
  readonly type: Type | null
  readonly uses: readonly Use[]
  readonly extension?: string
}

const VEC3U = vectorOf(Scalar.U32, 3)
const MAX_CLIP_DISTANCES = 8

const BUILTIN_VALUES: Readonly<Record<string, BuiltinValue>> = {
  vertex_index: { type: U32, uses: ['vertex input'] },
  instance_index: { type: U32, uses: ['vertex input'] },
  clip_distances: { type: null, uses: ['vertex output'], extension: 'clip_distances' },
  position: { type: vectorOf(Scalar.F32, 4), uses: ['vertex output', 'fragment input'] },
  front_facing: { type: BOOL, uses: ['fragment input'] },
  frag_depth: { type: F32, uses: ['fragment output'] },
  primitive_index: { type: U32, uses: ['fragment input'], extension: 'primitive_index' },
  sample_index: { type: U32, uses: ['fragment input'] },
  sample_mask: { type: U32, uses: ['fragment input', 'fragment output'] },
  local_invocation_id: { type: VEC3U, uses: ['compute input'] },
  local_invocation_index: { type: U32, uses: ['compute input'] },
  global_invocation_id: { type: VEC3U, uses: ['compute input'] },
  global_invocation_index: { type: U32, uses: ['compute input'] },
  workgroup_id: { type: VEC3U, uses: ['compute input'] },
  workgroup_index: { type: U32, uses: ['compute input'] },
  num_workgroups: { type: VEC3U, uses: ['compute input'] },
  subgroup_invocation_id: { type: U32, uses: ['compute input', 'fragment input'], extension: 'subgroups' },
  subgroup_size: { type: U32, uses: ['compute input', 'fragment input'], extension: 'subgroups' },
  subgroup_id: { type: U32, uses: ['compute input'], extension: 'subgroups' },
  num_subgroups: { type: U32, uses: ['compute input'], extension: 'subgroups' },
}

/** Reads the stage attributes of a parameter, result or member, with the rules that need no entry point. */
export function readSlot(context: Context, attributes: Attributes, type: Type): StageSlot | null {
  if (attributes.size === 0) return null
  const [builtin, location, interpolate, invariant, blend] = [...IO_ATTRIBUTES, 'blend_src'].map((name) =>
    attributes.get(name),
  )
  for (const dependent of [interpolate, blend])
    if (dependent && !location) fail(dependent, 'missing-attribute', `@${dependent.name}`, '@location')
  if (invariant && builtin?.words[0].text !== 'position')
    fail(invariant, 'missing-attribute', '@invariant', '@builtin(position)')
  if (builtin && location) fail(location, 'invalid-attribute', 'location', 'cannot stand beside @builtin')
  if (builtin) return { ...readBuiltin(context, builtin, type), invariant: invariant !== undefined }
  if (!location) return null

  if (!isScalarOrVector(type) || type.scalar === Scalar.Bool)
    fail(location, 'invalid-type', type.name, 'at a @location', 'only numbers and vectors of numbers can')
  if (blend) context.requireExtension('dual_source_blending', '@blend_src', blend)
  return {
    location: integerAttribute(context, location, 0),
    blendSource: integerAttribute(context, blend, 0, 1),
    ...(interpolate && readInterpolation(interpolate)),
  }
}

function readBuiltin(context: Context, attribute: Attribute, type: Type): StageSlot {
  const [word, mode] = attribute.words
  const builtin = oneOf(word, 'built-in value', Object.keys(BUILTIN_VALUES))
  const { type: expected, extension } = BUILTIN_VALUES[builtin]
  if (extension) context.requireExtension(extension, `'${builtin}'`, word)
  const fits = expected
    ? type === expected
    : type.kind === TypeKind.Array &&
      type.element === F32 &&
      type.count !== RUNTIME_SIZED &&
      type.count <= MAX_CLIP_DISTANCES
  if (!fits) fail(attribute, 'type-mismatch', expected?.name ?? `array<f32, 1 to ${MAX_CLIP_DISTANCES}>`, type.name)
  if (mode && builtin !== 'frag_depth')
    fail(mode, 'invalid-attribute', `builtin(${builtin})`, 'takes no second argument')
  return { builtin, depthMode: mode && oneOf(mode, 'depth mode', ['less', 'greater']) }
}

function readInterpolation({ words: [first, second] }: Attribute): StageSlot {
  const interpolation = oneOf(first, 'interpolation', ['perspective', 'linear', 'flat'])
  const samplings =
    interpolation === 'flat' ? (['first', 'either'] as const) : (['center', 'centroid', 'sample'] as const)
  return { interpolation, sampling: second && oneOf(second, `sampling for '${interpolation}'`, samplings) }
}

export interface Port {
  readonly name: string
  readonly type: Type
  readonly slot: StageSlot | null
  readonly at: number
}

/** No two may share a built-in or a location, apart from the two sources of a blend. */
export function requireDistinctSlots(ports: readonly Port[], owner: string): void {
  const taken = new Set<string>()
  for (const { slot, at } of ports) {
    if (!slot) continue
    const blend = slot.blendSource === undefined ? '' : ` @blend_src(${slot.blendSource})`
    const key = slot.builtin ? `@builtin(${slot.builtin})` : `@location(${slot.location})${blend}`
    if (taken.has(key)) fail(at, 'duplicate-slot', key, owner)
    taken.add(key)
  }
}

export function checkBlendSources(members: readonly Port[]): void {
  const blended = members.filter(({ slot }) => slot?.blendSource !== undefined)
  if (blended.length === 0) return
  const located = members.filter(({ slot }) => slot?.location !== undefined)
  const isPair =
    located.length === 2 &&
    blended.length === 2 &&
    blended[0].type === blended[1].type &&
    blended.every(({ slot }) => slot?.location === 0)
  if (!isPair)
    fail(
      blended[0].at,
      'invalid-attribute',
      'blend_src',
      'needs two members of one type at @location(0), and no other location',
    )
}

/** Checks the parameters, or the result, of an entry point. */
export function checkInterface(
  stage: Stage,
  direction: 'input' | 'output',
  declared: readonly Port[],
  entryPoint: string,
  place: Place,
): void {
  const use: Use = `${stage} ${direction}`
  const ports = declared.flatMap((port): readonly Port[] =>
    port.type.kind === TypeKind.Struct ? port.type.members : [port],
  )
  for (const { name, type, slot, at } of ports) {
    if (!slot) fail(at, 'missing-attribute', `the ${use} '${name}'`, '@builtin or @location')
    if (slot.builtin) {
      if (!BUILTIN_VALUES[slot.builtin].uses.includes(use))
        fail(at, 'invalid-attribute', `builtin(${slot.builtin})`, `is no ${use}`)
      continue
    }
    if (stage === 'compute') fail(at, 'invalid-attribute', 'location', 'does not apply to a compute shader')
    if (slot.blendSource !== undefined && use !== 'fragment output')
      fail(at, 'invalid-attribute', 'blend_src', 'applies to fragment outputs only')
    const interpolated = use === 'vertex output' || use === 'fragment input'
    if (interpolated && type.scalar & Scalar.Int && slot.interpolation !== 'flat')
      fail(at, 'missing-attribute', `the integer ${use} '${name}'`, '@interpolate(flat)')
  }
  requireDistinctSlots(ports, `the ${direction}s of '${entryPoint}'`)
  if (use === 'vertex output' && !ports.some(({ slot }) => slot?.builtin === 'position'))
    fail(place, 'missing-attribute', `the result of '${entryPoint}'`, '@builtin(position)')
}
