import { outputsOf, type Port } from '../../analysis/ports.js'
import { binary, builtin } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { withScalar } from '../../ir/conversion.js'
import { type Expression, pointeeOf } from '../../ir/expression.js'
import { type EntryFunc, type Func, isEntry, withBody, withFunctions } from '../../ir/module.js'
import type { Statement } from '../../ir/statement.js'
import { type StageSlot, Variable, VariableKind } from '../../ir/symbols.js'
import { arrayOf, F32, Scalar, type Type, VOID } from '../../ir/types.js'
import type { Rewriter } from '../../lower/rewriter.js'
import { flattenStageIo, POINT_SIZE, type StageInterface } from '../../lower/stage-io.js'
import type { Job, TargetPass } from './job.js'
import { addDepthRanges } from './push-constants.js'

/** Inputs and outputs become globals that have a slot; an input is read only. */
export const spirvStageIo: TargetPass = (source, job) => {
  const [module, depthRanges] = addDepthRanges(source)
  const globals = [...module.globals]
  const functions = module.functions.map((func) =>
    isEntry(func) ? new EntryLowering(func, globals, depthRanges.get(func.callee), job).lower() : func,
  )
  return withFunctions(module, functions, globals)
}

class EntryLowering implements StageInterface {
  private readonly inputs = new Map<string | number | undefined, Expression>()
  private readonly outputs: readonly Expression[]

  /** It adds the inputs and outputs to `globals`. */
  constructor(
    private readonly func: EntryFunc,
    private readonly globals: Variable[],
    private readonly depthRange: Expression | undefined,
    private readonly job: Job,
  ) {
    this.outputs = outputsOf(func).map((port) => this.declare(port, false))
  }

  lower(): Func {
    const { func } = this
    const body = flattenStageIo(func, this.job.outputWrites, this)
    // Vulkan leaves the size of a point undefined unless the shader writes it.
    const prologue =
      func.entry.stage === 'vertex' ? [build.assign(this.declare(POINT_SIZE, false), build.constant(F32, 1))] : []
    return withBody(func, [...prologue, ...body], [], VOID)
  }

  read(port: Port): Expression {
    const key = port.slot.builtin ?? port.slot.location
    const input = this.inputs.get(key) ?? this.declare(port, true)
    this.inputs.set(key, input)
    return build.convert(port.type, build.load(input))
  }

  write({ slot }: Port, index: number, result: Expression, rewriter: Rewriter): void {
    const { outputs, depthRange } = this
    let value = build.convert(pointeeOf(outputs[index]), result)
    if (slot.builtin === 'position' && this.job.own.flipY)
      value = binary(value, '*', build.constant(value.type, [1, -1, 1, 1]))
    // WebGPU clamps depth to the viewport's range, and Vulkan does not.
    if (slot.builtin === 'frag_depth' && depthRange)
      value = builtin('clamp', [value, ...build.parts(depthRange).map(build.load)])
    rewriter.emit(build.assign(outputs[index], value, result.at))
  }

  finish(at: number): Statement {
    return build.returns(null, at)
  }

  private declare(port: Port, isInput: boolean): Expression {
    const access = isInput ? 'read' : 'read_write'
    const slot = slotOf(port, isInput, this.func.entry.stage === 'fragment')
    const details = { space: 'private', access, slot } as const
    const variable = new Variable(VariableKind.Var, port.name, port.at, carrierOf(port), details)
    this.globals.push(variable)
    return port.slot.builtin === 'sample_mask' ? build.part(build.use(variable), 0) : build.use(variable)
  }
}

/** An f16 crosses stages as f32, which every device takes. */
function carrierOf({ type, slot }: Port): Type {
  if (slot.builtin === 'sample_mask') return arrayOf(type, 1)
  return type.scalar === Scalar.F16 ? withScalar(type, Scalar.F32) : type
}

/** Only what is interpolated may say how, and every integer input of a fragment shader must say `flat`. */
function slotOf({ slot, type }: Port, isInput: boolean, isFragment: boolean): StageSlot {
  const { builtin, location, blendSource, depthMode } = slot
  if (isInput !== isFragment) return { builtin, location, blendSource, depthMode }
  if (!builtin || !isInput) return slot
  if (builtin === 'position') return { builtin: 'frag_coord' }
  return type.scalar & Scalar.Int && builtin !== 'sample_mask' ? { builtin, interpolation: 'flat' } : slot
}
