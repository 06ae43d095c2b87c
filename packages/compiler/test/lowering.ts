import { verify } from '../src/ir/verify.js'
import { givenOverrides } from '../src/lower/overrides.js'
import { selectEntryPoints, specialize } from '../src/lower/specialize.js'
import { analysisOf } from '../src/shader.js'
import { createJob, passesOf } from '../src/targets/translate.js'

export const moduleOf = (input) => analysisOf(input, {}).checked.module

/** Runs a target's passes with the IR validator between them, and returns the lowered module. */
export function lowerVerified(input, options) {
  const source = moduleOf(input)
  verify(source)
  let module = specialize(
    source,
    selectEntryPoints(source, options.entryPoint),
    givenOverrides(source, options.overrides),
    true,
  )
  verify(module)
  const job = createJob(options.target, source, module, options)
  for (const [index, pass] of passesOf(options.target).entries()) {
    module = pass(module, job)
    try {
      verify(module)
    } catch (error) {
      throw new Error(`after pass ${index} (${pass.name}) of ${options.target}: ${error.message}`, { cause: error })
    }
  }
  return module
}
