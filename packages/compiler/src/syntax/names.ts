/**
 * What an identifier stands for. All mentions of one declaration share one `Name`, so later stages
 * look its meaning up by `id` and never by text.
 */
export interface Name {
  readonly id: number
  /** Empty where the parser wanted a name and found none. */
  readonly text: string
  /** The depth of the scope that declares it; 0 for module-scope and predeclared names. */
  readonly depth: number
  /** Where a local is declared. */
  readonly start: number
  /** The local of the same spelling that this one hides. */
  readonly hides: Name | null
}

/** Makes a name and adds it to `names`. */
export function addName(names: Name[], text: string, depth = 0, start = -1, hides: Name | null = null): Name {
  const name = { id: names.length, text, depth, start, hides }
  names.push(name)
  return name
}
