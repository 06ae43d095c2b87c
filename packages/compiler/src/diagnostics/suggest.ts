import { distance } from 'fastest-levenshtein'

const LONGEST_COMPARED = 64

/** A "did you mean" hint, when one of the known names is near enough to be a slip. */
export function didYouMean(name: string, known: Iterable<string>): string | undefined {
  if (name.length > LONGEST_COMPARED) return undefined
  let best: string | undefined
  let nearest = Math.ceil(name.length / 3) + 1
  for (const candidate of known) {
    if (Math.abs(candidate.length - name.length) >= nearest) continue
    const edits = distance(name.toLowerCase(), candidate.toLowerCase())
    if (edits < nearest && edits < name.length) [best, nearest] = [candidate, edits]
  }
  return best && `did you mean '${best}'?`
}
