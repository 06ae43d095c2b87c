import { addName, type Name } from './names.js'
import { classifyWord, type Token } from './tokens.js'

/** The base is above every ASCII code, so words that differ only in their last four characters never share a hash. */
const enum Hash {
  Base = 131,
  CharactersTold = 4,
}

export const extendHash = (hash: number, code: number): number => (Math.imul(hash, Hash.Base) + code) | 0

/** The fields of one slot. A slot of length 0 is free. */
const enum Slot {
  Length,
  Hash,
  Start,
  Id,
  Size,
}

/** Enough for most shaders; one with more words makes the table grow. */
const CHARACTERS_PER_SLOT = 24

/** Interns words straight from the source's bytes, so that a repeated word costs no string. */
export class WordTable {
  readonly names: Name[] = []
  /** By `Name.id`. */
  readonly tokens: Token[] = []
  /** By open addressing. */
  private slots: Int32Array
  private wide: Map<string, number> | null = null

  constructor(
    private readonly source: string,
    private readonly bytes: Uint8Array,
  ) {
    this.slots = new Int32Array(Slot.Size << Math.ceil(Math.log2(16 + source.length / CHARACTERS_PER_SLOT)))
  }

  /** Gives the id of a word of ASCII. */
  intern(start: number, end: number, hash: number): number {
    const { slots } = this
    const length = end - start
    let slot = firstSlot(slots, hash)
    for (; slots[slot + Slot.Length] !== 0; slot = nextSlot(slots, slot)) {
      const isAlike = slots[slot + Slot.Hash] === hash && slots[slot + Slot.Length] === length
      if (isAlike && this.startAlike(slots[slot + Slot.Start], start, length - Hash.CharactersTold))
        return slots[slot + Slot.Id]
    }
    const id = this.add(this.source.slice(start, end))
    slots[slot + Slot.Length] = length
    slots[slot + Slot.Hash] = hash
    slots[slot + Slot.Start] = start
    slots[slot + Slot.Id] = id
    if (2 * id * Slot.Size >= slots.length) this.grow()
    return id
  }

  /** Gives the id of a word with characters outside ASCII. */
  internWide(start: number, end: number): number {
    const text = this.source.slice(start, end)
    this.wide ??= new Map()
    const id = this.wide.get(text) ?? this.add(text)
    this.wide.set(text, id)
    return id
  }

  private startAlike(first: number, second: number, count: number): boolean {
    const { bytes } = this
    for (let i = 0; i < count; i++) if (bytes[first + i] !== bytes[second + i]) return false
    return true
  }

  private add(text: string): number {
    this.tokens.push(classifyWord(text))
    return addName(this.names, text).id
  }

  private grow(): void {
    const old = this.slots
    const slots = new Int32Array(4 * old.length)
    for (let from = 0; from < old.length; from += Slot.Size) {
      if (old[from + Slot.Length] === 0) continue
      let slot = firstSlot(slots, old[from + Slot.Hash])
      while (slots[slot + Slot.Length] !== 0) slot = nextSlot(slots, slot)
      for (let field = 0; field < Slot.Size; field++) slots[slot + field] = old[from + field]
    }
    this.slots = slots
  }
}

const firstSlot = ({ length }: Int32Array, hash: number): number =>
  ((Math.imul(hash, 0x9e3779b1) >>> 8) * Slot.Size) & (length - 1)

const nextSlot = ({ length }: Int32Array, slot: number): number => (slot + Slot.Size) & (length - 1)
