/** Cut from an array of objects: V8 stores `[]` as integers, which would make every read of a list polymorphic. */
export const NONE = [{}].slice(1) as readonly unknown[] as readonly never[]

/** Like `slice`, but the short lists, which are most, cost no call. */
export function copyOf<Item>(items: readonly Item[], from: number, to: number): Item[] {
  switch (to - from) {
    case 1:
      return [items[from]]
    case 2:
      return [items[from], items[from + 1]]
    case 3:
      return [items[from], items[from + 1], items[from + 2]]
    case 4:
      return [items[from], items[from + 1], items[from + 2], items[from + 3]]
    default:
      return items.slice(from, to)
  }
}

/** Gathers nested lists on one stack, since the first `push` onto a new array reserves room for seventeen. */
export class ListBuilder<Item> {
  /** Where the next list starts. */
  top = 0
  private readonly items: Item[] = NONE.slice()

  add(item: Item): void {
    this.items[this.top++] = item
  }

  /** Ends the list that started at `from`. */
  take(from: number): readonly Item[] {
    const to = this.top
    this.top = from
    return to === from ? NONE : copyOf(this.items, from, to)
  }
}
