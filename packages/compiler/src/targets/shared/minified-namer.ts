import { required } from '../../invariant.js'
import type { StructType } from '../../ir/types.js'
import { type IsReserved, legalName, type Named, Namer, type SymbolKind } from './namer.js'

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
const LATER = `${LETTERS}0123456789`

/** The `count` shortest free names. */
function shortestNames(count: number, isReserved: IsReserved): string[] {
  const names: string[] = []
  for (let index = 0; names.length < count; index++) {
    let name = LETTERS[index % LETTERS.length]
    for (let rest = Math.floor(index / LETTERS.length); rest > 0; rest = Math.floor((rest - 1) / LATER.length))
      name += LATER[(rest - 1) % LATER.length]
    if (!isReserved(name)) names.push(name)
  }
  return names
}

/** Symbols that share a name: one module-scope symbol, or the locals at one depth of the stack. */
interface Slot {
  uses: number
  name: string
}

/**
 * The shortest names for the most used symbols. The module is printed twice: once to count, and after
 * `rank` with the names.
 */
export class MinifiedNamer extends Namer {
  private readonly slots = new Map<Named, Slot>()
  private readonly all: Slot[] = []
  private readonly stack: Slot[] = []
  private readonly scopes: number[] = []
  private live = 0

  /** The names of module-scope symbols that are not minified. */
  private readonly claimed = new Set<string>()

  constructor(
    private readonly isReserved: IsReserved,
    /** Module-scope symbols and members with these names keep them, where the target allows. */
    private readonly kept: ReadonlySet<string>,
    /** Names all but the locals, if they are not to be minified. */
    private readonly outer: Namer | null,
  ) {
    super()
  }

  private mayKeep(name: string): boolean {
    return this.kept.has(name) && legalName(name) === name && !this.isReserved(name)
  }

  rank(): void {
    const ranked = this.all.toSorted((a, b) => b.uses - a.uses)
    const isTaken = (name: string): boolean => this.kept.has(name) || this.claimed.has(name) || this.isReserved(name)
    for (const [i, name] of shortestNames(ranked.length, isTaken).entries()) ranked[i].name = name
  }

  override nameOf(symbol: Named, kind: SymbolKind): string {
    const slot = this.slots.get(symbol)
    if (!slot) return super.nameOf(symbol, kind)
    slot.uses++
    return slot.name
  }

  override beginFunction(): void {
    this.live = 0
  }

  override openScope(): void {
    this.scopes.push(this.live)
  }

  override closeScope(): void {
    this.live = required(this.scopes.pop())
  }

  members(struct: StructType, avoid: readonly string[]): string[] {
    if (this.outer) return this.outer.members(struct, avoid)
    const taken = new Set(avoid)
    const isTaken = (name: string): boolean => taken.has(name) || this.kept.has(name) || this.isReserved(name)
    const short = shortestNames(struct.members.length, isTaken)
    return struct.members.map(({ name }, i) => {
      if (!this.mayKeep(name) || taken.has(name)) return short[i]
      taken.add(name)
      return name
    })
  }

  protected choose(symbol: Named, kind: SymbolKind): string {
    const isLocal = kind === 'local' || kind === 'parameter'
    if (!isLocal && (this.outer || (this.mayKeep(symbol.name) && !this.claimed.has(symbol.name)))) {
      const name = this.outer?.nameOf(symbol, kind) ?? symbol.name
      this.claimed.add(name)
      return name
    }
    const slot = isLocal ? (this.stack[this.live++] ??= this.newSlot()) : this.newSlot()
    this.slots.set(symbol, slot)
    slot.uses++
    return slot.name
  }

  private newSlot(): Slot {
    const slot = { uses: 0, name: `slot${this.all.length}` }
    this.all.push(slot)
    return slot
  }
}
