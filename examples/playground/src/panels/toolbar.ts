import type { EditorView } from '@codemirror/view'
import h from 'crelt'
import { byId } from '../dom.js'
import { COMMANDS, perform } from '../editor/commands.js'

const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? 'Cmd' : 'Ctrl'

const spelt = (key: string): string =>
  key.replace('Mod', MODIFIER).replace(/-./g, (next) => `+${next[1].toUpperCase()}`)

/** A button for each of the editor's commands, which is how a phone reaches them. */
export function startToolbar(editor: EditorView): void {
  const buttons = COMMANDS.map(({ label, title, keys, run }) =>
    h('button', { type: 'button', title: `${title} (${spelt(keys[0])})`, onclick: () => perform(run, editor) }, label),
  )
  byId('commands').append(...buttons)
  // The editor keeps the focus, and a phone its keyboard.
  byId('commands').addEventListener('mousedown', (event) => event.preventDefault())
}
