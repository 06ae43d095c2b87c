import type { ReflectOptions, Shader } from '@polyshade/compiler'
import { type OverrideValue, overrideName, overridesOf } from './overrides.js'
import type { Choices } from './query.js'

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
