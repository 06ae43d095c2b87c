// The rules on `@builtin`, `@location` and the other attributes of stage inputs and outputs.

import { fail, type Place } from '../diagnostics/problem.js'
import { required } from '../invariant.js'
import type { Extension } from '../ir/extensions.js'
import type { BuiltinValue, StageSlot, WgslBuiltinValue } from '../ir/symbols.js'
import {
  BOOL,
  F32,
  isScalarOrVector,
  Scalar,
  type StructType,
  type Type,
  TypeKind,
  U32,
  vectorOf,
} from '../ir/types.js'
import { keysOf } from '../lists.js'
import type { Attribute } from '../syntax/ast.js'
import { Attr } from '../syntax/attribute-names.js'
import { findAttribute, integerAttribute, oneOf } from './attributes.js'
import type { Context } from './context.js'

/** What a port is for: a stage, and a direction. */
export const enum PortRole {
  VertexInput = 1 << 0,
  VertexOutput = 1 << 1,
  FragmentInput = 1 << 2,
  FragmentOutput = 1 << 3,
  ComputeInput = 1 << 4,
}

const ROLE_NAMES = ['vertex input', 'vertex output', 'fragment input', 'fragment output', 'compute input']
const nameOf = (role: PortRole): string => ROLE_NAMES[Math.log2(role)]

interface BuiltinRules {
  /** Null for `clip_distances`, whose length varies. */
  readonly type: Type | null
  readonly roles: PortRole
  readonly extension?: Extension
}

const VEC3U = vectorOf(Scalar.U32, 3)
const MAX_CLIP_DISTANCES = 8

export const BUILTIN_VALUES: Readonly<Record<WgslBuiltinValue, BuiltinRules>> &
  Partial<Record<BuiltinValue, BuiltinRules>> = {
  vertex_index: { type: U32, roles: PortRole.VertexInput },
  instance_index: { type: U32, roles: PortRole.VertexInput },
  clip_distances: { type: null, roles: PortRole.VertexOutput, extension: 'clip_distances' },
  position: { type: vectorOf(Scalar.F32, 4), roles: PortRole.VertexOutput | PortRole.FragmentInput },
  front_facing: { type: BOOL, roles: PortRole.FragmentInput },
  frag_depth: { type: F32, roles: PortRole.FragmentOutput },
  primitive_index: { type: U32, roles: PortRole.FragmentInput, extension: 'primitive_index' },
  sample_index: { type: U32, roles: PortRole.FragmentInput },
  sample_mask: { type: U32, roles: PortRole.FragmentInput | PortRole.FragmentOutput },
  local_invocation_id: { type: VEC3U, roles: PortRole.ComputeInput },
  local_invocation_index: { type: U32, roles: PortRole.ComputeInput },
  global_invocation_id: { type: VEC3U, roles: PortRole.ComputeInput },
  global_invocation_index: { type: U32, roles: PortRole.ComputeInput },
  workgroup_id: { type: VEC3U, roles: PortRole.ComputeInput },
  workgroup_index: { type: U32, roles: PortRole.ComputeInput },
  num_workgroups: { type: VEC3U, roles: PortRole.ComputeInput },
  subgroup_invocation_id: { type: U32, roles: PortRole.ComputeInput | PortRole.FragmentInput, extension: 'subgroups' },
  subgroup_size: { type: U32, roles: PortRole.ComputeInput | PortRole.FragmentInput, extension: 'subgroups' },
  subgroup_id: { type: U32, roles: PortRole.ComputeInput, extension: 'subgroups' },
  num_subgroups: { type: U32, roles: PortRole.ComputeInput, extension: 'subgroups' },
}

const BUILTIN_NAMES = keysOf<WgslBuiltinValue>(BUILTIN_VALUES)

/** Reads the stage attributes of a parameter, result or member, with the rules that need no entry point. */
export function readSlot(context: Context, attributes: readonly Attribute[], type: Type): StageSlot | null {
  if (attributes.length === 0) return null
  const builtin = findAttribute(attributes, Attr.Builtin)
  const location = findAttribute(attributes, Attr.Location)
  const interpolate = findAttribute(attributes, Attr.Interpolate)
  const invariant = findAttribute(attributes, Attr.Invariant)
  const blend = findAttribute(attributes, Attr.BlendSource)
  const dependent = interpolate ?? blend
  if (dependent && !location) fail(dependent, 'missing-attribute', `@${dependent.name}`, '@location')
  if (invariant && builtin?.words[0].text !== 'position')
    fail(invariant, 'missing-attribute', '@invariant', '@builtin(position)')
  if (builtin && location) fail(location, 'invalid-attribute', 'location', 'cannot stand beside @builtin')
  if (builtin) return readBuiltin(context, builtin, type, invariant !== undefined)
  if (!location) return null

  if (!isScalarOrVector(type) || type.scalar === Scalar.Bool)
    fail(location, 'invalid-type', type.name, 'at a @location', 'only numbers and vectors of numbers can')
  if (blend) context.requireExtension('dual_source_blending', '@blend_src', blend)
  const number = integerAttribute(context, location, 0)
  const blendSource = integerAttribute(context, blend, 0, 1)
  const interpolation = interpolate && oneOf(interpolate.words[0], 'interpolation', INTERPOLATIONS)
  const second = interpolate?.words.at(1)
  const samplings = interpolation === 'flat' ? FLAT_SAMPLINGS : SAMPLINGS
  const sampling = second && oneOf(second, `sampling for '${interpolation}'`, samplings)
  return { location: number, blendSource, interpolation, sampling }
}

export const INTERPOLATIONS = ['perspective', 'linear', 'flat'] as const
export const SAMPLINGS = ['center', 'centroid', 'sample'] as const
export const FLAT_SAMPLINGS = ['first', 'either'] as const

function readBuiltin(context: Context, attribute: Attribute, type: Type, invariant: boolean): StageSlot {
  const word = attribute.words[0]
  const mode = attribute.words.at(1)
  const builtin = oneOf(word, 'built-in value', BUILTIN_NAMES)
  const { type: expected, extension } = BUILTIN_VALUES[builtin]
  if (extension) context.requireExtension(extension, builtin, word)
  const fits = expected
    ? type === expected
    : type.kind === TypeKind.Array &&
      type.element === F32 &&
      typeof type.length === 'number' &&
      type.length <= MAX_CLIP_DISTANCES
  if (!fits) fail(attribute, 'type-mismatch', expected?.name ?? `array<f32, 1 to ${MAX_CLIP_DISTANCES}>`, type.name)
  if (mode && builtin !== 'frag_depth')
    fail(mode, 'invalid-attribute', `builtin(${builtin})`, 'takes no second argument')
  return { builtin, depthMode: mode && oneOf(mode, 'depth mode', ['less', 'greater']), invariant }
}

export interface Port {
  readonly name: string
  readonly type: Type
  readonly slot: StageSlot | null
  readonly at: number
}

/** The first port that shares its built-in or its location with an earlier one. The two sources of a blend do not. */
function findRepeat(ports: readonly Port[]): Port | undefined {
  if (ports.length < 2) return undefined
  const taken = new Set<string | number>()
  for (let i = 0; i < ports.length; i++) {
    const { builtin, location = 0, blendSource = -1 } = required(ports[i].slot)
    if (taken.add(builtin ?? location * 3 + blendSource).size === i) return ports[i]
  }
  return undefined
}

function failRepeat({ slot, at }: Port, owner: string): never {
  const { builtin, location, blendSource } = required(slot)
  const blend = blendSource === undefined ? '' : ` @blend_src(${blendSource})`
  return fail(at, 'duplicate-slot', builtin ? `@builtin(${builtin})` : `@location(${location})${blend}`, owner)
}

const isLocated = ({ slot }: Port): boolean => slot?.location !== undefined

/** The rules on a struct's locations, which hold whether or not an entry point uses it. */
export function checkLocations({ name, members }: StructType): void {
  if (!members.some(isLocated)) return
  const located = members.filter(isLocated)
  const repeat = findRepeat(located)
  if (repeat) failRepeat(repeat, `'${name}'`)
  const blended = located.filter(({ slot }) => slot?.blendSource !== undefined)
  if (blended.length === 0) return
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
export function checkInterface(role: PortRole, declared: readonly Port[], entryPoint: string, place: Place): void {
  const ports: Port[] = []
  for (const port of declared) {
    if (port.type.kind !== TypeKind.Struct) ports.push(port)
    else for (const member of port.type.members) ports.push(member)
  }
  let hasPosition = false
  for (const { name, type, slot, at } of ports) {
    if (!slot) fail(at, 'missing-attribute', `the ${nameOf(role)} '${name}'`, '@builtin or @location')
    if (slot.builtin) {
      if ((required(BUILTIN_VALUES[slot.builtin]).roles & role) === 0)
        fail(at, 'invalid-attribute', `builtin(${slot.builtin})`, `is no ${nameOf(role)}`)
      hasPosition ||= slot.builtin === 'position'
      continue
    }
    if (role === PortRole.ComputeInput) fail(at, 'invalid-attribute', 'location', 'does not apply to a compute shader')
    if (slot.blendSource !== undefined && role !== PortRole.FragmentOutput)
      fail(at, 'invalid-attribute', 'blend_src', 'applies to fragment outputs only')
    if (
      role & (PortRole.VertexOutput | PortRole.FragmentInput) &&
      type.scalar & Scalar.Int &&
      slot.interpolation !== 'flat'
    )
      fail(at, 'missing-attribute', `the integer ${nameOf(role)} '${name}'`, '@interpolate(flat)')
  }
  const repeat = findRepeat(ports)
  if (repeat) failRepeat(repeat, `the ${nameOf(role).split(' ')[1]}s of '${entryPoint}'`)
  if (role === PortRole.VertexOutput && !hasPosition)
    fail(place, 'missing-attribute', `the result of '${entryPoint}'`, '@builtin(position)')
}
