/**
 * What an identifier stands for. All mentions of one declaration share one `Name`, so later stages
 * look its meaning up by `id` and never by text.
 */
export class Name {
  constructor(
    readonly id: number,
    /** Empty where the parser wanted a name and found none. */
    readonly text: string,
    /** The depth of the scope that declares it; 0 for module-scope and predeclared names. */
    readonly depth = 0,
    /** Where a local is declared. */
    readonly start = -1,
    /** The local of the same spelling that this one hides. */
    readonly hides: Name | null = null,
  ) {}
}

/** Makes a name and adds it to `names`. */
export function addName(names: Name[], text: string, depth?: number, start?: number, hides?: Name | null): Name {
  const name = new Name(names.length, text, depth, start, hides)
  names.push(name)
  return name
}
