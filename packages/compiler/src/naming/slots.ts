// Gives the shortest names to the most used symbols, in any language. Locals that are never in scope together share a
// slot, and so a name:
//
//   { let x; { let y; } { let z; } }   ->   { let a; { let b; } { let b; } }
import { required } from '../invariant.js'
import type { ShortNames } from './short-names.js'

export interface Slot {
  /** Counts the slots in the order in which they were first needed. */
  readonly index: number
  uses: number
  name: string
}

/** Follows a walk through the scopes of a program, and gives each declaration its slot. */
export class Slots {
  readonly all: Slot[] = []
  /** By the number of locals in scope. */
  private readonly stack: Slot[] = []
  private readonly scopes: number[] = []
  private live = 0

  beginFunction(): void {
    this.live = 0
  }

  openScope(): void {
    this.scopes.push(this.live)
  }

  closeScope(): void {
    this.live = required(this.scopes.pop())
  }

  local(): Slot {
    return (this.stack[this.live++] ??= this.unshared())
  }

  unshared(): Slot {
    const slot = { index: this.all.length, uses: 0, name: '' }
    this.all.push(slot)
    return slot
  }
}

export const rankByUse = (slots: readonly Slot[]): Slot[] => slots.toSorted((a, b) => b.uses - a.uses)

/** The `count` most used first. Otherwise the order stays, since names that follow a pattern compress better. */
export function mostUsedFirst(slots: readonly Slot[], count: number): readonly Slot[] {
  if (count <= 0 || count >= slots.length) return slots
  const ranked = rankByUse(slots)
  return [ranked.slice(0, count), ranked.slice(count)].flatMap((part) => part.sort((a, b) => a.index - b.index))
}

/** Gives the names in turn, but for those in `skipped`. */
export function nameSlots(slots: readonly Slot[], names: ShortNames, skipped?: ReadonlySet<string>): void {
  let next = 0
  for (const slot of slots) {
    do slot.name = names.at(next++)
    while (skipped?.has(slot.name))
  }
}
