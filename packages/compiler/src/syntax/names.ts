/**
 * What an identifier stands for. All mentions of one declaration share one `Name`, so later stages
 * look its meaning up by `id` and never by text.
 */
export interface Name {
  readonly id: number
  readonly text: string
  /** The depth of the scope that declares it; 0 for module-scope and predeclared names. */
  readonly depth: number
  /** Where a local is declared. */
  readonly start: number
  /** While parsing: the innermost local that has this spelling. */
  innermost: Name | null
  /** While parsing: the last module-scope declaration that mentioned this name. */
  lastUser: number
  /** Once they are sorted: the index of the module-scope declaration of this name, or -1. */
  declaration: number
}

/** Makes a name and adds it to `names`. */
export function addName(names: Name[], text: string, depth = 0, start = -1): Name {
  const name = { id: names.length, text, depth, start, innermost: null, lastUser: -1, declaration: -1 }
  names.push(name)
  return name
}
