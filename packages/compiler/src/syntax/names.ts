import { classifyWord, type Token } from './tokens.js'

/**
 * What an identifier stands for. All mentions of one declaration share one `Name`, so later stages
 * look its meaning up by `id` and never by text.
 */
export class Name {
  /** While parsing: the innermost local that has this spelling. */
  innermost: Name = this
  /** While parsing: the last module-scope declaration that mentioned this name. */
  lastUser = -1

  constructor(
    readonly id: number,
    readonly text: string,
    readonly token: Token,
    /** The depth of the scope that declares it; 0 for module-scope and predeclared names. */
    readonly depth: number,
    /** Where a local is declared. */
    readonly start: number,
  ) {}
}

/** Interns words straight from the source, so that a repeated word costs no string. */
export class NameTable {
  readonly names: Name[] = []
  private readonly hashes: number[] = []
  /** Open addressing; a slot holds a name's id plus one. */
  private slots: number[] = new Array<number>(256).fill(0)

  constructor(private readonly source: string) {}

  intern(start: number, end: number, hash: number): Name {
    const { slots, source } = this
    const mask = slots.length - 1
    let slot = hash & mask
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const id = slots[slot] - 1
      if (this.hashes[id] === hash && spells(this.names[id].text, source, start, end)) return this.names[id]
    }
    const text = source.slice(start, end)
    const name = new Name(this.names.length, text, classifyWord(text), 0, -1)
    this.hashes.push(hash)
    slots[slot] = this.names.push(name)
    if (this.names.length * 2 > slots.length) this.grow()
    return name
  }

  private grow(): void {
    const slots = new Array<number>(this.slots.length * 4).fill(0)
    const mask = slots.length - 1
    for (let id = 0; id < this.hashes.length; id++) {
      let slot = this.hashes[id] & mask
      while (slots[slot] !== 0) slot = (slot + 1) & mask
      slots[slot] = id + 1
    }
    this.slots = slots
  }
}

function spells(text: string, source: string, start: number, end: number): boolean {
  if (text.length !== end - start) return false
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) !== source.charCodeAt(start + i)) return false
  return true
}
