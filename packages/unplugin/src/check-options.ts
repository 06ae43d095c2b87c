import { types } from 'node:util'
import type { AnyTarget } from '@polyshade/compiler'
import {
  COMMON_OPTIONS,
  expecting,
  firstFault,
  group,
  isObject,
  type Schema,
  SHARED_OPTIONS,
  TARGET,
  TARGET_OPTIONS,
  VARIANT,
} from '@polyshade/options'
import type { Options } from './options.js'

const TARGET_LIST = expecting('an array of one or more targets', (value) => Array.isArray(value) && value.length > 0)

const PATTERNS = expecting('a glob, a RegExp or an array of them', (value) =>
  [value].flat().every((pattern) => (typeof pattern === 'string' && pattern !== '') || types.isRegExp(pattern)),
)

const SCHEMA: Schema<Omit<Options, AnyTarget>> = {
  target: TARGET,
  variants: {
    faultIn: (value, path) =>
      TARGET_LIST.faultIn(value, path) ?? firstFault([value].flat(), (name) => VARIANT.faultIn(name, 'target')),
  },
  ...COMMON_OPTIONS,
  ...SHARED_OPTIONS,
  unchecked: PATTERNS,
  include: PATTERNS,
  exclude: PATTERNS,
  dts: expecting(
    'true, false or a folder',
    (value) => typeof value === 'boolean' || (typeof value === 'string' && value !== ''),
  ),
}

const OPTIONS = group({ ...SCHEMA, ...TARGET_OPTIONS })

/** Options of vite-plugin-glsl, and why each is not needed. */
const NEEDLESS = new Map([
  ['defaultExtension', 'an include with no extension tries .wgsl, .wesl and .glsl'],
  ['warnDuplicatedImports', 'each file is included once'],
  ['removeDuplicatedImports', 'each file is included once'],
  ['watch', 'included files are always watched'],
  ['root', "a path that starts with / counts from the bundler's root; for another folder, use an alias"],
])

/** Bundler configuration is often untyped, and a misspelt option must not pass in silence. */
export function checkOptions(options: unknown): void {
  const needless = isObject(options) && Object.keys(options).find((name) => NEEDLESS.has(name))
  const fault = needless ? `remove the option '${needless}': ${NEEDLESS.get(needless)}` : OPTIONS.faultIn(options, '')
  if (fault) throw new TypeError(`polyshade: ${fault}`)
}
