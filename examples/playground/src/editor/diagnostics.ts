import { setDiagnostics } from '@codemirror/lint'
import type { Text } from '@codemirror/state'
import type { EditorView } from '@codemirror/view'
import type { Diagnostic, SourceLocation } from 'polyshade/compiler'
import type { Span } from '../compiler/report.js'

/** A place in an earlier text may lie past the end of this one. */
function spanOf({ line, column, length }: SourceLocation, doc: Text): Span {
  const from = Math.min(doc.line(Math.min(line, doc.lines)).from + column - 1, doc.length)
  return { from, to: Math.min(from + length, doc.length) }
}

export const notesOf = ({ notes }: Diagnostic): string[] =>
  notes.map(({ message, location }) => (location ? `line ${location.line}: ${message}` : message))

export function underline(view: EditorView, diagnostics: Diagnostic[]): void {
  const marks = diagnostics.map((diagnostic) => ({
    ...spanOf(diagnostic, view.state.doc),
    severity: diagnostic.severity,
    source: diagnostic.code,
    message: [diagnostic.message, ...notesOf(diagnostic)].join('\n'),
  }))
  view.dispatch(setDiagnostics(view.state, marks))
}

export function goTo(view: EditorView, location: SourceLocation): void {
  const { from, to } = spanOf(location, view.state.doc)
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true })
  view.focus()
}
