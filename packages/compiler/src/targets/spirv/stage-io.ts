import { outputsOf, type Port } from '../../analysis/ports.js'
import { binary, builtin } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { withScalar } from '../../ir/conversion.js'
import { type Expression, pointeeOf } from '../../ir/expression.js'
import { type EntryFunc, type Func, isEntry, withBody, withFunctions } from '../../ir/module.js'
import { type StageSlot, Variable, VariableKind } from '../../ir/symbols.js'
import { arrayOf, F32, Scalar, type Type, VOID } from '../../ir/types.js'
import { flattenStageIo, POINT_SIZE } from '../../lower/stage-io.js'
import type { Job, TargetPass } from './job.js'
import { addDepthRanges } from './push-constants.js'

/** Inputs and outputs become globals that have a slot; an input is read only. */
export const spirvStageIo: TargetPass = (source, job) => {
  const [module, depthRanges] = addDepthRanges(source)
  const globals = [...module.globals]
  const functions = module.functions.map((func) =>
    isEntry(func) ? lowerEntry(func, globals, depthRanges.get(func.callee), job) : func,
  )
  return withFunctions(module, functions, globals)
}

function lowerEntry(func: EntryFunc, globals: Variable[], depthRange: Expression | undefined, job: Job): Func {
  const { stage } = func.entry
  const declare = (port: Port, isInput: boolean): Expression => {
    const access = isInput ? 'read' : 'read_write'
    const slot = slotOf(port, isInput, stage === 'fragment')
    const variable = new Variable(VariableKind.Var, port.name, port.at, carrierOf(port), {
      space: 'private',
      access,
      slot,
    })
    globals.push(variable)
    return port.slot.builtin === 'sample_mask' ? build.part(build.use(variable), 0) : build.use(variable)
  }

  const inputs = new Map<string | number | undefined, Expression>()
  const outputs = outputsOf(func).map((port) => declare(port, false))
  const body = flattenStageIo(func, job.outputWrites, {
    read(port) {
      const key = port.slot.builtin ?? port.slot.location
      const input = inputs.get(key) ?? declare(port, true)
      inputs.set(key, input)
      return build.convert(port.type, build.load(input))
    },
    write({ slot }, index, result, rewriter) {
      let value = build.convert(pointeeOf(outputs[index]), result)
      if (slot.builtin === 'position' && job.own.flipY)
        value = binary(value, '*', build.constant(value.type, [1, -1, 1, 1]))
      // WebGPU clamps depth to the viewport's range, and Vulkan does not.
      if (slot.builtin === 'frag_depth' && depthRange)
        value = builtin('clamp', [value, ...build.parts(depthRange).map(build.load)])
      rewriter.emit(build.assign(outputs[index], value, result.at))
    },
    finish: (at) => build.returns(null, at),
  })
  // Vulkan leaves the size of a point undefined unless the shader writes it.
  const prologue = stage === 'vertex' ? [build.assign(declare(POINT_SIZE, false), build.constant(F32, 1))] : []
  return withBody(func, [...prologue, ...body], [], VOID)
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
