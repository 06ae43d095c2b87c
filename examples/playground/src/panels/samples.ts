import { byId } from '../dom.js'
import { SAMPLES } from '../samples/index.js'
import { recall, remember } from '../storage.js'

/** The list of samples. The last text that was none of them stays in it, and is there again on the next visit. */
export class SamplePicker {
  private readonly select = byId<HTMLSelectElement>('samples')
  private readonly draftOption = new Option('Your shader')
  private draft = recall('draft')

  constructor(onPick: (source: string) => void) {
    this.select.append(...SAMPLES.map(({ title }) => new Option(title)))
    this.select.addEventListener('change', () => onPick(SAMPLES[this.select.selectedIndex]?.source ?? this.draft ?? ''))
  }

  get firstSource(): string {
    return this.draft ?? SAMPLES[0].source
  }

  follow(source: string): void {
    const index = SAMPLES.findIndex((sample) => sample.source === source)
    if (index < 0) {
      this.draft = source
      remember('draft', source)
      this.select.append(this.draftOption)
    }
    this.select.selectedIndex = index < 0 ? SAMPLES.length : index
  }
}
