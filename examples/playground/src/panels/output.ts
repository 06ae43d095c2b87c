import { EditorView } from '@codemirror/view'
import h from 'crelt'
import type { AnyTarget, GlslVersion } from 'polyshade/compiler'
import {
  type Build,
  type Problem,
  type Request,
  type Settings,
  TARGET_LABELS,
  TARGETS,
  type Tab,
} from '../compiler/report.js'
import { byId } from '../dom.js'
import { changeText, outputState } from '../editor/editors.js'
import type { Matching } from '../editor/matching.js'
import { type GoTo, problemButton } from './problems.js'
import { reflectionView } from './reflection.js'
import { sizesView, sizeText } from './sizes.js'
import { Tabs } from './tabs.js'

const isTarget = (tab: Tab): tab is AnyTarget => tab in TARGET_LABELS

/** The tabs, each target's settings, and what the chosen tab shows. */
export class OutputPanel {
  readonly tabs: Tabs
  private readonly view = new EditorView({ parent: byId('listing') })
  private readonly entryPoints = byId<HTMLSelectElement>('entry-point')
  private readonly targets = byId<HTMLSelectElement>('target')
  private chosenEntryPoint: string | undefined
  private shownTab: Tab | undefined

  constructor(
    private readonly matching: Matching,
    private readonly goTo: GoTo,
    onChange: () => void,
  ) {
    this.tabs = new Tabs((tab) => {
      if (isTarget(tab)) this.targets.value = tab
      onChange()
    })
    this.targets.append(...TARGETS.map((target) => new Option(TARGET_LABELS[target], target)))
    this.targets.value = this.tabs.selected
    matching.attach('output', this.view)
    byId('settings').addEventListener('change', ({ target }) => {
      if (target === this.entryPoints) this.chosenEntryPoint = this.entryPoints.value
      onChange()
    })
    byId('copy').addEventListener('click', () => this.copy())
  }

  get settings(): Settings {
    return {
      target: TARGETS[this.targets.selectedIndex],
      entryPoint: this.chosenEntryPoint,
      version: (byId<HTMLSelectElement>('version').value || undefined) as GlslVersion | undefined,
      wgsl: byId<HTMLSelectElement>('wgsl-minify').value === 'safe' ? 'safe' : true,
      minify: byId<HTMLInputElement>('minify').checked,
      strict: byId<HTMLInputElement>('strict').checked,
    }
  }

  show({ tab, settings }: Request, build: Build | undefined, hasErrors: boolean): void {
    for (const target of TARGETS) this.tabs.flagRefusal(target, !!build?.targets[target].refusal)
    for (const label of byId('settings').querySelectorAll<HTMLElement>('[data-tabs]')) {
      const tabs = label.dataset.tabs?.split(' ') ?? []
      const changesNames = tab === 'reflection' && 'names' in label.dataset && tabs.includes(settings.target)
      label.hidden = !tabs.includes(tab) && !changesNames
    }
    this.listEntryPoints(build)

    const listing = build?.listing
    if (tab !== this.shownTab && isTarget(tab)) this.view.setState(outputState(tab, this.matching.extension('output')))
    changeText(this.view, listing?.text ?? '')
    this.matching.set(listing && !hasErrors ? listing.matches : [])
    byId('listing').classList.toggle('minified', tab === 'wgsl' || (tab !== 'js' && settings.minify))
    byId('listing').hidden = byId('copy').hidden = !listing

    const sheet = byId('sheet')
    sheet.hidden = !!listing
    sheet.replaceChildren(...this.sheetOf(tab, settings.target, build))
    if (tab !== this.shownTab) sheet.scrollTop = 0
    this.shownTab = tab

    const size = isTarget(tab) ? build?.targets[tab].size : undefined
    byId('size').textContent = size ? sizeText(size) : ''
    byId('outdated').hidden = !(build && hasErrors)
    byId('timing').textContent = build && !hasErrors ? `All targets in ${build.milliseconds.toFixed(1)} ms` : ''
  }

  private sheetOf(tab: Tab, target: AnyTarget, build: Build | undefined): HTMLElement[] {
    if (!build) return [h('p', 'The output appears once the shader has no errors.')]
    if (tab === 'reflection') return reflectionView(build.reflection, TARGET_LABELS[target], build.outputEntryPoints)
    if (tab === 'sizes') return sizesView(build)
    const { refusal } = build.targets[tab]
    return refusal ? this.refusalView(tab, refusal) : []
  }

  private refusalView(target: AnyTarget, refusal: Problem[]): HTMLElement[] {
    return [
      h('h3', `${TARGET_LABELS[target]} refuses this shader`),
      ...refusal.map((problem) =>
        h('div', { class: 'refusal' }, problemButton(problem, this.goTo), h('pre', problem.frame)),
      ),
    ]
  }

  private listEntryPoints(build: Build | undefined): void {
    const entryPoints = build?.reflection.entryPoints ?? []
    this.entryPoints.replaceChildren(
      ...entryPoints.map(
        ({ name, stage }) => new Option(`${name} (${stage})`, name, false, name === build?.entryPoint),
      ),
    )
    this.entryPoints.disabled = entryPoints.length === 0
  }

  private async copy(): Promise<void> {
    const button = byId('copy')
    try {
      await navigator.clipboard.writeText(this.view.state.doc.toString())
      button.textContent = 'Copied'
    } catch {
      button.textContent = 'Not allowed'
    }
    setTimeout(() => button.replaceChildren('Copy'), 1500)
  }
}
