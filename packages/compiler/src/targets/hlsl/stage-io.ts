import { inputsOf, outputsOf, type Port } from '../../analysis/ports.js'
import { binary } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { type Expression, NO_SOURCE } from '../../ir/expression.js'
import { type EntryFunc, type Func, isEntry, withBody, workgroupSizeOf } from '../../ir/module.js'
import { Binding, type StageSlot, Variable } from '../../ir/symbols.js'
import { F32, type MemberSpec, Scalar, structOf, type Type, TypeKind, U32, VOID, vectorOf } from '../../ir/types.js'
import { flattenStageIo } from '../../lower/stage-io.js'
import type { AddedPurpose, Job, TargetPass } from '../shared/backend.js'
import { bindAdded } from './buffers.js'

// biome-ignore format: a row for each stage
/** In the order of a signature: stages link by position, and the system's own inputs must come last. */
const SEMANTICS: Readonly<Partial<Record<string, string>>> = {
  position: 'SV_Position', clip_distances: 'SV_ClipDistance', vertex_index: 'SV_VertexID', instance_index: 'SV_InstanceID',
  primitive_index: 'SV_PrimitiveID', front_facing: 'SV_IsFrontFace', sample_index: 'SV_SampleIndex', frag_depth: 'SV_Depth', sample_mask: 'SV_Coverage',
  local_invocation_id: 'SV_GroupThreadID', local_invocation_index: 'SV_GroupIndex', global_invocation_id: 'SV_DispatchThreadID', workgroup_id: 'SV_GroupID',
}

interface Field extends MemberSpec {
  readonly slot: StageSlot
  readonly semantic: string
}

const rank = ({ slot }: Field): number =>
  slot.builtin
    ? 2 ** 33 + Object.keys(SEMANTICS).indexOf(slot.builtin)
    : (slot.location as number) + (slot.blendSource ?? 0)

function fieldsOf({ name, type, slot }: Port, isTarget: boolean): Field[] {
  if (!slot.builtin)
    return [
      { name, type, slot, semantic: `${isTarget ? 'SV_Target' : 'TEXCOORD'}${slot.blendSource ?? slot.location}` },
    ]
  const semantic =
    SEMANTICS[slot.builtin] + (slot.depthMode ? (slot.depthMode === 'less' ? 'LessEqual' : 'GreaterEqual') : '')
  if (type.kind !== TypeKind.Array) return [{ name, type, slot, semantic }]
  // Clip distances come in registers of four.
  return [Math.min(type.count, 4), type.count - 4]
    .filter((count) => count > 0)
    .map((count, i) => ({ name, type: vectorOf(Scalar.F32, count), slot, semantic: semantic + i }))
}

export const hlslStageIo: TargetPass = (module, job) => {
  const added = new Map<AddedPurpose, Variable>()
  const addedValue = (purpose: AddedPurpose, count: number): Expression => {
    const variable =
      added.get(purpose) ??
      new Variable(Binding.Var, purpose, NO_SOURCE, vectorOf(Scalar.U32, count), 'uniform', 'read')
    added.set(purpose, variable)
    bindAdded(job, variable, purpose)
    return build.read(variable)
  }
  const functions = module.functions.map((func) =>
    isEntry(func) ? new EntryLowering(func, job, addedValue).lower() : func,
  )
  return { ...module, globals: [...module.globals, ...added.values()], functions }
}

/** What each built-in value without a semantic of its own is worked out from. */
const SOURCES: Partial<Record<string, string>> = {
  global_invocation_index: 'global_invocation_id',
  workgroup_index: 'workgroup_id',
  subgroup_id: 'local_invocation_index',
}

class EntryLowering {
  private readonly inputs: Variable
  private readonly result: Variable

  constructor(
    private readonly func: EntryFunc,
    private readonly job: Job,
    private readonly addedValue: (purpose: AddedPurpose, count: number) => Expression,
  ) {
    const ports = inputsOf(func).map((port): Port => {
      const builtin = SOURCES[port.slot.builtin ?? '']
      return builtin
        ? { ...port, name: builtin, type: builtin.endsWith('_id') ? vectorOf(Scalar.U32, 3) : U32, slot: { builtin } }
        : port
    })
    const distinct = new Map(
      ports.filter(({ slot }) => !slot.builtin || SEMANTICS[slot.builtin]).map((port) => [keyOf(port.slot), port]),
    )
    const inputs = [...distinct.values()].flatMap((port) => fieldsOf(port, false))
    const outputs = outputsOf(func).flatMap((port) => fieldsOf(port, func.entry.stage === 'fragment'))
    this.inputs = new Variable(Binding.Parameter, 'stage_inputs', NO_SOURCE, this.struct('inputs', inputs))
    this.result = new Variable(Binding.Var, 'stage_outputs', NO_SOURCE, this.struct('outputs', outputs))
  }

  lower(): Func {
    const { func, inputs, result } = this
    const body = flattenStageIo(func, {
      read: (port) => this.read(port),
      write: ({ slot }, _, value, rewriter) => {
        const targets = membersAt(result, slot)
        const values = value.type.kind === TypeKind.Array ? build.parts(rewriter.pin(value)) : [value]
        const lanes = value.type.kind === TypeKind.Array ? targets.flatMap(build.parts) : targets
        rewriter.emit(...lanes.map((target, i) => build.assign(target, values[i], value.at)))
      },
      finish: (at) => build.returns(build.read(result), at),
    })
    return withBody(
      func,
      result.type === VOID ? body : [build.declare(result, null), ...body],
      inputs.type === VOID ? [] : [inputs],
      result.type,
    )
  }

  private struct(role: string, fields: Field[]): Type {
    if (fields.length === 0) return VOID
    const sorted = fields.sort((a, b) => rank(a) - rank(b))
    const struct = structOf(`${this.func.callee.name}_${role}`, sorted)
    for (const member of struct.members) this.job.decorations.set(member, sorted[member.index].semantic)
    return struct
  }

  private read({ slot, at }: Port): Expression {
    const [value] = membersAt(this.inputs, slot)
    const lanes = build.native(U32, 'WaveGetLaneCount()')
    switch (slot.builtin) {
      case 'position':
        // WGSL's `w` is the reciprocal of Direct3D's.
        return build.construct(value.type, [
          build.swizzle(value, [0, 1, 2]),
          binary(build.constant(F32, 1), '/', build.part(value, 3)),
        ])
      case 'vertex_index':
      case 'instance_index':
        return binary(
          value,
          '+',
          build.part(this.addedValue('first-vertex-and-instance', 2), slot.builtin === 'vertex_index' ? 0 : 1),
        )
      case 'num_workgroups':
        return this.addedValue('workgroup-count', 3)
      case 'subgroup_size':
        return lanes
      case 'subgroup_invocation_id':
        return build.native(U32, 'WaveGetLaneIndex()')
      case 'subgroup_id':
      case 'num_subgroups': {
        const [width, height, depth] = workgroupSizeOf(this.func)
        // Only in a row do invocations fill subgroups in order.
        if (height * depth > 1)
          this.job.refuse(at, `'${slot.builtin}' in a workgroup of several rows`, 'make the workgroup one-dimensional')
        const index =
          slot.builtin === 'subgroup_id'
            ? membersAt(this.inputs, { builtin: 'local_invocation_index' })[0]
            : binary(build.u32(width - 1), '+', lanes)
        return binary(index, '/', lanes)
      }
      default:
        return value
    }
  }
}

const keyOf = (slot: StageSlot): string => slot.builtin ?? `${slot.location} ${slot.blendSource}`

function membersAt(holder: Variable, slot: StageSlot): Expression[] {
  return holder.type.members
    .filter((member) => keyOf(member.slot as StageSlot) === keyOf(slot))
    .map((member) => build.member(build.use(holder), member))
}
