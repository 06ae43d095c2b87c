import type { EditorState } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { startCompiler } from './compiler/client.js'
import type { Problem } from './compiler/report.js'
import { byId } from './dom.js'
import { goTo, underline } from './editor/diagnostics.js'
import { keepingCursorInView, sourceState } from './editor/editors.js'
import { Matching } from './editor/matching.js'
import { OutputPanel } from './panels/output.js'
import { PreviewPanel } from './panels/preview.js'
import { showProblems, showVerdict } from './panels/problems.js'
import { type Choice, SamplePicker } from './panels/samples.js'
import { Sharing } from './panels/sharing.js'
import { startThemeSwitch } from './panels/theme.js'
import { startToolbar } from './panels/toolbar.js'

/** Milliseconds without a key press, so that half a word is not called an error. */
const TYPING_PAUSE = 150

startThemeSwitch()

const matching = new Matching()
const preview = new PreviewPanel()
const output = new OutputPanel(matching, reveal, update)
const samples = new SamplePicker(open)
const sharing = new Sharing(currentSource, (source) => samples.openShared(source))
const editor = new EditorView({ state: stateOf(samples.chosen.source), parent: byId('source') })
matching.attach('source', editor)
startToolbar(editor)

const ask = startCompiler({
  onReport({ problems, build }, request) {
    const { source } = request
    // Its places would be wrong in a later text, whose own report is on the way.
    if (source !== currentSource()) return
    const hasErrors = build?.source !== source
    underline(editor, problems)
    keepingCursorInView(editor, () => showProblems(problems, reveal))
    output.show(request, build, hasErrors)
    preview.show(build?.preview, hasErrors)
    setBusy(false)
  },
  onFailure(message) {
    showVerdict('error', message)
    setBusy(false)
  },
})

/** Each text as it was left, with its cursor and what can be undone. */
const leftStates = new WeakMap<Choice, EditorState>()
let opening = 0
let pause: number | undefined
byId('samples').addEventListener('change', () => sharing.leave())
void sharing.follow().then(update)

function open(picked: Choice, left: Choice): void {
  matching.set([])
  leftStates.set(left, editor.state)
  editor.setState(leftStates.get(picked) ?? stateOf(picked.source))
  opening++
  preview.clear()
  update()
}

function stateOf(source: string): EditorState {
  return sourceState(source, [
    matching.extension('source'),
    // The compiler drops a byte-order mark before it counts columns.
    EditorView.clipboardInputFilter.of((text) => text.replace(/^\uFEFF/, '')),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged) return
      samples.save(state.doc.toString())
      sharing.leave()
      setBusy(true)
      clearTimeout(pause)
      pause = setTimeout(update, TYPING_PAUSE)
    }),
  ])
}

function currentSource(): string {
  return editor.state.doc.toString()
}

function update(): void {
  clearTimeout(pause)
  setBusy(true)
  ask({ source: currentSource(), opening, tab: output.tabs.selected, settings: output.settings })
}

function reveal(problem: Problem): void {
  goTo(editor, problem)
}

function setBusy(isBusy: boolean): void {
  byId('output').ariaBusy = String(isBusy)
}
