import h from 'crelt'
import type { Problem } from '../compiler/report.js'
import { byId } from '../dom.js'

export type GoTo = (problem: Problem) => void

const MOST_LISTED = 100

/** A button that leads to the problem's place. */
export function problemButton(problem: Problem, goTo: GoTo): HTMLElement {
  const { severity, message, code, notes, line, column } = problem
  return h(
    'button',
    { type: 'button', class: `problem ${severity}`, onclick: () => goTo(problem) },
    h('span', { class: 'place' }, `${line}:${column}`),
    h(
      'span',
      h('span', { class: 'message' }, message),
      ' ',
      h('span', { class: 'code' }, code),
      notes.map((note) => h('span', { class: 'note' }, note)),
    ),
  )
}

/** A hint shows only in the text. */
export function showProblems(problems: Problem[], goTo: GoTo): void {
  const listed = problems.filter(({ severity }) => severity !== 'hint').slice(0, MOST_LISTED)
  const list = byId('problems')
  const focused = [...list.children].findIndex((item) => item.contains(document.activeElement))
  list.replaceChildren(...listed.map((problem) => h('li', problemButton(problem, goTo))))
  // A report may come just after the keyboard has reached the list.
  if (focused >= 0) (list.children.item(focused) ?? list).querySelector('button')?.focus()
  const counts = (['error', 'warning', 'info'] as const)
    .map((severity) => ({ severity, count: problems.filter((each) => each.severity === severity).length }))
    .filter(({ count }) => count > 0)
  const phrases = counts.map(
    ({ severity, count }) => `${count} ${severity === 'info' ? 'note' : severity}${count > 1 ? 's' : ''}`,
  )
  showVerdict(counts.at(0)?.severity ?? 'fine', phrases.join(', ') || 'No problems')
}

export function showVerdict(severity: Problem['severity'] | 'fine', text: string): void {
  const verdict = byId('verdict')
  verdict.className = severity
  // A screen reader speaks each change.
  if (verdict.textContent !== text) verdict.textContent = text
}
