import h from 'crelt'
import { TARGET_LABELS, type Tab } from '../compiler/report.js'
import { byId } from '../dom.js'

const LABELS: Record<Tab, string> = { ...TARGET_LABELS, reflection: 'Reflection', sizes: 'Sizes' }
const TABS = Object.keys(LABELS) as Tab[]

/** A tab list as ARIA has it: one stop for the Tab key, and arrows within. */
export class Tabs {
  selected: Tab = 'glsl'

  constructor(private readonly onSelect: (tab: Tab) => void) {
    const list = byId('tabs')
    for (const tab of TABS) {
      const attributes = { type: 'button', role: 'tab', id: `tab-${tab}`, 'aria-controls': 'tab-panel' }
      list.append(h('button', { ...attributes, onclick: () => this.select(tab) }, LABELS[tab]))
    }
    list.addEventListener('keydown', (event) => {
      const at = TABS.indexOf(this.selected)
      const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % TABS.length, Home: 0, End: -1 }[event.key]
      if (next === undefined) return
      event.preventDefault()
      this.select(TABS.at(next) as Tab)
      byId(`tab-${this.selected}`).focus()
    })
    this.mark()
  }

  flagRefusal(tab: Tab, isRefused: boolean): void {
    const button = byId(`tab-${tab}`)
    button.classList.toggle('refused', isRefused)
    button.title = isRefused ? 'This target refuses the shader' : ''
  }

  private select(tab: Tab): void {
    this.selected = tab
    this.mark()
    this.onSelect(tab)
  }

  private mark(): void {
    for (const tab of TABS) {
      const button = byId(`tab-${tab}`)
      button.ariaSelected = String(tab === this.selected)
      button.tabIndex = tab === this.selected ? 0 : -1
    }
    byId('tab-panel').setAttribute('aria-labelledby', `tab-${this.selected}`)
  }
}
