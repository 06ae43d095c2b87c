import { readFileSync } from 'node:fs'
import type { AnyTarget, CompileOptions, LinkOptions } from '@polyshade/compiler'
import { CONSTANTS, group, isObject, TARGET_OPTIONS } from '@polyshade/options'
import { asUsageError, UsageError } from './usage-error.js'

export type OptionsFile = Pick<CompileOptions, AnyTarget & keyof CompileOptions> & Pick<LinkOptions, 'constants'>

const SCHEMA = { ...TARGET_OPTIONS, constants: CONSTANTS }

/** The compiler's options for each target, and the host's constants, from a JSON file. */
export function readOptionsFile(path: string): OptionsFile {
  const options = readJson(path)
  const fault = faultIn(options)
  if (fault) throw new UsageError(`${path}: ${fault}`)
  return options as OptionsFile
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
  if (isObject(options)) return group(SCHEMA).faultIn(options, '')
  return `expected an object with any of: ${Object.keys(SCHEMA).join(', ')}`
}
