// V8 stores an array in one of several ways: `[]` as integers, and the result of `map` as one with holes. Each new way
// that a walk meets throws away its compiled code, so the lists in the trees are all made plain arrays of objects.

/** The empty list, which most nodes share. */
export const NONE: readonly [] = []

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
      const copy: Item[] = []
      for (let i = from; i < to; i++) copy.push(items[i])
      return copy
    }
  }
}

export const plainList = <Item>(items: readonly Item[]): readonly Item[] =>
  items.length === 0 ? NONE : copyOf(items, 0, items.length)

/** Like `map`, but gives the list itself if no item changes. Each item must keep its type, so a tuple stays one. */
export function mapShared<Item, List extends readonly Item[]>(
  list: List & readonly Item[],
  change: (item: Item) => Item,
): List {
  let copy: Item[] | undefined
  for (let i = 0; i < list.length; i++) {
    const item = change(list[i])
    if (item === list[i]) continue
    copy ??= list.slice()
    copy[i] = item
  }
  return (copy ?? list) as List
}

/** The keys of a table that is written out in full. */
export const keysOf = <Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] => Object.keys(table) as Key[]

export function isSameList<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  if (a.length !== b.length) return false
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
}

/** Gathers nested lists on one stack, since the first `push` onto a new array reserves room for seventeen. */
export class ListBuilder<Item> {
  /** Where the next list starts. */
  top = 0
  private readonly items: Item[] = []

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
