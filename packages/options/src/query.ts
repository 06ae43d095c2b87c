import type { AnyTarget, Engine, LinkOptions } from '@polyshade/compiler'
import { parseConditions } from './conditions.js'
import { encodeConstant, isConstant } from './constants.js'
import { type OverrideValue, parseOverrideValue } from './overrides.js'
import { ALL_TARGET_NAMES, ENGINES, isEngine, languageOf, TARGET } from './schema.js'
import { QUERY_SETTINGS, withSettings } from './settings.js'

/** Vite's dev server adds these to the ids that it loads. */
const VITE_PARAMETERS = new Set(['import', 't', 'v', 'used', 'direct'])
const OVERRIDE = 'override.'
const CONSTANT = 'const.'
const SETS = ['variants', 'lazy-variants'] as const
export const FORMS = [...ALL_TARGET_NAMES, ...SETS] as const

/** What an import asks of the compiler, whatever its target. */
export interface Choices {
  entryPoint?: string[]
  overrides: Map<string, OverrideValue>
}

export interface Query extends Choices {
  conditions: Map<string, boolean>
  /** Each value is WGSL. */
  constants: Map<string, string>
  /** The parts that set options, such as `orientation=flipped`: the text of each, by its name. */
  settings: Map<string, string>
  unchecked?: boolean
  form?: AnyTarget | (typeof SETS)[number]
  /** Stands in place of a form. */
  engine?: Engine
  /** Written only by a lazy set: the default export alone, since esbuild shakes nothing out of an `import()`. */
  chunk?: boolean
}

/** The import is wrong, and not the shader. */
export class QueryError extends Error {}

export function parseQuery(search: string): Query {
  const query: Query = { overrides: new Map(), conditions: new Map(), constants: new Map(), settings: new Map() }
  if (search === '') return query
  // A plus is the sign of a number here, never a space.
  for (const [key, value] of new URLSearchParams(search.replaceAll('+', '%2B'))) {
    if (VITE_PARAMETERS.has(key)) continue
    if (key === 'entry') query.entryPoint = [...(query.entryPoint ?? []), ...parseEntries(value)]
    else if (key.startsWith(OVERRIDE)) query.overrides.set(key.slice(OVERRIDE.length), parseOverride(key, value))
    else if (key.startsWith(CONSTANT)) query.constants.set(...parseConstant(key, value))
    else if (key === 'if') for (const [name, isSet] of parseIf(value)) query.conditions.set(name, isSet)
    else if (isSetting(key, value)) query.settings.set(key, value)
    else if (value !== '') throw new QueryError(`unknown query '${key}=${value}'; the queries are: ${listOfQueries()}`)
    else if (key === 'chunk' || key === 'unchecked') query[key] = true
    else if (isEngine(key)) query.engine = onlyForm(key, query)
    else query.form = parseForm(key, query)
  }
  if (query.unchecked && needsChecking(query))
    throw new QueryError("'unchecked' gives the text as it is, so it goes only with if= and the wgsl target")
  return query
}

export type HostValues = Pick<LinkOptions, 'conditions' | 'constants'>

/** Those of the import, over those that all shaders share. */
export function hostValuesOf(query: Query, shared: HostValues): HostValues {
  return { conditions: over(shared.conditions, query.conditions), constants: over(shared.constants, query.constants) }
}

const over = <Value>(
  shared: Record<string, Value> | undefined,
  own: ReadonlyMap<string, Value>,
): Record<string, Value> | undefined => (own.size === 0 ? shared : { ...shared, ...Object.fromEntries(own) })

/** The options, with those that the import sets laid over them. */
export const withQuery = <Options extends object>(options: Options, { settings }: Query): Options =>
  withSettings(options, QUERY_SETTINGS, settings)

export function needsChecking({ form = 'wgsl', engine, entryPoint, overrides, constants }: Query): boolean {
  return form !== 'wgsl' || engine !== undefined || entryPoint !== undefined || overrides.size > 0 || constants.size > 0
}

/** The query that asks for one target with these choices. It leaves out those that the target ignores. */
export function formatQuery(
  target: AnyTarget,
  { conditions, constants, entryPoint, overrides, settings, chunk }: Query,
): string {
  const parts = [
    conditions.size > 0 && `if=${[...conditions].map(([name, isSet]) => (isSet ? name : `-${name}`)).join(',')}`,
    ...[...constants].map(([name, text]) => `${CONSTANT}${name}=${encodeConstant(text)}`),
    entryPoint && `entry=${entryPoint.join(',')}`,
    ...[...overrides].map(([key, value]) => `${OVERRIDE}${key}=${Object.is(value, -0) ? '-0' : value}`),
    ...QUERY_SETTINGS.filter(
      (setting) => settings.has(setting.name) && (!setting.target || setting.target === languageOf(target)),
    ).map(({ name }) => (settings.get(name) ? `${name}=${settings.get(name)}` : name)),
    chunk && 'chunk',
    target,
  ]
  return `?${parts.filter(Boolean).join('&')}`
}

function parseForm(key: string, query: Query): Query['form'] {
  const fault = FORMS.some((form) => form === key) ? undefined : TARGET.faultIn(key, 'target')
  if (fault) throw new QueryError([fault, ...SETS, ...ENGINES].join(', '))
  // A set of the first release asked for its GLSL with both words.
  if ([key, query.form].sort().join() === 'glsl,webgl2') return 'webgl2'
  return onlyForm(key, query) as Query['form']
}

function onlyForm<Key extends string>(key: Key, { form, engine }: Query): Key {
  const earlier = form ?? engine
  if (earlier && earlier !== key)
    throw new QueryError(`an import has one target, but this one has '${earlier}' and '${key}'`)
  return key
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

function parseConstant(key: string, text: string): [string, string] {
  const name = key.slice(CONSTANT.length)
  if (!isConstant(name, text)) throw new QueryError(`'${key}=${text}' needs a name and a value, as in const.LIGHTS=4`)
  return [name, text]
}

function parseOverride(key: string, text: string): OverrideValue {
  const value = parseOverrideValue(text)
  if (value === undefined) throw new QueryError(`'${key}' must be a decimal number, true or false, not '${text}'`)
  return value
}

/** Throws if it is one, and its value is wrong. */
function isSetting(key: string, text: string): boolean {
  const setting = QUERY_SETTINGS.find(({ name, value }) => name === key && (value || text === ''))
  const fault = setting?.faultIn(text)
  if (fault) throw new QueryError(fault)
  return setting !== undefined
}

function listOfQueries(): string {
  const settings = QUERY_SETTINGS.flatMap(({ name, value, mayStandAlone }) =>
    value ? (mayStandAlone ? `${name}[=${value}]` : `${name}=${value}`) : [],
  )
  return [
    'a target',
    'entry=NAME,NAME',
    `${OVERRIDE}NAME=VALUE`,
    'if=NAME,NAME',
    `${CONSTANT}NAME=VALUE`,
    ...settings,
    'strict',
    'unchecked',
  ].join(', ')
}
