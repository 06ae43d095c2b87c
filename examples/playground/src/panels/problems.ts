import h from 'crelt'
import type { Diagnostic, SourceLocation } from 'polyshade/compiler'
import { byId } from '../dom.js'
import { notesOf } from '../editor/diagnostics.js'

export type GoTo = (location: SourceLocation) => void

const MOST_LISTED = 100

/** A button that leads to the diagnostic's place. */
export function problemButton(diagnostic: Diagnostic, goTo: GoTo): HTMLElement {
  const { severity, message, code, line, column } = diagnostic
  return h(
    'button',
    { type: 'button', class: `problem ${severity}`, onclick: () => goTo(diagnostic) },
    h('span', { class: 'place' }, `${line}:${column}`),
    h(
      'span',
      h('span', { class: 'message' }, message),
      ' ',
      h('span', { class: 'code' }, code),
      notesOf(diagnostic).map((note) => h('span', { class: 'note' }, note)),
    ),
  )
}

export function showProblems(diagnostics: Diagnostic[], goTo: GoTo): void {
  const listed = diagnostics.slice(0, MOST_LISTED)
  byId('problems').replaceChildren(...listed.map((diagnostic) => h('li', problemButton(diagnostic, goTo))))
  const counts = (['error', 'warning', 'info'] as const)
    .map((severity) => ({ severity, count: diagnostics.filter((each) => each.severity === severity).length }))
    .filter(({ count }) => count > 0)
  const phrases = counts.map(
    ({ severity, count }) => `${count} ${severity === 'info' ? 'note' : severity}${count > 1 ? 's' : ''}`,
  )
  showVerdict(counts.at(0)?.severity ?? 'fine', phrases.join(', ') || 'No problems')
}

export function showVerdict(severity: Diagnostic['severity'] | 'fine', text: string): void {
  const verdict = byId('verdict')
  verdict.className = severity
  // A screen reader speaks each change.
  if (verdict.textContent !== text) verdict.textContent = text
}
