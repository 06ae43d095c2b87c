import { SAMPLES } from './samples/index.js'
import { type Key, recall, remember, storedKeys } from './storage.js'

/** A text of the user's own. Each has a key to itself in storage, so that saving one cannot harm another. */
export interface Draft {
  number: number
  source: string
  /** What storage held when this tab last read or wrote it. */
  stored?: string
}

const keyOf = (number: number): Key => (number === 1 ? 'draft' : `draft-${number}`)

const storedNumbers = (): number[] =>
  storedKeys().flatMap((key) => (/^draft(-\d+)?$/.test(key) ? Number(key.split('-').at(1) ?? 1) : []))

const holdsWork = ({ source }: Draft): boolean => source !== '' && SAMPLES.every((sample) => sample.source !== source)

const isUnsaved = (draft: Draft): boolean => holdsWork(draft) && draft.stored !== draft.source

/** The user's drafts, which all the browser's tabs share. */
export class Drafts {
  private readonly byNumber = new Map<number, Draft>()

  constructor() {
    this.refresh()
  }

  get all(): Draft[] {
    return [...this.byNumber.values()].sort((a, b) => a.number - b.number)
  }

  /** The one last edited, in any tab. */
  get latest(): Draft | undefined {
    return this.byNumber.get(Number(recall('latest'))) ?? this.all.at(-1)
  }

  get hasUnsaved(): boolean {
    return this.all.some(isUnsaved)
  }

  /** With no draft, it starts one. */
  save(source: string, draft?: Draft): Draft {
    // A tab that was asleep has not heard of the others' edits.
    this.refresh(draft)
    const saved = draft ?? this.add({ number: this.freeNumber(), source })
    saved.source = source
    this.write(saved)
    remember('latest', String(saved.number))
    return saved
  }

  /** Takes in what other tabs have stored. Where that is over an open or unsaved draft, ours moves to a new number. */
  refresh(open?: Draft): void {
    for (const draft of this.all) {
      if (recall(keyOf(draft.number)) === draft.stored) continue
      this.byNumber.delete(draft.number)
      if (draft !== open && !isUnsaved(draft)) continue
      draft.number = this.freeNumber()
      this.write(this.add(draft))
    }
    for (const number of storedNumbers()) {
      const stored = this.byNumber.has(number) ? undefined : recall(keyOf(number))
      if (stored !== undefined) this.add({ number, source: stored, stored })
    }
  }

  private freeNumber(): number {
    return Math.max(0, ...storedNumbers(), ...this.byNumber.keys()) + 1
  }

  private add(draft: Draft): Draft {
    this.byNumber.set(draft.number, draft)
    return draft
  }

  private write(draft: Draft): void {
    const key = keyOf(draft.number)
    remember(key, holdsWork(draft) ? draft.source : undefined)
    draft.stored = recall(key)
  }
}
