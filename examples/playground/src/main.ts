import type { EditorState } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import type { SourceLocation } from 'polyshade/compiler'
import { startCompiler } from './compiler/client.js'
import { byId } from './dom.js'
import { goTo, underline } from './editor/diagnostics.js'
import { sourceState } from './editor/editors.js'
import { Matching } from './editor/matching.js'
import { OutputPanel } from './panels/output.js'
import { PreviewPanel } from './panels/preview.js'
import { showProblems, showVerdict } from './panels/problems.js'
import { SamplePicker } from './panels/samples.js'
import { startThemeSwitch } from './panels/theme.js'

/** Milliseconds without a key press, so that half a word is not called an error. */
const TYPING_PAUSE = 150

startThemeSwitch()

const matching = new Matching()
const preview = new PreviewPanel()
const output = new OutputPanel(matching, reveal, update)
const samples = new SamplePicker((source) => {
  editor.setState(stateOf(source))
  matching.set([])
  update()
})
const editor = new EditorView({ state: stateOf(samples.firstSource), parent: byId('source') })
matching.attach('source', editor)

const request = startCompiler({
  onReport({ diagnostics, build }, { source, tab }) {
    // Its places would be wrong in a later text, whose own report is on the way.
    if (source !== editor.state.doc.toString()) return
    const hasErrors = build?.source !== source
    underline(editor, diagnostics)
    showProblems(diagnostics, reveal)
    output.show(tab, build, hasErrors)
    preview.show(build?.preview, hasErrors)
    setBusy(false)
  },
  onFailure(message) {
    showVerdict('error', message)
    setBusy(false)
  },
})

let pause: number | undefined
update()

function stateOf(source: string): EditorState {
  return sourceState(source, [
    matching.extension('source'),
    // The compiler drops a byte-order mark before it counts columns.
    EditorView.clipboardInputFilter.of((text) => text.replace(/^\uFEFF/, '')),
    EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return
      setBusy(true)
      clearTimeout(pause)
      pause = setTimeout(update, TYPING_PAUSE)
    }),
  ])
}

function update(): void {
  clearTimeout(pause)
  const source = editor.state.doc.toString()
  samples.follow(source)
  setBusy(true)
  request({ source, tab: output.tabs.selected, settings: output.settings })
}

function reveal(location: SourceLocation): void {
  goTo(editor, location)
}

function setBusy(isBusy: boolean): void {
  byId('output').ariaBusy = String(isBusy)
}
