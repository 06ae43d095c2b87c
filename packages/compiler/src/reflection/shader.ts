import { reachableFunctions } from '../analysis/reach.js'
import { modelOf } from '../check/check.js'
import { entryPointsOf } from '../ir/module.js'
import { givenOverrides } from '../lower/overrides.js'
import { selectEntryPoints, specialize } from '../lower/specialize.js'
import { type Analysis, reporting } from '../shader.js'
import { describeBindings, groupLayouts } from './bindings.js'
import { addComments } from './comments.js'
import { reflectEntryPoint } from './entry-points.js'
import { featuresOf } from './features.js'
import type { Reflection, ReflectionOptions } from './interface.js'
import { describeStructs } from './structs.js'
import { describeConstants, describeOverrides, OverrideDefaults } from './values.js'
import { describeVertexBuffers } from './vertex-buffers.js'

export function reflectShader({ file, checked }: Analysis, options: ReflectionOptions): Reflection {
  const { module, constants, extensions } = checked
  return reporting(file, () => {
    const selected = selectEntryPoints(module, options.entryPoint)
    const given = givenOverrides(module, options.overrides)
    const specialized = specialize(module, selected, given, false)
    const defaults = new OverrideDefaults(module, given)

    // Layouts follow static use, so they come from the functions as written, before overrides fold any away.
    const functions = selected.length > 0 ? reachableFunctions(module, selected) : module.functions
    const isWhole = options.entryPoint === undefined
    const used = new Set(isWhole ? [] : selected.flatMap(({ callee }) => [...callee.uses]))
    const globals = module.globals.filter((global) => isWhole || used.has(global))
    const bindings = describeBindings({ ...module, globals, functions })

    const reflection = {
      entryPoints: entryPointsOf(specialized).map((func) => reflectEntryPoint(func, defaults)),
      structs: describeStructs(module),
      bindings,
      bindGroupLayouts: groupLayouts(bindings),
      vertexBuffers: describeVertexBuffers(selected),
      overrides: describeOverrides(module, given, defaults),
      constants: describeConstants(constants, given),
      features: featuresOf(extensions, bindings),
    }
    if (options.comments) addComments(reflection, modelOf(checked).unit)
    return reflection
  })
}
