import { inspect, types } from 'node:util'
import { faultInOptions } from '@polyshade/common'
import { type Options, passedOn } from './options.js'

type Check = (value: unknown, name: string) => void

function refuse(message: string): never {
  throw new TypeError(`polyshade: ${message}`)
}

function expecting(wanted: string, accepts: (value: unknown) => boolean): Check {
  return (value, name) => {
    if (!accepts(value)) refuse(`${name ? `option '${name}'` : 'the options'} must be ${wanted}, not ${inspect(value)}`)
  }
}

const object = expecting('an object', (value) => Object.prototype.toString.call(value) === '[object Object]')
const text = expecting('a string', (value) => typeof value === 'string')
const flag = expecting('true or false', (value) => typeof value === 'boolean')
const scalar = expecting('a number, true or false', (value) => typeof value === 'boolean' || Number.isFinite(value))
const targets = expecting(
  'an array of one or more targets',
  (value) => Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string'),
)
const patterns = expecting('a glob, a RegExp or an array of them', (value) =>
  [value].flat().every((pattern) => (typeof pattern === 'string' && pattern !== '') || types.isRegExp(pattern)),
)

function recordOf(check: Check): Check {
  return (value, name) => {
    object(value, name)
    for (const [key, item] of Object.entries(value as object)) check(item, `${name}.${key}`)
  }
}

const CHECKS: Record<keyof Options, Check> = {
  target: text,
  variants: targets,
  sourceMap: flag,
  overrides: recordOf(scalar),
  conditions: recordOf(flag),
  unchecked: patterns,
  include: patterns,
  exclude: patterns,
  dts: expecting(
    'true, false or a folder',
    (value) => typeof value === 'boolean' || (typeof value === 'string' && value !== ''),
  ),
  glsl: object,
  msl: object,
  hlsl: object,
  spirv: object,
  minify: expecting("true, false or 'safe'", (value) => typeof value === 'boolean' || value === 'safe'),
  keepNames: expecting(
    'an array of names',
    (value) => Array.isArray(value) && value.every((item) => typeof item === 'string'),
  ),
  names: text,
  boundsChecks: flag,
  warnings: recordOf((value, name) => flag(value ?? false, name)),
}

/** Options of vite-plugin-glsl, and why each is not needed. */
const NEEDLESS = new Map([
  ['defaultExtension', 'an include with no extension tries .wgsl, .wesl and .glsl'],
  ['warnDuplicatedImports', 'each file is included once'],
  ['removeDuplicatedImports', 'each file is included once'],
  ['watch', 'included files are always watched'],
  ['root', "a path that starts with / counts from the bundler's root; for another folder, use an alias"],
])

/** Bundler configuration is often untyped, and a misspelt option must not pass in silence. */
export function checkOptions(options: Options): void {
  object(options, '')
  for (const [name, value] of Object.entries(options)) {
    if (NEEDLESS.has(name)) refuse(`remove the option '${name}': ${NEEDLESS.get(name)}`)
    if (!Object.hasOwn(CHECKS, name))
      refuse(`unknown option '${name}'; the options are: ${Object.keys(CHECKS).join(', ')}`)
    if (value !== undefined) CHECKS[name as keyof Options](value, name)
  }
  for (const target of [options.target, ...(options.variants ?? [])]) {
    const fault = faultInOptions({ ...passedOn(options), target })
    if (fault) refuse(fault)
  }
}
