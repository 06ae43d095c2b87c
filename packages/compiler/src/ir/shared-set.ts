/**
 * An immutable set. One that is grown from another shares its table, of which each is a prefix, so a chain of functions
 * that each add a variable to what they inherit costs no more than its last set.
 */
export class SharedSet<Item> implements Iterable<Item> {
  static readonly EMPTY: SharedSet<never> = new SharedSet<never>(new Map<never, number>(), 0)

  private constructor(
    /** Each item's place in the order of adding. */
    private readonly table: Map<Item, number>,
    readonly size: number,
  ) {}

  static of<Item>(items: readonly Item[]): SharedSet<Item> {
    return items.reduce<SharedSet<Item>>((set, item) => set.with(item), SharedSet.EMPTY)
  }

  has(item: Item): boolean {
    return (this.table.get(item) ?? this.size) < this.size
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.size === this.table.size ? this.table.keys() : this.prefix()
  }

  with(item: Item): SharedSet<Item> {
    if (this.has(item)) return this
    const table = this.isExtensible ? this.table : this.ownTable()
    return new SharedSet(table.set(item, this.size), this.size + 1)
  }

  /** Adds the smaller set to the larger. `spend` first hears of the work, with any copy that the next `with` must make. */
  union(other: SharedSet<Item>, spend: (work: number) => void): SharedSet<Item> {
    const [large, small] = other.size > this.size ? [other, this] : [this, other]
    if (small.table === large.table) return large
    spend(large === other && !other.isExtensible ? other.size : small.size)
    let all = large
    for (const item of small) all = all.with(item)
    return all
  }

  private get isExtensible(): boolean {
    return this.size > 0 && this.size === this.table.size
  }

  private ownTable(): Map<Item, number> {
    const table = new Map<Item, number>()
    if (this.size > 0) for (const item of this) table.set(item, table.size)
    return table
  }

  private *prefix(): Iterator<Item> {
    for (const [item, index] of this.table) {
      if (index >= this.size) return
      yield item
    }
  }
}
