// What an option is: the values that it takes, what to say of any other, and its spellings as a flag and as a query.

/** One way to give an option in text. */
export interface Spelling {
  readonly name: string
  /** What help calls its value. Without one, the spelling stands alone. */
  readonly value?: string
  /** Its value may be left out. */
  readonly mayStandAlone?: boolean
  /** What a spelling that stands alone sets the option to. By default, true. */
  readonly sets?: string
}

export interface Spellings {
  /** Of two that are both given, the later in this list wins. */
  readonly flags?: readonly (Spelling & { readonly help: string })[]
  readonly queries?: readonly Spelling[]
}

export interface Option extends Spellings {
  /** In text, its items have commas between them. */
  readonly isList?: boolean
  /** What is wrong with the value, if anything. `path` is the option's whole name, such as `msl.version`. */
  faultIn(value: unknown, path: string): string | undefined
}

/** An option for each key of a public interface, so that neither can have a name that the other lacks. */
export type Schema<Options = Record<string, unknown>> = { readonly [Name in keyof Options]-?: Option }

/** A module's namespace counts; an array or a `Map` does not. */
export const isObject = (value: unknown): value is Record<string, unknown> =>
  /^\[object (?:Object|Module)]$/.test(Object.prototype.toString.call(value))

/** A value, as a message quotes it. */
export function shown(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value)
  if (Array.isArray(value))
    return depth > 1 ? 'an array' : `[${value.map((item) => shown(item, depth + 1)).join(', ')}]`
  return isObject(value) ? 'an object' : typeof value === 'function' ? 'a function' : String(value)
}

export function firstFault<Item>(
  items: Iterable<Item>,
  faultIn: (item: Item) => string | undefined,
): string | undefined {
  for (const item of items) {
    const fault = faultIn(item)
    if (fault) return fault
  }
  return undefined
}

export function expecting(wanted: string, accepts: (value: unknown) => boolean, spellings?: Spellings): Option {
  return {
    ...spellings,
    faultIn: (value, path) =>
      accepts(value)
        ? undefined
        : `${path ? `option '${path}'` : 'the options'} must be ${wanted}, not ${shown(value)}`,
  }
}

export const toggle = (spellings?: Spellings): Option =>
  expecting('true or false', (value) => typeof value === 'boolean', spellings)

export function choice<Choice extends string>(choices: readonly Choice[], spellings?: Spellings): Option {
  return {
    ...spellings,
    faultIn: (value, path) =>
      choices.some((known) => known === value)
        ? undefined
        : `unknown ${path} ${shown(value)}; expected one of: ${choices.join(', ')}`,
  }
}

export function listOf(items: string, accepts: (item: unknown) => boolean, spellings?: Spellings): Option {
  const isList = (value: unknown): boolean => Array.isArray(value) && value.every(accepts)
  return { ...expecting(`an array of ${items}`, isList, spellings), isList: true }
}

export function toggleOrList(items: string, accepts: (item: unknown) => boolean, spellings?: Spellings): Option {
  const fits = (value: unknown): boolean => typeof value === 'boolean' || (Array.isArray(value) && value.every(accepts))
  return { ...expecting(`true, false or an array of ${items}`, fits, spellings), isList: true }
}

const OBJECT = expecting('an object', isObject)

/** An object, each of whose entries `faultInEntry` judges. */
export function objectWith(faultInEntry: (key: string, value: unknown, path: string) => string | undefined): Option {
  return {
    faultIn: (given, path) =>
      isObject(given)
        ? firstFault(Object.keys(given), (key) => faultInEntry(key, given[key], path))
        : OBJECT.faultIn(given, path),
  }
}

const below = (path: string, key: string): string => (path ? `${path}.${key}` : key)

/** An object whose keys are the user's own. */
export const recordOf = (item: Option): Option =>
  objectWith((key, value, path) => item.faultIn(value, below(path, key)))

/** An object with any of these options and no others, so that a misspelt one does not pass in silence. */
export function group(schema: Schema): Option {
  return objectWith((key, value, path) => {
    if (Object.hasOwn(schema, key))
      return value === undefined ? undefined : schema[key].faultIn(value, below(path, key))
    const known = Object.keys(schema).map((name) => below(path, name))
    return `unknown option '${below(path, key)}'; the options are: ${known.join(', ')}`
  })
}

/** Such as `a, b or c`, for help. */
export const inWords = (words: readonly string[], last: 'and' | 'or'): string =>
  words.join(', ').replace(/, (?!.*, )/, ` ${last} `)
