import { compileWith } from '../src/compile.js'
import { verify } from '../src/ir/verify.js'
import { analysisOf, analyze } from '../src/shader.js'
import { BACKENDS } from '../src/targets/backends.js'

export const moduleOf = (input) => analysisOf(input, {}).checked.module

/** Runs a target's passes, or `only` these, with the IR validator between them, and returns the lowered module. */
export function lowerVerified(input, options, only?) {
  const backend = BACKENDS.find(({ name }) => name === options.target)
  const verifyInput = (module, job) => {
    verify(job.source)
    verify(module)
    return module
  }
  const verified = (pass, index) => (module, job) => {
    const lowered = pass(module, job)
    try {
      verify(lowered)
    } catch (error) {
      throw new Error(`after pass ${index} (${pass.name}) of ${options.target}: ${error.message}`, { cause: error })
    }
    return lowered
  }
  const passes = [verifyInput, ...(only ?? backend.passes).map(verified)]
  const checks = only ? [] : backend.checks
  return compileWith([{ ...backend, checks, passes, emit: (code) => ({ code, entryPoints: [] }) }], input, options).code
}

/** `lowerVerified` for any options, of a source that is checked once. */
export function verifierOf(source) {
  const shader = analyze(source)
  return (options) => lowerVerified(shader, options)
}
