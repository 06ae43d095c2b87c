import { type LinkedSource, ShaderError } from '@polyshade/compiler/wgsl'

/** In characters of source, since the memory of an entry grows with its text. */
const BUDGET = 500_000
const LEAST_COST = 2_000

interface Entry<Value> {
  readonly source: LinkedSource
  readonly verdict: Value | ShaderError
}

/**
 * Lets one check serve all the variants of a file. An entry holds only for the texts that it was made from, and an
 * edit replaces it. Each plugin has a cache of its own, so its options need be no part of a key.
 */
export class ShaderCache<Value> {
  /** The least recently used comes first. */
  private readonly entries = new Map<string, Entry<Value>>()
  private spent = 0

  /** `permutation` tells apart the links of one file under different conditions, warnings or roots. */
  get(source: LinkedSource, permutation: string, check: () => Value): Value {
    const key = `${source.files[0]}?${permutation}`
    const known = this.entries.get(key)
    const entry = known && isSame(known.source, source) ? known : { source, verdict: verdictOf(check) }
    this.remove(key)
    this.spent += costOf(entry)
    for (const oldest of this.entries.keys()) {
      if (this.spent <= BUDGET) break
      this.remove(oldest)
    }
    this.entries.set(key, entry)
    if (entry.verdict instanceof ShaderError) throw entry.verdict
    return entry.verdict
  }

  private remove(key: string): void {
    const entry = this.entries.get(key)
    if (entry) this.spent -= costOf(entry)
    this.entries.delete(key)
  }
}

const costOf = ({ source }: Entry<unknown>): number => Math.max(source.text.length, LEAST_COST)

/** An edit that leaves the joined text alone still moves the lines of diagnostics and maps. */
function isSame(a: LinkedSource, b: LinkedSource): boolean {
  return a.text === b.text && a.files.every((file, i) => file === b.files[i] && a.contents[i] === b.contents[i])
}

function verdictOf<Value>(check: () => Value): Value | ShaderError {
  try {
    return check()
  } catch (thrown) {
    if (thrown instanceof ShaderError) return thrown
    throw thrown
  }
}
