import type { CompileOptions, Shader } from '@polyshade/compiler'

export type OverrideValue = number | boolean

const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i

/** Takes a decimal number, `true` or `false`. */
export function parseOverrideValue(text: string): OverrideValue | undefined {
  if (text === 'true' || text === 'false') return text === 'true'
  return DECIMAL.test(text) ? Number(text) : undefined
}

/** The override that a name or an `@id` stands for, if the shader has it. */
export function overrideName(shader: Shader, key: string): string | undefined {
  return shader.overrides.find(({ name, id }) => key === name || key === id?.toString())?.name
}

/** Of values meant for many shaders, those that this one has, by name. */
export function overridesOf(shader: Shader, values: Iterable<[string, OverrideValue]>): Record<string, OverrideValue> {
  return Object.fromEntries(
    [...values].flatMap(([key, value]) => {
      const name = overrideName(shader, key)
      return name === undefined ? [] : [[name, value]]
    }),
  )
}

/** Of names meant for many shaders, those that this one has. */
export function keptIn(shader: Shader, kept: CompileOptions['keepOverrides']): CompileOptions['keepOverrides'] {
  return typeof kept === 'object' ? kept.filter((key) => overrideName(shader, key) !== undefined) : kept
}
