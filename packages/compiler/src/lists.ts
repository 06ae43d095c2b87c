/** The empty list, which most nodes share. */
export const NONE: readonly [] = []

/** Sets an item of `list`, which is copied first while it is still `original`. The item must keep its type, so a tuple stays one. */
export function withItem<Item, List extends readonly Item[]>(
  list: List & readonly Item[],
  original: List,
  index: number,
  item: Item,
): List {
  const copy = (list === original ? list.slice() : list) as List & Item[]
  copy[index] = item
  return copy
}

/** Like `map`, but gives the list itself if no item changes. */
export function mapShared<Item, List extends readonly Item[]>(
  list: List & readonly Item[],
  change: (item: Item) => Item,
  thisArg?: unknown,
): List {
  let mapped: List = list
  for (let i = 0; i < list.length; i++) {
    const item = change.call(thisArg, list[i])
    if (item !== list[i]) mapped = withItem(mapped, list, i, item)
  }
  return mapped
}

/** The keys of a table that is written out in full. */
export const keysOf = <Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] => Object.keys(table) as Key[]

export function isSameList<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  if (a.length !== b.length) return false
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
}
