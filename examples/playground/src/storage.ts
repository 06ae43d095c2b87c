// A browser may forbid storage, or have no room left. The page then works all the same, and forgets.

type Key = 'draft' | 'theme'

export function recall(key: Key): string | undefined {
  try {
    return localStorage.getItem(`polyshade-${key}`) ?? undefined
  } catch {
    return undefined
  }
}

export function remember(key: Key, value: string): void {
  try {
    localStorage.setItem(`polyshade-${key}`, value)
  } catch {}
}
