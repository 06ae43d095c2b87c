import { inspect, types } from 'node:util'
import type { GlslOptions, WarningOptions } from '@polyshade/compiler'
import { type Options, TARGETS } from './options.js'

type Check = (value: unknown, name: string) => void

function refuse(message: string): never {
  throw new TypeError(`polyshade: ${message}`)
}

function expecting(wanted: string, accepts: (value: unknown) => boolean): Check {
  return (value, name) => {
    if (!accepts(value)) refuse(`${name ? `option '${name}'` : 'the options'} must be ${wanted}, not ${inspect(value)}`)
  }
}

const oneOf = (...choices: unknown[]): Check =>
  expecting(`one of ${choices.map((choice) => inspect(choice)).join(', ')}`, (value) => choices.includes(value))

const object = expecting('an object', (value) => Object.prototype.toString.call(value) === '[object Object]')
const flag = expecting('true or false', (value) => typeof value === 'boolean')
const scalar = expecting('a number, true or false', (value) => typeof value === 'boolean' || Number.isFinite(value))
const patterns = expecting('a glob, a RegExp or an array of them', (value) =>
  [value].flat().every((pattern) => (typeof pattern === 'string' && pattern !== '') || types.isRegExp(pattern)),
)

function recordOf(check: Check): Check {
  return (value, name) => {
    object(value, name)
    for (const [key, item] of Object.entries(value as object)) check(item, `${name}.${key}`)
  }
}

function fields<Shape>(checks: Record<keyof Shape, Check>): Check {
  return (value, name) => {
    object(value, name)
    const qualified = (key: string): string => (name ? `${name}.${key}` : key)
    for (const [key, item] of Object.entries(value as object)) {
      if (!Object.hasOwn(checks, key))
        refuse(`unknown option '${qualified(key)}'; the options are: ${Object.keys(checks).map(qualified).join(', ')}`)
      if (item !== undefined) checks[key as keyof Shape](item, qualified(key))
    }
  }
}

const checkAll = fields<Options>({
  target: oneOf(...TARGETS),
  sourceMap: flag,
  overrides: recordOf(scalar),
  include: patterns,
  exclude: patterns,
  glsl: fields<GlslOptions>({ version: oneOf('300 es', '310 es', '450') }),
  names: oneOf('readable', 'mangled', 'minified'),
  boundsChecks: flag,
  warnings: fields<WarningOptions>({ 'unreachable-code': flag, 'unused-value': flag }),
})

/** Bundler configuration is often untyped, and a misspelt option must not pass in silence. */
export function checkOptions(options: Options): void {
  checkAll(options, '')
}
