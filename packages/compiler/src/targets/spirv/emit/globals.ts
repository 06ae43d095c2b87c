import { ExpressionKind } from '../../../ir/expression.js'
import type { BuiltinValue, StageSlot, Variable } from '../../../ir/symbols.js'
import { textureInfo } from '../../../ir/textures.js'
import { type AddressSpace, Holds } from '../../../ir/types.js'
import { zeroValue } from '../../../ir/values.js'
import { isBuffer } from '../../shared/host-structs.js'
import { LOWERED, rowOf } from '../../shared/spellings.js'
import { BuiltIn, type Capability, Decoration, Opcode, StorageClass } from '../binary/grammar.js'
import type { ModuleBuilder } from '../binary/module-builder.js'
import type { Id } from '../binary/section.js'
import type { Context } from './context.js'

const STORAGE_CLASSES = {
  function: StorageClass.Function,
  private: StorageClass.Private,
  workgroup: StorageClass.Workgroup,
  uniform: StorageClass.Uniform,
  storage: StorageClass.StorageBuffer,
  immediate: StorageClass.PushConstant,
  handle: StorageClass.UniformConstant,
}

const F16_ACCESS: Partial<Record<AddressSpace, Capability>> = {
  storage: 'StorageBuffer16BitAccess',
  uniform: 'UniformAndStorageBuffer16BitAccess',
  immediate: 'StoragePushConstant16',
}

const BUILT_INS: Readonly<Record<BuiltinValue, readonly [BuiltIn, Capability?] | typeof LOWERED>> = {
  global_invocation_index: LOWERED,
  workgroup_index: LOWERED,
  vertex_index: [BuiltIn.VertexIndex],
  instance_index: [BuiltIn.InstanceIndex],
  position: [BuiltIn.Position],
  point_size: [BuiltIn.PointSize],
  clip_distances: [BuiltIn.ClipDistance, 'ClipDistance'],
  frag_coord: [BuiltIn.FragCoord],
  front_facing: [BuiltIn.FrontFacing],
  frag_depth: [BuiltIn.FragDepth],
  primitive_index: [BuiltIn.PrimitiveId, 'Geometry'],
  sample_index: [BuiltIn.SampleId, 'SampleRateShading'],
  sample_mask: [BuiltIn.SampleMask],
  local_invocation_id: [BuiltIn.LocalInvocationId],
  local_invocation_index: [BuiltIn.LocalInvocationIndex],
  global_invocation_id: [BuiltIn.GlobalInvocationId],
  workgroup_id: [BuiltIn.WorkgroupId],
  num_workgroups: [BuiltIn.NumWorkgroups],
  subgroup_invocation_id: [BuiltIn.SubgroupLocalInvocationId, 'GroupNonUniform'],
  subgroup_size: [BuiltIn.SubgroupSize, 'GroupNonUniform'],
  subgroup_id: [BuiltIn.SubgroupId, 'GroupNonUniform'],
  num_subgroups: [BuiltIn.NumSubgroups, 'GroupNonUniform'],
}

/** A variable with a slot is a stage input if it is read only, and else an output. */
function storageClassOf({ slot, access, space }: Variable): StorageClass {
  return !slot ? STORAGE_CLASSES[space] : access === 'read' ? StorageClass.Input : StorageClass.Output
}

export function declareGlobal(context: Context, variable: Variable): void {
  const { module, types, constants } = context
  const { type, space, slot, initializer } = variable
  const storage = storageClassOf(variable)
  const pointer = types.pointer(storage, isBuffer(variable) ? types.block(type) : types.of(type))
  const operands: number[] = [storage]
  if (storage === StorageClass.Private)
    operands.push(
      constants.of(type, initializer?.kind === ExpressionKind.Constant ? initializer.detail : zeroValue(type)),
    )
  const id = module.declare(Opcode.Variable, pointer, operands)
  context.memory.set(variable, { id, storage })
  context.debug?.global(id, variable)

  const halves = type.holds & Holds.F16 && F16_ACCESS[space]
  if (halves) module.capabilities.add(halves)
  if (slot) decorateSlot(module, id, slot)
  if (variable.isResource) decorateResource(context, id, variable)
}

function decorateResource({ module, job }: Context, id: Id, variable: Variable): void {
  const { space = variable.group, slot = variable.index } = job.resources.get(variable) ?? {}
  module.decorate(id, Decoration.DescriptorSet, space)
  module.decorate(id, Decoration.Binding, slot)
  const texture = textureInfo(variable.type)
  if (variable.space !== 'storage' && texture?.family !== 'storage') return
  const { access } = texture ?? variable
  // Barriers order only the accesses to coherent memory.
  module.decorate(
    id,
    access === 'read' ? Decoration.NonWritable : access === 'write' ? Decoration.NonReadable : Decoration.Coherent,
  )
}

function decorateSlot(module: ModuleBuilder, id: Id, slot: StageSlot): void {
  if (slot.builtin) {
    const [builtIn, capability] = rowOf(BUILT_INS, slot.builtin)
    module.decorate(id, Decoration.BuiltIn, builtIn)
    if (capability) module.capabilities.add(capability)
  }
  if (slot.location !== undefined) module.decorate(id, Decoration.Location, slot.location)
  if (slot.blendSource !== undefined) module.decorate(id, Decoration.Index, slot.blendSource)
  if (slot.invariant) module.decorate(id, Decoration.Invariant)
  if (slot.interpolation === 'flat') module.decorate(id, Decoration.Flat)
  if (slot.interpolation === 'linear') module.decorate(id, Decoration.NoPerspective)
  if (slot.sampling === 'centroid') module.decorate(id, Decoration.Centroid)
  if (slot.sampling !== 'sample') return
  module.decorate(id, Decoration.Sample)
  module.capabilities.add('SampleRateShading')
}
