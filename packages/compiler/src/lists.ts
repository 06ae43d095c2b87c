/** The empty list, which most nodes share. */
export const NONE: readonly [] = []

/** Like `map`, but gives the list itself if no item changes. Each item must keep its type, so a tuple stays one. */
export function mapShared<Item, List extends readonly Item[]>(
  list: List & readonly Item[],
  change: (item: Item) => Item,
  thisArg?: unknown,
): List {
  let copy: Item[] | undefined
  for (let i = 0; i < list.length; i++) {
    const item = change.call(thisArg, list[i])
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
