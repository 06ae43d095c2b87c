import { byId } from '../dom.js'
import { type Draft, Drafts } from '../drafts.js'
import { SAMPLES } from '../samples/index.js'

export type Choice = (typeof SAMPLES)[number] | Draft

const titleOf = (choice: Choice): string =>
  'title' in choice ? choice.title : `Your shader${choice.number > 1 ? ` ${choice.number}` : ''}`

/** The list of samples and drafts. An edit to a sample starts a new draft. */
export class SamplePicker {
  private readonly select = byId<HTMLSelectElement>('samples')
  private readonly drafts = new Drafts()
  chosen: Choice = this.drafts.latest ?? SAMPLES[0]

  constructor(onPick: (picked: Choice, left: Choice) => void) {
    this.select.addEventListener('change', () => {
      const left = this.chosen
      this.chosen = this.choices[this.select.selectedIndex]
      onPick(this.chosen, left)
    })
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

  private get openDraft(): Draft | undefined {
    return 'title' in this.chosen ? undefined : this.chosen
  }

  private get choices(): Choice[] {
    return [...SAMPLES, ...this.drafts.all]
  }

  private list(): void {
    this.select.replaceChildren(
      ...this.choices.map((choice) => new Option(titleOf(choice), undefined, false, choice === this.chosen)),
    )
    byId('unsaved').hidden = !this.drafts.hasUnsaved
  }
}
