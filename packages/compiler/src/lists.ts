// V8 stores an array in one of several ways: `[]` as integers, and the result of `map` as one with holes. Each new way
// that a walk meets throws away its compiled code, so the lists in the trees are all made plain arrays of objects.

/** Cut from an array of objects. */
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
    default: {
      const copy: Item[] = NONE.slice()
      for (let i = from; i < to; i++) copy.push(items[i])
      return copy
    }
  }
}

export const plainList = <Item>(items: readonly Item[]): readonly Item[] =>
  items.length === 0 ? NONE : copyOf(items, 0, items.length)

export function isSameList<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  if (a.length !== b.length) return false
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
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
