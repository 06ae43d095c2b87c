// A browser may forbid storage, or have no room left. The page then works all the same, and forgets.

export type Key = 'theme' | 'latest' | 'draft' | `draft-${number}`

const PREFIX = 'polyshade-'

function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage)
  } catch {
    return undefined
  }
}

export const recall = (key: Key): string | undefined =>
  withStorage((storage) => storage.getItem(PREFIX + key) ?? undefined)

/** With no value, it forgets. */
export const remember = (key: Key, value: string | undefined): void =>
  withStorage((storage) =>
    value === undefined ? storage.removeItem(PREFIX + key) : storage.setItem(PREFIX + key, value),
  )

export const storedKeys = (): string[] =>
  (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length))
