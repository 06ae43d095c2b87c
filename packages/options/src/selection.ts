import { type ReflectOptions, reflect, type Shader } from '@polyshade/compiler/wgsl'
import { type OverrideValue, overrideName, overridesOf } from './overrides.js'
import type { Choices, Query } from './query.js'
import { splitList } from './settings.js'

/** Keys become names, so that the query wins even if a value shared by all shaders gives the same override by its id. */
export function selectionOf(
  shader: Shader,
  { entryPoint, overrides }: Choices,
  shared: Record<string, OverrideValue> = {},
): ReflectOptions {
  if (overrides.size === 0 && shader.overrides.length === 0) return { entryPoint }
  const asked = [...overrides].map(([key, value]) => [overrideName(shader, key) ?? key, value])
  return { entryPoint, overrides: { ...overridesOf(shader, Object.entries(shared)), ...Object.fromEntries(asked) } }
}

/** What a set asks of one variant. It leaves out the entry points and overrides that only its other variants have. */
export function queryOfVariant<Asked extends Query>(query: Asked, own: Shader, all: readonly Shader[]): Asked {
  if (all.length === 1) return query
  const keeps = (has: (shader: Shader) => unknown): boolean => Boolean(has(own)) || !all.some(has)
  const entryPoint = query.entryPoint?.filter((asked) =>
    keeps((shader) => reflect(shader).entryPoints.some(({ name }) => name === asked)),
  )
  const hasOverride = (key: string): boolean => keeps((shader) => overrideName(shader, key))
  return {
    ...query,
    settings: keepingOnly(query.settings, hasOverride),
    // With none left, the compiler says what this variant lacks.
    entryPoint: entryPoint?.length ? entryPoint : query.entryPoint,
    overrides: new Map([...query.overrides].filter(([key]) => hasOverride(key))),
  }
}

function keepingOnly(settings: Query['settings'], isKept: (key: string) => boolean): Query['settings'] {
  const list = settings.get('keep-overrides')
  if (!list) return settings
  const left = splitList([list]).filter(isKept).join()
  const narrowed = new Map(settings).set('keep-overrides', left)
  // An empty list would keep them all.
  if (left === '') narrowed.delete('keep-overrides')
  return narrowed
}

/** For one compilation that takes a shader as each of its languages sees it. */
export function selectionOfAll(
  shaders: readonly Shader[],
  query: Query,
  shared?: Record<string, OverrideValue>,
): ReflectOptions {
  const overrides = shaders.map(
    (shader) => selectionOf(shader, queryOfVariant(query, shader, shaders), shared).overrides,
  )
  return {
    entryPoint: query.entryPoint,
    overrides: Object.fromEntries(overrides.flatMap((each = {}) => Object.entries(each))),
  }
}
