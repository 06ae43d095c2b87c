import { NONE } from '../lists.js'
import { addName, type Name } from './names.js'
import { classifyWord, type Token } from './tokens.js'

/** The fields of one slot. An empty slot has no length. */
const enum Slot {
  Hash,
  Length,
  Start,
  Word,
  Count,
}

/** A word is one integer, which holds its `Name.id` above its `Token`. */
export const enum Packed {
  IdShift = 8,
  TokenMask = 255,
}

export const enum Hash {
  /** Above every ASCII code, so two words that differ in their last four characters alone never share a hash. */
  Base = 131,
}

const FEWEST_SLOTS = 256
const scratch = new Int32Array(Slot.Count << 13)

/** Interns words straight from the source's bytes, so that a repeated word costs no string. */
export class WordTable {
  readonly names: Name[] = NONE.slice()
  /** Open addressing. */
  private slots = scratch
  /** The log of the count of slots. */
  private bits: number
  private wide: Map<string, number> | null = null

  constructor(
    private readonly source: string,
    private readonly view: DataView,
  ) {
    const wanted = Math.min(Math.max(source.length >> 3, FEWEST_SLOTS), scratch.length / Slot.Count)
    this.bits = 31 - Math.clz32(wanted)
    scratch.fill(0, 0, Slot.Count << this.bits)
  }

  /** For a word of ASCII. */
  intern(start: number, length: number, hash: number): number {
    const { slots, view } = this
    for (let slot = this.firstSlot(hash); ; slot = this.nextSlot(slot)) {
      if (slots[slot + Slot.Hash] === hash && slots[slot + Slot.Length] === length) {
        const other = slots[slot + Slot.Start]
        let same = 0
        while (same < length - 4 && view.getInt32(start + same, true) === view.getInt32(other + same, true)) same += 4
        if (same >= length - 4) return slots[slot + Slot.Word]
      } else if (slots[slot + Slot.Length] === 0) return this.insert(slot, start, length, hash)
    }
  }

  /** For a word with characters outside ASCII. */
  internWide(text: string): number {
    this.wide ??= new Map()
    const word = this.wide.get(text) ?? this.add(text)
    this.wide.set(text, word)
    return word
  }

  private firstSlot(hash: number): number {
    return (Math.imul(hash, 0x9e3779b1) >>> (32 - this.bits)) << 2
  }

  private nextSlot(slot: number): number {
    return (slot + Slot.Count) & ((Slot.Count << this.bits) - 1)
  }

  private add(text: string): number {
    const token: Token = classifyWord(text)
    return (addName(this.names, text).id << Packed.IdShift) | token
  }

  private insert(slot: number, start: number, length: number, hash: number): number {
    const { slots } = this
    const word = this.add(this.source.slice(start, start + length))
    slots[slot + Slot.Hash] = hash
    slots[slot + Slot.Length] = length
    slots[slot + Slot.Start] = start
    slots[slot + Slot.Word] = word
    if (this.names.length >> (this.bits - 1) > 0) this.grow()
    return word
  }

  private grow(): void {
    const old = this.slots.slice(0, Slot.Count << this.bits)
    this.bits += 2
    const length = Slot.Count << this.bits
    const slots = length <= scratch.length ? scratch.fill(0, 0, length) : new Int32Array(length)
    for (let from = 0; from < old.length; from += Slot.Count) {
      if (old[from + Slot.Length] === 0) continue
      let slot = this.firstSlot(old[from + Slot.Hash])
      while (slots[slot + Slot.Length] !== 0) slot = this.nextSlot(slot)
      for (let field = 0; field < Slot.Count; field++) slots[slot + field] = old[from + field]
    }
    this.slots = slots
  }
}
