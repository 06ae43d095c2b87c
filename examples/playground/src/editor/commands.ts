// What the user can ask of the editor. Each command has a button, and a key that is no function key.
import { startCompletion } from '@codemirror/autocomplete'
import { forEachDiagnostic } from '@codemirror/lint'
import type { Extension } from '@codemirror/state'
import { EditorView, keymap } from '@codemirror/view'
import h from 'crelt'
import { compiler } from '../compiler/client.js'
import { applyEdits, goTo } from './diagnostics.js'
import { descriptionView, showNote } from './notes.js'
import { prompt } from './prompt.js'

/** The editor at the moment of a command. */
interface Asked {
  view: EditorView
  source: string
  cursor: number
  /** Gives the answer, unless the text has changed while it was on its way. */
  current<Answer>(answer: Promise<Answer>): Promise<Answer>
}

export interface Command {
  label: string
  title: string
  /** The first is the one that the button tells of. */
  keys: string[]
  run(asked: Asked): unknown
}

export const COMMANDS: Command[] = [
  { label: 'Explain', title: 'Explain what is at the cursor', keys: ['Mod-k'], run: explain },
  {
    label: 'Suggest',
    title: 'Suggest a word',
    keys: ['Mod-i', 'Ctrl-Space'],
    run: ({ view }) => startCompletion(view),
  },
  { label: 'Go to', title: 'Go to the definition', keys: ['Mod-b', 'F12'], run: goToDefinition },
  { label: 'Rename', title: 'Rename everywhere', keys: ['Mod-e', 'F2'], run: rename },
  { label: 'Fix', title: 'Fix the nearest problem', keys: ['Mod-.'], run: fix },
  { label: 'Format', title: 'Format the text', keys: ['Mod-s', 'Shift-Alt-f'], run: format },
]

export async function perform(run: Command['run'], view: EditorView): Promise<void> {
  const { doc, selection } = view.state
  async function current<Answer>(answer: Promise<Answer>): Promise<Answer> {
    const answered = await answer
    if (view.state.doc !== doc) throw new Error('The text has changed since you asked, so nothing was done.')
    return answered
  }
  view.focus()
  try {
    await run({ view, source: doc.toString(), cursor: selection.main.from, current })
  } catch (thrown) {
    showNote(view, thrown instanceof Error ? thrown.message : String(thrown))
  }
  // A prompt has taken the focus with it.
  if (document.activeElement === document.body) view.focus()
}

function start(run: Command['run'], view: EditorView): true {
  void perform(run, view)
  return true
}

export const commands: Extension = [
  keymap.of(COMMANDS.flatMap(({ keys, run }) => keys.map((key) => ({ key, run: (view) => start(run, view) })))),
  EditorView.domEventHandlers({
    mousedown(event, view) {
      const position = event.button === 0 && (event.ctrlKey || event.metaKey) ? view.posAtCoords(event) : null
      if (position === null) return false
      view.dispatch({ selection: { anchor: position } })
      return start(goToDefinition, view)
    },
  }),
]

async function explain({ view, source, cursor, current }: Asked): Promise<void> {
  const hover = await current(compiler.hover(source, cursor))
  const content = descriptionView(hover?.code, hover?.documentation)
  forEachDiagnostic(view.state, ({ severity, message }, from, to) => {
    if (from <= cursor && cursor <= to) content.unshift(h('p', { class: `message ${severity}` }, message))
  })
  showNote(view, ...(content.length > 0 ? content : ['Put the cursor on a name to have it explained.']))
}

async function goToDefinition({ view, source, cursor, current }: Asked): Promise<void> {
  const site = await current(compiler.definition(source, cursor))
  if (site) goTo(view, site)
  else showNote(view, 'Put the cursor on a name that this shader declares.')
}

async function rename({ view, source, cursor, current }: Asked): Promise<void> {
  const site = await current(compiler.prepareRename(source, cursor))
  if (!site) return showNote(view, 'Put the cursor on a name to rename it.')
  const name = await prompt('New name', 'Rename', source.slice(site.start, site.end))
  if (!name) return
  const { edits, warning } = await current(compiler.rename(source, cursor, name))
  applyEdits(view, edits)
  if (warning) showNote(view, warning)
}

async function fix({ view, source, cursor, current }: Asked): Promise<void> {
  const distance = ({ start, end }: { start: number; end: number }): number => Math.max(start - cursor, cursor - end, 0)
  const [nearest] = (await current(compiler.diagnostics(source)))
    .filter(({ fixes }) => fixes.length > 0)
    .sort((a, b) => distance(a) - distance(b))
  if (!nearest) return showNote(view, 'There is no problem with a known fix.')
  goTo(view, nearest)
  const [{ title, edits }] = nearest.fixes
  if ((await current(prompt(nearest.message, title))) !== undefined) applyEdits(view, edits)
}

async function format({ view, source, cursor, current }: Asked): Promise<void> {
  const [edit] = await current(compiler.formatting(source))
  if (!edit) return showNote(view, 'The text is formatted already.')
  // Only blanks change, so the cursor stays after the same count of other characters.
  const formatted = source.slice(0, edit.start) + edit.text + source.slice(edit.end)
  const count = source.slice(0, cursor).replace(/\s/g, '').length
  let place = 0
  for (let seen = 0; seen < count && place < formatted.length; place++) seen += Number(/\S/.test(formatted[place]))
  if (/\S/.test(source.charAt(cursor))) place += formatted.slice(place).search(/\S/)
  applyEdits(view, [edit], place)
}
