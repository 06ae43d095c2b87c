// Flags and queries, as the schema spells them, and the options that they stand for.
import type { AnyTarget } from '@polyshade/compiler'
import { ALL_TARGETS, COMMON_OPTIONS, type Option, type Schema, type Spelling } from './schema.js'

/** A flag, or a part of a query. Its text is what follows its name, and empty if it stands alone. */
export interface Setting extends Spelling {
  /** The target whose own options it sets. Without one, it holds for all. */
  readonly target?: AnyTarget
  readonly isList?: boolean
  optionsFor(text: string): object
  faultIn(text: string): string | undefined
}

export function splitList(values: readonly string[]): string[] {
  return [...new Set(values.flatMap((value) => value.split(',').map((item) => item.trim())))]
}

function settingsOf<Spelt extends Spelling>(
  spellingsOf: (option: Option) => readonly Spelt[] | undefined,
): (Setting & Spelt)[] {
  const settingsIn = (schema: Schema, target?: AnyTarget): (Setting & Spelt)[] =>
    Object.entries(schema).flatMap(([key, option]) =>
      (spellingsOf(option) ?? []).map((spelling) => {
        const { isList } = option
        const read = (text: string): unknown =>
          spelling.value && (text !== '' || !spelling.mayStandAlone)
            ? isList
              ? splitList([text])
              : text
            : (spelling.sets ?? true)
        const optionsFor = (text: string): object => ({ [key]: read(text) })
        const faultIn = (text: string): string | undefined =>
          option.faultIn(read(text), target ? `${target}.${key}` : key)
        return { ...spelling, target, isList, optionsFor, faultIn }
      }),
    )
  return [...settingsIn(COMMON_OPTIONS), ...ALL_TARGETS.flatMap(({ name, options = {} }) => settingsIn(options, name))]
}

export const FLAG_SETTINGS = settingsOf(({ flags }) => flags)

export const QUERY_SETTINGS: readonly Setting[] = settingsOf(({ queries }) => queries)

/** Lays the settings that were given over the options. `given` has the text of each, by its name. */
export function withSettings<Options extends object>(
  options: Options,
  settings: readonly Setting[],
  given: ReadonlyMap<string, string>,
): Options {
  return settings.reduce((earlier, { name, target, optionsFor }) => {
    const text = given.get(name)
    if (text === undefined) return earlier
    const set = optionsFor(text)
    return { ...earlier, ...(target ? { [target]: Object.assign({}, Reflect.get(earlier, target), set) } : set) }
  }, options)
}
