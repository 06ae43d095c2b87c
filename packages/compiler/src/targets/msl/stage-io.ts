import { inputsOf, outputsOf, type Port } from '../../analysis/ports.js'
import { builtin as callBuiltin } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { type Expression, NO_SOURCE } from '../../ir/expression.js'
import { type EntryFunc, type Func, isEntry, withBody, withFunctions } from '../../ir/module.js'
import type { Statement } from '../../ir/statement.js'
import { type BuiltinValue, type Stage, type StageSlot, Variable, VariableKind } from '../../ir/symbols.js'
import { F32, Scalar, structOf, type Type, TypeKind, VOID, vectorOf } from '../../ir/types.js'
import type { Rewriter } from '../../lower/rewriter.js'
import { flattenStageIo, POINT_SIZE, type StageInterface } from '../../lower/stage-io.js'
import { LOWERED, rowOf } from '../shared/spellings.js'
import { addBuffer } from './bindings.js'
import type { Job, TargetPass } from './job.js'

// biome-ignore format: a row for each stage
const BUILTIN_VALUES: Readonly<Record<Exclude<BuiltinValue, 'frag_depth'>, string | typeof LOWERED>> = {
  global_invocation_index: LOWERED, workgroup_index: LOWERED, frag_coord: LOWERED,
  vertex_index: 'vertex_id', instance_index: 'instance_id', position: 'position', clip_distances: 'clip_distance', point_size: 'point_size',
  front_facing: 'front_facing', primitive_index: 'primitive_id', sample_index: 'sample_id', sample_mask: 'sample_mask',
  local_invocation_id: 'thread_position_in_threadgroup', local_invocation_index: 'thread_index_in_threadgroup',
  global_invocation_id: 'thread_position_in_grid', workgroup_id: 'threadgroup_position_in_grid', num_workgroups: 'threadgroups_per_grid',
  subgroup_invocation_id: 'thread_index_in_simdgroup', subgroup_size: 'threads_per_simdgroup',
  subgroup_id: 'simdgroup_index_in_threadgroup', num_subgroups: 'simdgroups_per_threadgroup',
}

function attributesOf(slot: StageSlot, stage: Stage, isInput: boolean): string[] {
  const { builtin, location, interpolation, sampling = 'center' } = slot
  if (builtin === 'frag_depth') return [`depth(${slot.depthMode ?? 'any'})`]
  if (builtin)
    return slot.invariant && !isInput ? [rowOf(BUILTIN_VALUES, builtin), 'invariant'] : [rowOf(BUILTIN_VALUES, builtin)]
  if (stage === 'vertex') return [isInput ? `attribute(${location})` : `user(locn${location})`]
  if (!isInput)
    return slot.blendSource === undefined
      ? [`color(${location})`]
      : [`color(${location})`, `index(${slot.blendSource})`]
  const mode = interpolation === 'flat' ? 'flat' : `${sampling}_${interpolation === 'linear' ? 'no_' : ''}perspective`
  return interpolation ? [`user(locn${location})`, mode] : [`user(locn${location})`]
}

/** Locations arrive in a `stage_in` struct and built-in values as parameters; all outputs leave in one struct. */
export const mslStageIo: TargetPass = (module, job) => {
  let range: Variable | undefined
  // WebGPU clamps a written depth to the viewport's range, and Metal does not.
  const clampDepth = (depth: Expression): Expression => {
    if (!job.own.depthRange) return callBuiltin('saturate', [depth], depth.at)
    range ??= addBuffer(job, 'depth-range', vectorOf(Scalar.F32, 2))
    return callBuiltin('clamp', [depth, ...build.parts(build.use(range)).map(build.load)], depth.at)
  }
  const functions = module.functions.map((func) =>
    isEntry(func) ? new EntryLowering(func, job, clampDepth).lower() : func,
  )
  return withFunctions(module, functions, range ? [...module.globals, range] : module.globals)
}

function checkLocations(ports: readonly Port[], what: string, count: number, job: Job): void {
  for (const { slot, at } of ports)
    if ((slot.location ?? 0) >= count)
      job.objectTo(at, `${what} at location ${slot.location}`, `use a location below ${count}`)
}

class EntryLowering implements StageInterface {
  private readonly located: readonly Port[]
  private readonly outputs: readonly Port[]
  private readonly inputs: Variable
  private readonly result: Variable
  private readonly builtins = new Map<string, Variable>()

  constructor(
    private readonly func: EntryFunc,
    private readonly job: Job,
    private readonly clampDepth: (depth: Expression) => Expression,
  ) {
    const { stage, subgroupSize } = func.entry
    if (subgroupSize) job.objectTo(subgroupSize.at, '@subgroup_size', 'read the size from @builtin(subgroup_size)')
    this.located = inputsOf(func).filter(({ slot }) => !slot.builtin)
    this.outputs = stage === 'vertex' && job.own.pointSize ? [...outputsOf(func), POINT_SIZE] : outputsOf(func)
    if (stage === 'vertex') checkLocations(this.located, 'a vertex input', 31, job)
    else checkLocations(this.outputs, 'a colour output', 8, job)
    this.inputs = new Variable(VariableKind.Parameter, 'stage_inputs', NO_SOURCE, this.structFor(this.located, true))
    this.result = new Variable(VariableKind.Var, 'stage_outputs', NO_SOURCE, this.structFor(this.outputs, false))
    job.decorations.set(this.inputs, '[[stage_in]]')
  }

  lower(): Func {
    const { func, outputs, result } = this
    const body = flattenStageIo(func, this.job.outputWrites, this)
    const parameters = [...(this.located.length > 0 ? [this.inputs] : []), ...this.builtins.values()]
    const prologue = outputs.length > 0 ? [build.declare(result, null)] : []
    if (outputs.at(-1) === POINT_SIZE)
      prologue.push(build.assign(build.part(build.use(result), outputs.length - 1), build.constant(F32, 1)))
    return withBody(func, [...prologue, ...body], parameters, result.type)
  }

  read(port: Port): Expression {
    const { builtin } = port.slot
    if (!builtin) return build.part(build.use(this.inputs), this.located.indexOf(port))
    const parameter =
      this.builtins.get(builtin) ??
      this.func.parameters.find(({ slot }) => slot?.builtin === builtin) ??
      new Variable(VariableKind.Parameter, port.name, NO_SOURCE, port.type)
    this.builtins.set(builtin, parameter)
    this.job.decorations.set(parameter, this.decoration(port, true))
    return build.use(parameter)
  }

  write({ slot }: Port, index: number, given: Expression, rewriter: Rewriter): void {
    const value = slot.builtin === 'frag_depth' ? this.clampDepth(given) : given
    const member = build.part(build.use(this.result), index)
    if (value.type.kind !== TypeKind.Array) return rewriter.emit(build.assign(member, value, value.at))
    // Clip distances must be a C array, which cannot be assigned whole.
    for (const [i, distance] of build.parts(rewriter.pin(value)).entries())
      rewriter.emit(build.assign(build.part(member, i), distance))
  }

  finish(at: number): Statement {
    return build.returns(build.read(this.result), at)
  }

  private decoration({ slot }: Port, isInput: boolean): string {
    return `[[${attributesOf(slot, this.func.entry.stage, isInput).join(']] [[')}]]`
  }

  private structFor(ports: readonly Port[], isInput: boolean): Type {
    if (ports.length === 0) return VOID
    const struct = structOf(`${this.func.callee.name}_${isInput ? 'inputs' : 'outputs'}`, ports)
    for (const member of struct.members) this.job.decorations.set(member, this.decoration(ports[member.index], isInput))
    return struct
  }
}
