import { outputsOf, type Port } from '../../analysis/ports.js'
import { binary, cast } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { withScalar } from '../../ir/conversion.js'
import { type Expression, NO_SOURCE, pointeeOf } from '../../ir/expression.js'
import { type EntryFunc, type Func, isEntry, withBody, withFunctions } from '../../ir/module.js'
import { StatementKind } from '../../ir/statement.js'
import { type BuiltinValue, isSubgroupValue, Variable, VariableKind } from '../../ir/symbols.js'
import { F32, referenceTo, Scalar, type Type, U32, VOID } from '../../ir/types.js'
import type { Rewriter } from '../../lower/rewriter.js'
import { flattenStageIo } from '../../lower/stage-io.js'
import { LOWERED, rowOf } from '../shared/spellings.js'
import { AddedUniforms } from './added-uniforms.js'
import { hasSourceNames, isEs, isWebGl, requireFeature, usesClipControl, usesHostClipSpace } from './features.js'
import type { Job, TargetPass } from './job.js'
import { clipY, fragmentY } from './orientation.js'

// biome-ignore format: a row for each stage
const BUILTIN_INPUTS: Readonly<Record<Exclude<BuiltinValue, 'position' | 'vertex_index' | 'instance_index'>, string | typeof LOWERED>> = {
  global_invocation_index: LOWERED, workgroup_index: LOWERED, frag_coord: LOWERED, clip_distances: LOWERED, frag_depth: LOWERED, point_size: LOWERED,
  front_facing: 'gl_FrontFacing', primitive_index: 'uint(gl_PrimitiveID)', sample_index: 'uint(gl_SampleID)', sample_mask: 'uint(gl_SampleMaskIn[0])',
  local_invocation_id: 'gl_LocalInvocationID', local_invocation_index: 'gl_LocalInvocationIndex', global_invocation_id: 'gl_GlobalInvocationID',
  workgroup_id: 'gl_WorkGroupID', num_workgroups: 'gl_NumWorkGroups',
  subgroup_invocation_id: 'gl_SubgroupInvocationID', subgroup_size: 'gl_SubgroupSize', subgroup_id: 'gl_SubgroupID', num_subgroups: 'gl_NumSubgroups',
}

/** Inputs and outputs become globals, and the one entry point becomes `main`. */
export const glslStageIo: TargetPass = (module, job) => {
  const func = module.functions.find(isEntry)
  if (!func) return module
  const lowering = new EntryLowering(func, job)
  const main = lowering.lower()
  return withFunctions(
    module,
    module.functions.map((each) => (each === func ? main : each)),
    [...lowering.added.declaredIn(module).globals, ...lowering.varyings],
  )
}

const builtinOutput = (name: string, type: Type): Expression =>
  build.native(referenceTo('private', type, 'read_write'), name)

class EntryLowering {
  readonly added: AddedUniforms
  readonly varyings: Variable[] = []

  constructor(
    private readonly func: EntryFunc,
    private readonly job: Job,
  ) {
    this.added = new AddedUniforms(job)
  }

  lower(): Func {
    const { func, job } = this
    if (func.entry.subgroupSize)
      job.objectTo(func.entry.subgroupSize.at, '@subgroup_size', 'read the size from @builtin(subgroup_size)')
    const outputs = outputsOf(func).map((port) => (port.slot.builtin ? undefined : this.varying(port, 'out')))
    const body = flattenStageIo(func, job.outputWrites, {
      read: (port) =>
        port.slot.builtin
          ? this.readBuiltin(port, port.slot.builtin)
          : build.convert(port.type, build.load(this.varying(port, 'in'))),
      write: (port, index, value, rewriter) => {
        const target = outputs[index]
        if (target) rewriter.emit(build.assign(target, build.convert(pointeeOf(target), value), value.at))
        else this.writeBuiltin(port, value, rewriter)
      },
      finish: (at) => build.returns(null, at),
    })
    return withBody(func, body.at(-1)?.kind === StatementKind.Return ? body.slice(0, -1) : body, [], VOID)
  }

  private varying({ name, type, slot, at }: Port, direction: 'in' | 'out'): Expression {
    const { job } = this
    // An f16 crosses stages as f32, which every driver takes.
    const variable = new Variable(
      VariableKind.Var,
      name,
      NO_SOURCE,
      type.scalar === Scalar.F16 ? withScalar(type, Scalar.F32) : type,
      { space: 'private' },
    )
    const isInterpolated = (this.func.entry.stage === 'vertex') === (direction === 'out')
    const qualifiers: string[] = []
    if (slot.blendSource !== undefined) requireFeature(job, 'dual-source blending', at)
    if (!isInterpolated || !isWebGl(job))
      qualifiers.push(
        `layout(location = ${slot.location}${slot.blendSource === undefined ? '' : `, index = ${slot.blendSource}`})`,
      )
    if (isInterpolated) {
      if (slot.interpolation === 'linear') requireFeature(job, 'linear interpolation', at)
      if (slot.sampling === 'sample') requireFeature(job, 'sample interpolation', at)
      if (slot.interpolation === 'flat' || slot.interpolation === 'linear')
        qualifiers.push(slot.interpolation === 'flat' ? 'flat' : 'noperspective')
      if (slot.sampling === 'centroid' || slot.sampling === 'sample') qualifiers.push(slot.sampling)
      job.fixedNames.set(variable, `wgsl_location_${slot.location}`)
    } else if (direction === 'in' && hasSourceNames(job)) job.fixedNames.set(variable, name)
    job.decorations.set(variable, [...qualifiers, direction].join(' '))
    this.varyings.push(variable)
    return build.use(variable)
  }

  private readBuiltin({ type, at }: Port, builtin: BuiltinValue): Expression {
    const { job, added } = this
    switch (builtin) {
      case 'position': {
        const position = build.native(type, 'gl_FragCoord')
        const y = fragmentY(job, added, build.part(position, 1))
        return build.construct(type, [build.part(position, 0), y, build.swizzle(position, [2, 3])])
      }
      case 'vertex_index': {
        const index = build.native(U32, 'uint(gl_VertexID)')
        return isWebGl(job) ? binary(index, '+', added.read('base-vertex', U32)) : index
      }
      case 'instance_index':
        return binary(build.native(U32, 'uint(gl_InstanceID)'), '+', added.read('first-instance', U32))
      case 'primitive_index':
      case 'sample_index':
      case 'sample_mask':
        requireFeature(job, builtin, at)
        break
    }
    if (isSubgroupValue(builtin)) {
      requireFeature(job, 'subgroups', at)
      job.extensions.add('GL_KHR_shader_subgroup_basic')
    }
    return build.native(type, rowOf(BUILTIN_INPUTS, builtin))
  }

  private writeBuiltin({ slot, at }: Port, value: Expression, rewriter: Rewriter): void {
    const store = (name: string, stored: Expression): void =>
      rewriter.emit(build.assign(builtinOutput(name, stored.type), stored, value.at))
    if (slot.builtin === 'frag_depth') {
      // WebGPU clamps to the viewport's range, and GL only to 0 and 1.
      store('gl_FragDepth', build.native(F32, 'clamp($0, gl_DepthRange.near, gl_DepthRange.far)', [value]))
    } else if (slot.builtin === 'sample_mask') {
      requireFeature(this.job, slot.builtin, at)
      store('gl_SampleMask[0]', cast(Scalar.I32, value))
    } else if (slot.builtin === 'clip_distances') {
      requireFeature(this.job, slot.builtin, at)
      for (const [i, distance] of build.parts(rewriter.pin(value)).entries()) store(`gl_ClipDistance[${i}]`, distance)
    } else {
      store('gl_Position', usesHostClipSpace(this.job) ? value : this.inGlClipSpace(rewriter.pin(value, 'position')))
      if (isEs(this.job)) store('gl_PointSize', build.constant(F32, 1))
    }
  }

  private inGlClipSpace(position: Expression): Expression {
    const [x, y, z, w] = build.parts(position)
    // GL's clip space runs from -w to w in depth, and WebGPU's from 0.
    const depth = usesClipControl(this.job) ? z : binary(binary(z, '*', build.constant(F32, 2)), '-', w)
    return build.construct(position.type, [x, clipY(this.job, this.added, y), depth, w])
  }
}
