const CONDITION = /^(-?)([_\p{XID_Start}]\p{XID_Continue}*)$/u

/** Reads `A,B,-C`, in which C is false; webpack would take a `!` for a loader. Gives nothing if an item is not a name. */
export function parseConditions(list: string): [name: string, value: boolean][] | undefined {
  const matches = list
    .split(',')
    .filter((item) => item.trim() !== '')
    .map((item) => CONDITION.exec(item.trim()))
  return matches.every((match) => match !== null) ? matches.map(([, not, name]) => [name, !not]) : undefined
}

const LANGUAGES = ['wgsl', 'glsl', 'msl', 'hlsl', 'spirv', 'js'] as const

/** What an output is written in. Each has a condition, such as `TARGET_GLSL`. */
export type Language = (typeof LANGUAGES)[number]

export const conditionOf = (language: Language): string => `TARGET_${language.toUpperCase()}`
export const TARGET_CONDITIONS = LANGUAGES.map(conditionOf)

/** Makes a language's condition true. If the user gives that of any target, it gives the conditions themselves. */
export const withTargetCondition = (
  conditions: Record<string, boolean>,
  language: Language,
): Record<string, boolean> =>
  TARGET_CONDITIONS.some((name) => conditions[name] !== undefined)
    ? conditions
    : { ...conditions, [conditionOf(language)]: true }
