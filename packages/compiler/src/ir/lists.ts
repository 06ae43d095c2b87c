// V8 stores an array in one of several ways: `[]` as integers, and the result of `map` as one with holes. Each new way
// that a walk meets throws away its compiled code, so the lists in the tree are all made plain arrays of objects.

/** Cut from an array of objects. */
export const NONE = [{}].slice(1) as readonly unknown[] as readonly never[]

export function plainList<Item extends object>(items: readonly Item[]): readonly Item[] {
  if (items.length < 2) return items.length === 0 ? NONE : [items[0]]
  if (items.length < 4) return items.length === 2 ? [items[0], items[1]] : [items[0], items[1], items[2]]
  const copy = [items[0], items[1], items[2], items[3]]
  for (let i = 4; i < items.length; i++) copy.push(items[i])
  return copy
}

export function isSameList<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  if (a.length !== b.length) return false
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
}
