import { addName, type Name } from './names.js'
import { classifyWord, type Token } from './tokens.js'

/** Above every ASCII code, so two words that differ in their last four characters alone never share a hash. */
const HASH_BASE = 131

export const extendHash = (hash: number, code: number): number => (Math.imul(hash, HASH_BASE) + code) | 0

const EMPTY = -1
/** Enough for most shaders; one with more words makes the table grow. */
const CHARACTERS_PER_SLOT = 16

/** Interns words straight from the source's bytes, so that a repeated word costs no string. */
export class WordTable {
  readonly names: Name[] = []
  /** By `Name.id`. */
  readonly tokens: Token[] = []
  private readonly hashes: number[] = []
  private readonly starts: number[] = []
  /** Ids, by open addressing. */
  private slots: number[]
  private wide: Map<string, number> | null = null

  constructor(
    private readonly source: string,
    private readonly bytes: Uint8Array,
  ) {
    const size = 2 ** Math.ceil(Math.log2(1 + source.length / CHARACTERS_PER_SLOT))
    this.slots = new Array<number>(Math.max(size, 64)).fill(EMPTY)
  }

  /** Gives the id of a word of ASCII. */
  intern(start: number, end: number, fullHash: number): number {
    const { slots } = this
    const hash = Math.imul(fullHash, 0x9e3779b1) >>> 8
    const mask = slots.length - 1
    let slot = hash & mask
    for (; slots[slot] !== EMPTY; slot = (slot + 1) & mask) {
      const id = slots[slot]
      if (this.hashes[id] === hash && this.spells(id, start, end)) return id
    }
    const id = this.add(start, end, hash)
    slots[slot] = id
    if (2 * id >= mask) this.grow()
    return id
  }

  /** Gives the id of a word with characters outside ASCII. */
  internWide(start: number, end: number): number {
    const text = this.source.slice(start, end)
    this.wide ??= new Map()
    const id = this.wide.get(text) ?? this.add(start, end, EMPTY)
    this.wide.set(text, id)
    return id
  }

  private spells(id: number, start: number, end: number): boolean {
    const { bytes } = this
    if (this.names[id].text.length !== end - start) return false
    for (let at = start, other = this.starts[id]; at < end; at++, other++) if (bytes[at] !== bytes[other]) return false
    return true
  }

  private add(start: number, end: number, hash: number): number {
    const text = this.source.slice(start, end)
    this.tokens.push(classifyWord(text))
    this.hashes.push(hash)
    this.starts.push(start)
    return addName(this.names, text).id
  }

  private grow(): void {
    const slots = new Array<number>(4 * this.slots.length).fill(EMPTY)
    const mask = slots.length - 1
    for (const id of this.slots) {
      if (id === EMPTY) continue
      let slot = this.hashes[id] & mask
      while (slots[slot] !== EMPTY) slot = (slot + 1) & mask
      slots[slot] = id
    }
    this.slots = slots
  }
}
