import { inputsOf, outputsOf, type Port } from '../../analysis/ports.js'
import { required } from '../../invariant.js'
import type { EntryFunc } from '../../ir/module.js'
import type { BuiltinValue, StageSlot } from '../../ir/symbols.js'
import {
  type MemberSpec,
  partCount,
  Scalar,
  structOf,
  type Type,
  TypeKind,
  U32,
  VOID,
  vectorOf,
} from '../../ir/types.js'
import { keysOf } from '../../lists.js'
import { LOWERED, rowOf } from '../shared/spellings.js'
import type { Job } from './job.js'

export const LOCATION_SEMANTIC = 'TEXCOORD'

// biome-ignore format: a row for each stage
/** In the order of a signature: stages link by position, and the system's own inputs must come last. */
const SEMANTICS: Readonly<Record<BuiltinValue, string | typeof LOWERED>> = {
  position: 'SV_Position', clip_distances: 'SV_ClipDistance', vertex_index: 'SV_VertexID', instance_index: 'SV_InstanceID',
  primitive_index: 'SV_PrimitiveID', front_facing: 'SV_IsFrontFace', sample_index: 'SV_SampleIndex', frag_depth: 'SV_Depth', sample_mask: 'SV_Coverage',
  local_invocation_id: 'SV_GroupThreadID', local_invocation_index: 'SV_GroupIndex', global_invocation_id: 'SV_DispatchThreadID', workgroup_id: 'SV_GroupID',
  global_invocation_index: LOWERED, workgroup_index: LOWERED, num_workgroups: LOWERED, point_size: LOWERED, frag_coord: LOWERED,
  subgroup_invocation_id: LOWERED, subgroup_size: LOWERED, subgroup_id: LOWERED, num_subgroups: LOWERED,
}

const ORDER = keysOf(SEMANTICS)

/** What each built-in value without a semantic of its own is worked out from. */
const SOURCES: Partial<Record<BuiltinValue, BuiltinValue>> = {
  global_invocation_index: 'global_invocation_id',
  workgroup_index: 'workgroup_id',
  subgroup_id: 'local_invocation_index',
}

interface Field extends MemberSpec {
  readonly slot: StageSlot
  readonly semantic: string
}

export const isSameSlot = (a: StageSlot, b: StageSlot): boolean =>
  a.builtin === b.builtin && a.location === b.location && a.blendSource === b.blendSource

/** Whether a vertex output is kept. */
export function isPassedOn({ location }: Pick<StageSlot, 'location'>, { own }: Job): boolean {
  return location === undefined || (own.fragmentInputs?.includes(location) ?? true)
}

/** The struct of an entry point's inputs, or `VOID`. */
export function inputSignature(func: EntryFunc, job: Job): Type {
  const fields: Field[] = []
  for (const given of inputsOf(func)) {
    const port = sourceOf(given)
    const { builtin } = port.slot
    if (builtin && !SEMANTICS[builtin]) continue
    const [field] = fieldsOf(port, LOCATION_SEMANTIC)
    const twin = builtin ? fields.findIndex(({ slot }) => slot.builtin === builtin) : -1
    fields[twin < 0 ? fields.length : twin] = field
  }
  return signature(`${func.callee.name}_inputs`, fields, job)
}

function sourceOf(port: Port): Port {
  const builtin = port.slot.builtin && SOURCES[port.slot.builtin]
  if (!builtin) return port
  return {
    name: builtin,
    type: builtin === 'local_invocation_index' ? U32 : vectorOf(Scalar.U32, 3),
    slot: { builtin },
    at: port.at,
  }
}

/** The struct of an entry point's outputs, or `VOID`. */
export function outputSignature(func: EntryFunc, job: Job): Type {
  const fields: Field[] = []
  for (const port of outputsOf(func)) {
    if (func.entry.stage !== 'vertex') fields.push(...fieldsOf(withKeptPromise(port, func), 'SV_Target'))
    else if (isPassedOn(port.slot, job)) fields.push(...fieldsOf(port, LOCATION_SEMANTIC))
  }
  return signature(`${func.callee.name}_outputs`, fields, job)
}

/** A promise about depth would force the position to the centroid, so where that is read it is not passed on. */
function withKeptPromise(port: Port, func: EntryFunc): Port {
  const isDropped = port.slot.depthMode && inputsOf(func).some(({ slot }) => slot.builtin === 'position')
  return isDropped ? { ...port, slot: { ...port.slot, depthMode: undefined } } : port
}

function fieldsOf({ name, type, slot, at }: Port, locationSemantic: string): Field[] {
  if (!slot.builtin) return [{ name, type, slot, at, semantic: locationSemantic + (slot.blendSource ?? slot.location) }]
  const semantic =
    rowOf(SEMANTICS, slot.builtin) + (slot.depthMode ? (slot.depthMode === 'less' ? 'LessEqual' : 'GreaterEqual') : '')
  if (type.kind !== TypeKind.Array) return [{ name, type, slot, semantic }]
  // Clip distances come in registers of four.
  return [Math.min(partCount(type), 4), partCount(type) - 4]
    .filter((count) => count > 0)
    .map((count, i) => ({ name, type: vectorOf(Scalar.F32, count), slot, semantic: semantic + i }))
}

const rank = ({ slot }: Field): number =>
  slot.builtin ? 2 ** 33 + ORDER.indexOf(slot.builtin) : required(slot.location) + (slot.blendSource ?? 0)

function signature(name: string, fields: Field[], job: Job): Type {
  if (fields.length === 0) return VOID
  const sorted = fields.sort((a, b) => rank(a) - rank(b))
  const struct = structOf(name, sorted)
  for (const member of struct.members) job.decorations.set(member, sorted[member.index].semantic)
  return struct
}
