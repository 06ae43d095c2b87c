import { readFileSync } from 'node:fs'
import { faultInOptions } from '@polyshade/common'
import type { CompileOptions } from '@polyshade/compiler'
import { asUsageError, UsageError } from './usage-error.js'

const KEYS = ['glsl', 'msl', 'hlsl', 'spirv'] as const

export type TargetOptions = Pick<CompileOptions, (typeof KEYS)[number]>

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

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
  if (!isObject(options)) return `expected an object with any of: ${KEYS.join(', ')}`
  for (const [key, value] of Object.entries(options)) {
    if (!KEYS.some((known) => known === key)) return `unknown option '${key}'; the options are: ${KEYS.join(', ')}`
    if (!isObject(value)) return `option '${key}' must be an object`
  }
  return faultInOptions(options)
}
