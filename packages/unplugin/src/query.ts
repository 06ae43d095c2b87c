import type { Target } from '@polyshade/compiler'
import { TARGETS } from './options.js'

export const SHADER_ID = /^[^?\0]*\.wgsl(?:\?|$)/
export const PLAIN_IMPORT = /^[^?]*\.wgsl$/
/** Queries that ask the bundler for the file itself. */
export const BUNDLER_QUERY = /[?&](?:raw|url)(?:[&=]|$)/

/** Vite's dev server adds these to the ids that it loads. */
const VITE_PARAMETERS = new Set(['import', 't', 'v', 'used', 'direct'])
const OVERRIDE = 'override.'
const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i
const KNOWN = [...TARGETS, 'entry=NAME,NAME', 'override.NAME=VALUE'].join(', ')

export interface Query {
  target?: Target
  entryPoint?: string[]
  overrides: Map<string, number | boolean>
}

/** The import is wrong, and not the shader. */
export class QueryError extends Error {}

/** The query keeps its question mark. */
export function splitId(id: string): { path: string; search: string } {
  const at = id.indexOf('?')
  return at < 0 ? { path: id, search: '' } : { path: id.slice(0, at), search: id.slice(at) }
}

export function parseQuery(search: string): Query {
  const query: Query = { overrides: new Map() }
  // A plus is the sign of a number here, never a space.
  for (const [key, value] of new URLSearchParams(search.replaceAll('+', '%2B'))) {
    const target = TARGETS.find((known) => known === key)
    if (target && value === '') {
      if (query.target && query.target !== target)
        throw new QueryError(`an import has one target, but this one has '${query.target}' and '${target}'`)
      query.target = target
    } else if (key === 'entry') query.entryPoint = [...(query.entryPoint ?? []), ...parseEntries(value)]
    else if (key.startsWith(OVERRIDE)) query.overrides.set(key.slice(OVERRIDE.length), parseOverride(key, value))
    else if (!VITE_PARAMETERS.has(key))
      throw new QueryError(`unknown query '${value ? `${key}=${value}` : key}'; the queries are: ${KNOWN}`)
  }
  return query
}

function parseEntries(value: string): string[] {
  const names = value.split(',').map((name) => name.trim())
  if (names.includes('')) throw new QueryError(`'entry=${value}' lacks a name; write entry=NAME or entry=NAME,NAME`)
  return names
}

function parseOverride(key: string, value: string): number | boolean {
  if (value === 'true' || value === 'false') return value === 'true'
  if (DECIMAL.test(value)) return Number(value)
  throw new QueryError(`'${key}' must be a decimal number, true or false, not '${value}'`)
}
