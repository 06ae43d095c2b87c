import {
  acceptCompletion,
  closeBrackets,
  closeBracketsKeymap,
  closeCompletion,
  completionKeymap,
} from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap, indentWithTab, simplifySelection } from '@codemirror/commands'
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language'
import { lintGutter, nextDiagnostic } from '@codemirror/lint'
import { closeSearchPanel, searchKeymap } from '@codemirror/search'
import { EditorState, type Extension } from '@codemirror/state'
import {
  closeHoverTooltips,
  drawSelection,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import type { AnyTarget } from 'polyshade/compiler'
import { TARGET_LABELS } from '../compiler/report.js'
import { assistance } from './assistance.js'
import { commands } from './commands.js'
import { LANGUAGES } from './languages.js'
import { closeNote, notes } from './notes.js'

const SHARED: Extension = [
  lineNumbers(),
  drawSelection(),
  highlightSpecialChars(),
  syntaxHighlighting(classHighlighter),
  keymap.of([...defaultKeymap, ...searchKeymap]),
]

/** CodeMirror's own way out lasts two seconds, and not at all if Escape had a selection or a panel to close. */
const ESCAPE_THEN_TAB: Extension = [
  keymap.of([
    {
      key: 'Escape',
      run(view) {
        closeNote(view)
        view.dispatch({ effects: closeHoverTooltips })
        if (!closeCompletion(view) && !closeSearchPanel(view)) simplifySelection(view)
        view.setTabFocusMode(Number.POSITIVE_INFINITY)
        return true
      },
    },
  ]),
  EditorView.domEventObservers({ blur: (_, view) => view.setTabFocusMode(0) }),
]

export function sourceState(doc: string, extra: Extension): EditorState {
  return EditorState.create({
    doc,
    extensions: [
      ESCAPE_THEN_TAB,
      commands,
      keymap.of([...completionKeymap, { key: 'Tab', run: acceptCompletion }]),
      keymap.of([...closeBracketsKeymap, ...historyKeymap, indentWithTab, { key: 'F8', run: nextDiagnostic }]),
      lintGutter({ markerFilter: (all) => all.filter(({ severity }) => severity !== 'hint') }),
      tooltips({ tooltipSpace: () => new DOMRect(6, 0, document.documentElement.clientWidth - 12, innerHeight) }),
      assistance,
      notes,
      SHARED,
      LANGUAGES.wgsl,
      EditorView.lineWrapping,
      history(),
      closeBrackets(),
      bracketMatching(),
      indentOnInput(),
      EditorView.contentAttributes.of({ 'aria-label': 'WGSL source', 'aria-describedby': 'editor-hint' }),
      extra,
    ],
  })
}

export function outputState(target: AnyTarget, extra: Extension): EditorState {
  return EditorState.create({
    extensions: [
      SHARED,
      LANGUAGES[target],
      EditorState.readOnly.of(true),
      target === 'spirv' ? [] : EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': `${TARGET_LABELS[target]} output`, inputmode: 'none' }),
      extra,
    ],
  })
}

/** For a change to the page that may take room from the editor, and hide the line that is being typed. */
export function keepingCursorInView(view: EditorView, change: () => void): void {
  const { head } = view.state.selection.main
  const isInView = (): boolean => {
    const [cursor, pane] = [view.coordsAtPos(head), view.scrollDOM.getBoundingClientRect()]
    return !!cursor && cursor.top >= pane.top && cursor.bottom <= pane.bottom
  }
  const wasInView = view.hasFocus && isInView()
  change()
  if (wasInView && !isInView()) view.dispatch({ effects: EditorView.scrollIntoView(head) })
}

/** Replaces only what lies between the common start and end, so the view stays where it is. */
export function changeText(view: EditorView, text: string): void {
  const old = view.state.doc.toString()
  if (old === text) return
  const shorter = Math.min(old.length, text.length)
  let [start, end] = [0, 0]
  while (start < shorter && old[start] === text[start]) start++
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++
  view.dispatch({ changes: { from: start, to: old.length - end, insert: text.slice(start, text.length - end) } })
}
