import type { StructType } from '../../ir/types.js'
import { ShortNames } from '../../naming/short-names.js'
import { nameSlots, rankByUse, type Slot, Slots } from '../../naming/slots.js'
import { type IsReserved, legalName, type Named, Namer, type SymbolKind } from './namer.js'

/**
 * The shortest names for the most used symbols. The module is printed twice: once to count, and after
 * `rank` with the names.
 */
export class MinifiedNamer extends Namer {
  private readonly slots = new Slots()
  private readonly slotOf = new Map<Named, Slot>()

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

  override fix(symbol: Named, name: string): void {
    super.fix(symbol, name)
    this.claimed.add(name)
    this.outer?.fix(symbol, name)
  }

  rank(): void {
    const isTaken = (name: string): boolean => this.kept.has(name) || this.claimed.has(name) || this.isReserved(name)
    nameSlots(rankByUse(this.slots.all), new ShortNames(isTaken))
  }

  override nameOf(symbol: Named, kind: SymbolKind): string {
    const slot = this.slotOf.get(symbol)
    if (!slot) return super.nameOf(symbol, kind)
    slot.uses++
    return slot.name
  }

  override beginFunction(): void {
    this.slots.beginFunction()
  }

  override openScope(): void {
    this.slots.openScope()
  }

  override closeScope(): void {
    this.slots.closeScope()
  }

  members(struct: StructType, avoid: readonly string[]): string[] {
    if (this.outer) return this.outer.members(struct, avoid)
    const taken = new Set(avoid)
    const isTaken = (name: string): boolean => taken.has(name) || this.kept.has(name) || this.isReserved(name)
    const short = new ShortNames(isTaken)
    return struct.members.map(({ name }, i) => {
      if (!this.mayKeep(name) || taken.has(name)) return short.at(i)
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
    const slot = isLocal ? this.slots.local() : this.slots.unshared()
    slot.name ||= `slot${slot.index}`
    this.slotOf.set(symbol, slot)
    slot.uses++
    return slot.name
  }
}
