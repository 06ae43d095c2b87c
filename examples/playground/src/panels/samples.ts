import { byId } from '../dom.js'
import { type Draft, Drafts } from '../drafts.js'
import { SAMPLES } from '../samples/index.js'

/** A text that is not the user's: one of ours, or one that came in a link. */
type Sample = (typeof SAMPLES)[number]

export type Choice = Sample | Draft

const numbered = (title: string, number: number): string => (number > 1 ? `${title} ${number}` : title)

const titleOf = (choice: Choice): string => ('title' in choice ? choice.title : numbered('Your shader', choice.number))

/** The list of samples, shared shaders and drafts. An edit to any but a draft starts a new draft. */
export class SamplePicker {
  private readonly select = byId<HTMLSelectElement>('samples')
  private readonly drafts = new Drafts()
  private readonly shared: Sample[] = []
  chosen: Choice = this.drafts.latest ?? SAMPLES[0]

  constructor(private readonly onPick: (picked: Choice, left: Choice) => void) {
    this.select.addEventListener('change', () => this.pick(this.choices[this.select.selectedIndex]))
    addEventListener('storage', () => {
      this.drafts.refresh(this.openDraft)
      this.list()
    })
    addEventListener('beforeunload', (event) => {
      if (this.drafts.hasUnsaved) event.preventDefault()
    })
    this.list()
  }

  save(source: string): void {
    this.chosen = this.drafts.save(source, this.openDraft)
    this.list()
  }

  /** It stays in the list until the page is left, and is never stored. */
  openShared(source: string): void {
    const { shared } = this
    const known = shared.find((each) => each.source === source)
    const sample = known ?? { title: numbered('Shared shader', shared.length + 1), source }
    if (!known) shared.push(sample)
    if (sample !== this.chosen) this.pick(sample)
    this.list()
  }

  private pick(picked: Choice): void {
    const left = this.chosen
    this.chosen = picked
    this.onPick(picked, left)
  }

  private get openDraft(): Draft | undefined {
    return 'title' in this.chosen ? undefined : this.chosen
  }

  private get choices(): Choice[] {
    return [...SAMPLES, ...this.shared, ...this.drafts.all]
  }

  private list(): void {
    this.select.replaceChildren(
      ...this.choices.map((choice) => new Option(titleOf(choice), undefined, false, choice === this.chosen)),
    )
    byId('unsaved').hidden = !this.drafts.hasUnsaved
  }
}
