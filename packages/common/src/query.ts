import type { Target } from '@polyshade/compiler'
import { parseConditions } from './conditions.js'
import { faultInOptions } from './option-fault.js'
import { type OverrideValue, parseOverrideValue } from './overrides.js'

/** Both cases are spelt out, as not every bundler passes a pattern's flags on. */
const EXTENSION = String.raw`\.[wW][eEgG][sS][lL]`
export const SHADER_PATH = new RegExp(`${EXTENSION}$`)
export const SHADER_ID = new RegExp(String.raw`^[^\x00]*${EXTENSION}(?:\?|$)`)
export const PLAIN_IMPORT = new RegExp(`^[^?]*${EXTENSION}$`)
/** A bundler takes this `#` for the start of a fragment. One in first place names a package's own import. */
export const HASH_IN_PATH = new RegExp(String.raw`^[^?]*[^?!]#[^?]*${EXTENSION}(?:\?|$)`)
/** Up to the query. A folder on the way to a shader may have a question mark in its name. */
const PATH = new RegExp(String.raw`^.*?${EXTENSION}(?=\?|$)|^[^?]*`)
/** Queries that ask the bundler for the file itself. */
export const BUNDLER_QUERY = /[?&](?:raw|url)(?:[&=]|$)/

/** Vite's dev server adds these to the ids that it loads. */
const VITE_PARAMETERS = new Set(['import', 't', 'v', 'used', 'direct'])
const OVERRIDE = 'override.'
export const TARGETS = ['wgsl', 'msl', 'hlsl', 'glsl', 'spirv'] as const satisfies readonly Target[]
const SETS = ['variants', 'lazy-variants'] as const
export const FORMS = [...TARGETS, ...SETS] as const

/** What an import asks of the compiler, whatever its target. */
export interface Choices {
  entryPoint?: string[]
  overrides: Map<string, OverrideValue>
  orientation?: string
  /** Written only by a set of variants: GLSL is for WebGL2, whatever the `glsl` option says. */
  webgl2?: boolean
}

export interface Query extends Choices {
  conditions: Map<string, boolean>
  unchecked?: boolean
  form?: Target | (typeof SETS)[number]
  /** Written only by a lazy set: the default export alone, since esbuild shakes nothing out of an `import()`. */
  chunk?: boolean
}

/** The import is wrong, and not the shader. */
export class QueryError extends Error {}

/** The query keeps its question mark. */
export function splitId(id: string): { path: string; search: string } {
  const [path] = PATH.exec(id) as RegExpExecArray
  return { path, search: id.slice(path.length) }
}

export function parseQuery(search: string): Query {
  const query: Query = { overrides: new Map(), conditions: new Map() }
  if (search === '') return query
  // A plus is the sign of a number here, never a space.
  for (const [key, value] of new URLSearchParams(search.replaceAll('+', '%2B'))) {
    if (VITE_PARAMETERS.has(key)) continue
    if (key === 'entry') query.entryPoint = [...(query.entryPoint ?? []), ...parseEntries(value)]
    else if (key.startsWith(OVERRIDE)) query.overrides.set(key.slice(OVERRIDE.length), parseOverride(key, value))
    else if (key === 'if') for (const [name, isSet] of parseIf(value)) query.conditions.set(name, isSet)
    else if (key === 'orientation') query.orientation = parseOrientation(value)
    else if (value !== '')
      throw new QueryError(
        `unknown query '${key}=${value}'; the queries are: a target, entry=NAME,NAME, override.NAME=VALUE, if=NAME,NAME, orientation=WAY, unchecked`,
      )
    else if (key === 'webgl2' || key === 'chunk' || key === 'unchecked') query[key] = true
    else query.form = parseForm(key, query)
  }
  if (query.unchecked && needsChecking(query))
    throw new QueryError("'unchecked' gives the text as it is, so it goes only with if= and the wgsl target")
  return query
}

/** Those of the import, over those that all shaders share. */
export function conditionsOf({ conditions }: Query, shared: Record<string, boolean> = {}): Record<string, boolean> {
  return conditions.size === 0 ? shared : { ...shared, ...Object.fromEntries(conditions) }
}

export function needsChecking({ form = 'wgsl', entryPoint, overrides }: Query): boolean {
  return form !== 'wgsl' || entryPoint !== undefined || overrides.size > 0
}

/** The query that asks for one target with these choices. It leaves out those that the target ignores. */
export function formatQuery(
  target: Target,
  { conditions, entryPoint, overrides, orientation, webgl2, chunk }: Query,
): string {
  const parts = [
    conditions.size > 0 && `if=${[...conditions].map(([name, isSet]) => (isSet ? name : `-${name}`)).join(',')}`,
    entryPoint && `entry=${entryPoint.join(',')}`,
    ...[...overrides].map(([key, value]) => `${OVERRIDE}${key}=${Object.is(value, -0) ? '-0' : value}`),
    target === 'glsl' && orientation && `orientation=${orientation}`,
    target === 'glsl' && webgl2 && 'webgl2',
    chunk && 'chunk',
    target,
  ]
  return `?${parts.filter(Boolean).join('&')}`
}

function parseForm(key: string, { form: earlier }: Query): Query['form'] {
  const fault = FORMS.some((form) => form === key) ? undefined : faultInOptions({ target: key })
  if (fault) throw new QueryError([fault, ...SETS].join(', '))
  if (earlier && earlier !== key)
    throw new QueryError(`an import has one target, but this one has '${earlier}' and '${key}'`)
  return key as Query['form']
}

function parseEntries(value: string): string[] {
  const names = value.split(',').map((name) => name.trim())
  if (names.includes('')) throw new QueryError(`'entry=${value}' lacks a name; write entry=NAME or entry=NAME,NAME`)
  return names
}

function parseIf(list: string): [string, boolean][] {
  const conditions = parseConditions(list)
  if (!conditions) throw new QueryError(`'if=${list}' must list names of conditions, as in if=FOG,SHADOWS`)
  return conditions
}

function parseOverride(key: string, text: string): OverrideValue {
  const value = parseOverrideValue(text)
  if (value === undefined) throw new QueryError(`'${key}' must be a decimal number, true or false, not '${text}'`)
  return value
}

function parseOrientation(orientation: string): string {
  const fault = faultInOptions({ glsl: { orientation } })
  if (fault) throw new QueryError(fault)
  return orientation
}
