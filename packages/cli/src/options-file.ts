import { readFileSync } from 'node:fs'
import type { CompileOptions, Target } from '@polyshade/compiler'
import { group, isObject, TARGET_OPTIONS } from '@polyshade/options'
import { asUsageError, UsageError } from './usage-error.js'

type TargetOptions = Pick<CompileOptions, Target & keyof CompileOptions>

/** The compiler's options for each target, from a JSON file. */
export function readOptionsFile(path: string): TargetOptions {
  const options = readJson(path)
  const fault = faultIn(options)
  if (fault) throw new UsageError(`${path}: ${fault}`)
  return options as TargetOptions
}

function readJson(path: string): unknown {
  try {
    // The decoder drops a byte-order mark.
    const text = new TextDecoder().decode(readFileSync(path))
    if (text.includes('\0')) throw new SyntaxError('the file may be UTF-16; save it as UTF-8')
    return JSON.parse(text)
  } catch (thrown) {
    if (thrown instanceof SyntaxError) throw new UsageError(`${path} is not JSON: ${thrown.message}`)
    throw asUsageError(thrown, `read ${path}`)
  }
}

function faultIn(options: unknown): string | undefined {
  if (isObject(options)) return group(TARGET_OPTIONS).faultIn(options, '')
  return `expected an object with any of: ${Object.keys(TARGET_OPTIONS).join(', ')}`
}
