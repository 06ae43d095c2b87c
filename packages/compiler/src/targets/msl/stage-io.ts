import { inputsOf, outputsOf, type Port } from '../../analysis/ports.js'
import { builtin as callBuiltin } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { type Expression, NO_SOURCE } from '../../ir/expression.js'
import { type EntryFunc, type Func, isEntry, withBody, withFunctions } from '../../ir/module.js'
import { type BuiltinValue, type Stage, type StageSlot, Variable, VariableKind } from '../../ir/symbols.js'
import { F32, Scalar, structOf, type Type, TypeKind, VOID, vectorOf } from '../../ir/types.js'
import { flattenStageIo, POINT_SIZE } from '../../lower/stage-io.js'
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
  const functions = module.functions.map((func) => (isEntry(func) ? lowerEntry(func, job, clampDepth) : func))
  return withFunctions(module, functions, range ? [...module.globals, range] : module.globals)
}

function checkLocations(ports: readonly Port[], what: string, count: number, job: Job): void {
  for (const { slot, at } of ports)
    if ((slot.location ?? 0) >= count)
      job.objectTo(at, `${what} at location ${slot.location}`, `use a location below ${count}`)
}

function lowerEntry(func: EntryFunc, job: Job, clampDepth: (depth: Expression) => Expression): Func {
  const { stage, subgroupSize } = func.entry
  if (subgroupSize) job.objectTo(subgroupSize.at, '@subgroup_size', 'read the size from @builtin(subgroup_size)')
  const decoration = ({ slot }: Port, isInput: boolean): string =>
    attributesOf(slot, stage, isInput)
      .map((attribute) => `[[${attribute}]]`)
      .join(' ')
  const structFor = (ports: readonly Port[], isInput: boolean): Type => {
    const struct = structOf(`${func.callee.name}_${isInput ? 'inputs' : 'outputs'}`, ports)
    for (const member of struct.members) job.decorations.set(member, decoration(ports[member.index], isInput))
    return struct
  }

  const located = inputsOf(func).filter(({ slot }) => !slot.builtin)
  const sizesPoints = stage === 'vertex' && job.own.pointSize
  const outputs = sizesPoints ? [...outputsOf(func), POINT_SIZE] : outputsOf(func)
  if (stage === 'vertex') checkLocations(located, 'a vertex input', 31, job)
  else checkLocations(outputs, 'a colour output', 8, job)
  const inputs = new Variable(
    VariableKind.Parameter,
    'stage_inputs',
    NO_SOURCE,
    located.length > 0 ? structFor(located, true) : VOID,
  )
  const result = new Variable(
    VariableKind.Var,
    'stage_outputs',
    NO_SOURCE,
    outputs.length > 0 ? structFor(outputs, false) : VOID,
  )
  job.decorations.set(inputs, '[[stage_in]]')
  const builtins = new Map<string, Variable>()

  const body = flattenStageIo(func, job.outputWrites, {
    read(port) {
      const { builtin } = port.slot
      if (!builtin) return build.part(build.use(inputs), located.indexOf(port))
      const parameter =
        builtins.get(builtin) ??
        func.parameters.find(({ slot }) => slot?.builtin === builtin) ??
        new Variable(VariableKind.Parameter, port.name, NO_SOURCE, port.type)
      builtins.set(builtin, parameter)
      job.decorations.set(parameter, decoration(port, true))
      return build.use(parameter)
    },
    write({ slot }, index, given, rewriter) {
      const value = slot.builtin === 'frag_depth' ? clampDepth(given) : given
      const member = build.part(build.use(result), index)
      // Clip distances must be a C array, which cannot be assigned whole.
      if (value.type.kind !== TypeKind.Array) rewriter.emit(build.assign(member, value, value.at))
      else
        rewriter.emit(
          ...build.parts(rewriter.pin(value)).map((distance, i) => build.assign(build.part(member, i), distance)),
        )
    },
    finish: (at) => build.returns(build.read(result), at),
  })
  const parameters = [...(located.length > 0 ? [inputs] : []), ...builtins.values()]
  const prologue = outputs.length > 0 ? [build.declare(result, null)] : []
  if (sizesPoints)
    prologue.push(build.assign(build.part(build.use(result), outputs.length - 1), build.constant(F32, 1)))
  return withBody(func, [...prologue, ...body], parameters, result.type)
}
