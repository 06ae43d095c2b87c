// What the editor says at the cursor: a description, or why a command did nothing.
import { StateEffect, StateField } from '@codemirror/state'
import { EditorView, showTooltip, type Tooltip } from '@codemirror/view'
import { classHighlighter, highlightCode } from '@lezer/highlight'
import h from 'crelt'
import { LANGUAGES } from './languages.js'

const setNote = StateEffect.define<Tooltip | null>()

export const notes: StateField<Tooltip | null> = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, { effects, docChanged, selection }) {
    const effect = effects.find((effect) => effect.is(setNote))
    return effect ? effect.value : docChanged || selection ? null : shown
  },
  provide: (field) => [
    showTooltip.from(field),
    // A touch on the note itself gives the focus to nothing.
    EditorView.domEventObservers({ blur: ({ relatedTarget }, view) => void (relatedTarget && closeNote(view)) }),
  ],
})

/** It stays until the cursor moves. */
export function showNote(view: EditorView, ...content: (string | HTMLElement)[]): void {
  const dom = h('div', { class: 'remark' }, content)
  const pos = view.state.selection.main.from
  view.dispatch({
    effects: [
      setNote.of({ pos, create: () => ({ dom }) }),
      EditorView.announce.of(dom.textContent),
      EditorView.scrollIntoView(pos),
    ],
  })
}

export function closeNote(view: EditorView): void {
  if (view.state.field(notes)) view.dispatch({ effects: setNote.of(null) })
}

/** Of Markdown it reads only paragraphs and backticks. The rest stays text, since it may be a stranger's comment. */
export function descriptionView(code: string | undefined, markdown = ''): HTMLElement[] {
  const paragraphs = markdown
    .split('\n\n')
    .filter(Boolean)
    .map((text) => h('p', ...text.split(/`([^`]+)`/).map((piece, i) => (i % 2 === 1 ? h('code', piece) : piece))))
  return code ? [highlighted(code), ...paragraphs] : paragraphs
}

function highlighted(code: string): HTMLElement {
  const block = h('pre')
  highlightCode(
    code,
    LANGUAGES.wgsl.parser.parse(code),
    classHighlighter,
    (text, classes) => block.append(h('span', { class: classes }, text)),
    () => block.append('\n'),
  )
  return block
}
