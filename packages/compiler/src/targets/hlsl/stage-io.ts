// An entry point in; out comes one that takes a struct of inputs and returns a struct of outputs, with semantics.

import type { Port } from '../../analysis/ports.js'
import { binary } from '../../builtins/make.js'
import { required } from '../../invariant.js'
import * as build from '../../ir/build.js'
import { type Expression, NO_SOURCE } from '../../ir/expression.js'
import {
  type EntryFunc,
  type Func,
  hasFixedSize,
  isEntry,
  withBody,
  withFunctions,
  workgroupSizeOf,
} from '../../ir/module.js'
import type { Statement } from '../../ir/statement.js'
import { isSubgroupValue, type StageSlot, Variable, VariableKind } from '../../ir/symbols.js'
import { F32, membersOf, Scalar, TypeKind, U32, VOID, vectorOf } from '../../ir/types.js'
import type { Rewriter } from '../../lower/rewriter.js'
import { flattenStageIo, type StageInterface } from '../../lower/stage-io.js'
import type { HlslPurpose } from './interface.js'
import type { Job, TargetPass } from './job.js'
import { bindAdded } from './registers.js'
import { useFeature } from './shader-model.js'
import { inputSignature, isSameSlot, outputSignature } from './signature.js'
import { laneCount, numbersByTicket, numbersInRow, type SubgroupNumbers } from './subgroup-numbers.js'

export const hlslStageIo: TargetPass = (module, job) => {
  const globals = [...module.globals]
  const added = new Map<HlslPurpose, Variable>()
  const addedValue = (purpose: HlslPurpose, count: number): Expression => {
    let variable = added.get(purpose)
    if (!variable) {
      variable = new Variable(VariableKind.Var, purpose, NO_SOURCE, vectorOf(Scalar.U32, count), {
        space: 'uniform',
        access: 'read',
      })
      added.set(purpose, variable)
      globals.push(variable)
      bindAdded(job, variable, purpose)
    }
    return build.read(variable)
  }
  const functions = module.functions.map((func) =>
    isEntry(func) ? new EntryLowering(func, job, addedValue).lower(globals) : func,
  )
  return withFunctions(module, functions, globals)
}

class EntryLowering implements StageInterface {
  private readonly inputs: Variable
  private readonly result: Variable
  private subgroups: SubgroupNumbers | undefined

  constructor(
    private readonly func: EntryFunc,
    private readonly job: Job,
    private readonly addedValue: (purpose: HlslPurpose, count: number) => Expression,
  ) {
    this.inputs = new Variable(VariableKind.Parameter, 'stage_inputs', NO_SOURCE, inputSignature(func, job))
    this.result = new Variable(VariableKind.Var, 'stage_outputs', NO_SOURCE, outputSignature(func, job))
  }

  /** Adds what the function needs to `globals`. */
  lower(globals: Variable[]): Func {
    const { func, inputs, result } = this
    const body = flattenStageIo(func, this.job.outputWrites, this)
    globals.push(...(this.subgroups?.globals ?? []))
    const prologue = result.type === VOID ? (this.subgroups?.prologue ?? []) : [build.declare(result, null)]
    return withBody(func, [...prologue, ...body], inputs.type === VOID ? [] : [inputs], result.type)
  }

  write({ slot }: Port, _index: number, value: Expression, rewriter: Rewriter): void {
    const targets = membersAt(this.result, slot)
    const values = value.type.kind === TypeKind.Array ? build.parts(rewriter.pin(value)) : [value]
    const lanes = value.type.kind === TypeKind.Array ? targets.flatMap(build.parts) : targets
    for (const [i, target] of lanes.entries()) rewriter.emit(build.assign(target, values[i], value.at))
  }

  finish(at: number): Statement {
    return build.returns(build.read(this.result), at)
  }

  read({ slot, at }: Port): Expression {
    const [value] = membersAt(this.inputs, slot)
    if (isSubgroupValue(slot.builtin)) useFeature(this.job, 'subgroups', at)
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
        return laneCount()
      case 'subgroup_invocation_id':
        return build.native(U32, 'WaveGetLaneIndex()')
      case 'subgroup_id':
        return this.subgroupNumbers().id
      case 'num_subgroups':
        return this.subgroupNumbers().count
      default:
        return value
    }
  }

  private subgroupNumbers(): SubgroupNumbers {
    if (!hasFixedSize(this.func)) return (this.subgroups ??= numbersByTicket())
    const [width, height, depth] = workgroupSizeOf(this.func)
    // The index is an input only where `subgroup_id` is.
    const [invocation = build.u32(0)] = membersAt(this.inputs, { builtin: 'local_invocation_index' })
    return (this.subgroups ??= height * depth === 1 ? numbersInRow(width, invocation) : numbersByTicket())
  }
}

function membersAt(holder: Variable, slot: StageSlot): Expression[] {
  return membersOf(holder.type)
    .filter((member) => isSameSlot(required(member.slot), slot))
    .map((member) => build.member(build.use(holder), member))
}
