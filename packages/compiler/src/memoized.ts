/** Computes once for each object, and forgets with it. Types nest as a graph, which a plain walk takes for a tree. */
export function memoized<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>()
  return (key) => {
    let result = known.get(key)
    if (result === undefined) known.set(key, (result = compute(key)))
    return result
  }
}
