// What the editor offers unasked: a description under the pointer, and completions while typing.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import type { Extension } from '@codemirror/state'
import { type EditorView, hoverTooltip, type Tooltip } from '@codemirror/view'
import type { CompletionItem } from '@polyshade/language'
import h from 'crelt'
import { compiler } from '../compiler/client.js'
import { descriptionView } from './notes.js'

const WORD = /^\p{XID_Continue}*$/u

async function describe(view: EditorView, position: number): Promise<Tooltip | null> {
  const hover = await compiler.hover(view.state.doc.toString(), position)
  if (!hover) return null
  const { start, end, code, documentation } = hover
  return {
    pos: start,
    above: true,
    end,
    create: () => ({ dom: h('div', { class: 'remark' }, descriptionView(code, documentation)) }),
  }
}

async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  if (!explicit && !/[\p{XID_Continue}.@]/u.test(state.sliceDoc(pos - 1, pos))) return null
  const { start, items } = await compiler.completion(state.doc.toString(), pos)
  // Only a swizzle's offers change as its word grows.
  return {
    from: start,
    options: items.map(optionOf),
    validFor: state.sliceDoc(start - 1, start) === '.' ? undefined : WORD,
  }
}

const optionOf = ({ label, kind, detail, documentation }: CompletionItem, index: number): Completion => ({
  label,
  detail,
  type: kind,
  // Of those that match equally well, the likeliest come first.
  sortText: String(index).padStart(6, '0'),
  info: documentation ? () => h('div', descriptionView(undefined, documentation)) : undefined,
})

export const assistance: Extension = [
  hoverTooltip(describe, { hideOnChange: true, hoverTime: 500 }),
  autocompletion({ override: [complete], icons: false, defaultKeymap: false }),
]
