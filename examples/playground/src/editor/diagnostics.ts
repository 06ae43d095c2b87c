import { isolateHistory } from '@codemirror/commands'
import { setDiagnostics } from '@codemirror/lint'
import type { EditorView } from '@codemirror/view'
import type { Edit, Site } from '@polyshade/language'
import type { Problem } from '../compiler/report.js'

export function underline(view: EditorView, problems: Problem[]): void {
  const { doc } = view.state
  const marks = problems.map(({ start, end, severity, code, message, notes, fixes }) => ({
    from: start,
    to: end,
    severity,
    source: code,
    message: [message, ...notes].join('\n'),
    // The edits fit only the text that was checked.
    actions: fixes.map(({ title, edits }) => ({
      name: title,
      apply: () => view.state.doc === doc && applyEdits(view, edits),
    })),
  }))
  view.dispatch(setDiagnostics(view.state, marks))
}

/** As one step to undo. */
export function applyEdits(view: EditorView, edits: readonly Edit[], cursor?: number): void {
  view.dispatch({
    changes: edits.map(({ start, end, text }) => ({ from: start, to: end, insert: text })),
    selection: cursor === undefined ? undefined : { anchor: cursor },
    annotations: isolateHistory.of('full'),
    scrollIntoView: true,
  })
  view.focus()
}

/** A place in an earlier text may lie past the end of this one. */
export function goTo(view: EditorView, { start, end }: Pick<Site, 'start' | 'end'>): void {
  const { length } = view.state.doc
  view.dispatch({ selection: { anchor: Math.min(start, length), head: Math.min(end, length) }, scrollIntoView: true })
  view.focus()
}
