import { type Extension, StateEffect, StateField } from '@codemirror/state'
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view'
import type { Match, Span } from '../compiler/report.js'

type Side = keyof Match

const TOKEN = Decoration.mark({ class: 'match' })
const LINE = Decoration.line({ class: 'match-line' })

const setMarks = StateEffect.define<DecorationSet>()

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (shown, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? Decoration.none : shown),
  provide: (field) => EditorView.decorations.from(field),
})

/** Lights the token under the pointer or the cursor, and all that matches it in the other editor. */
export class Matching {
  private readonly views = new Map<Side, EditorView>()
  private matches: Match[] = []
  /** Where the lit token starts in the source. */
  private lit: number | undefined

  extension(side: Side): Extension {
    return [
      marks,
      EditorView.domEventObservers({
        mousemove: (event, view) => this.light(side, positionUnder(event, view)),
        mouseleave: () => this.light(side, undefined),
        blur: () => this.light(side, undefined),
      }),
      EditorView.updateListener.of(({ state, selectionSet, docChanged }) => {
        if (docChanged) this.set([])
        else if (selectionSet) this.light(side, state.selection.main.head)
      }),
    ]
  }

  attach(side: Side, view: EditorView): void {
    this.views.set(side, view)
  }

  /** The matches must be those of the texts that the editors hold now. */
  set(matches: Match[]): void {
    this.matches = matches
    this.light('source', undefined)
  }

  private light(side: Side, position: number | undefined): void {
    const lit = position === undefined ? undefined : this.matchAt(side, position)?.source.from
    if (lit === this.lit) return
    this.lit = lit
    const matches = this.matches.filter(({ source }) => source.from === lit)
    for (const [each, view] of this.views) {
      const spans = matches.map((match) => match[each])
      view.dispatch({ effects: setMarks.of(marksOf(spans, view)) })
      if (each !== side && spans.length > 0) reveal(spans, view)
    }
  }

  /** The last token that starts at or before the position, if it is on that line or in that statement of the source. */
  private matchAt(side: Side, position: number): Match | undefined {
    let found: Match | undefined
    for (const match of this.matches) {
      const { from } = match[side]
      if (from <= position && from > (found?.[side].from ?? -1)) found = match
    }
    const between = (found && this.views.get(side)?.state.sliceDoc(found[side].from, position)) ?? ''
    return !between.includes('\n') || (side === 'source' && !endsStatement(between)) ? found : undefined
  }
}

const endsStatement = (wgsl: string): boolean => /[;{}]/.test(wgsl.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ''))

function positionUnder({ clientX: x, clientY: y }: MouseEvent, view: EditorView): number | undefined {
  const nearest = view.posAtCoords({ x, y }, false)
  return [nearest, Math.max(nearest - 1, 0)].find((position) => {
    const box = view.coordsForChar(position)
    return box && x >= box.left && x <= box.right
  })
}

function marksOf(spans: Span[], { state: { doc } }: EditorView): DecorationSet {
  const tokens = new Map(spans.filter(({ from, to }) => to > from).map(({ from, to }) => [from, TOKEN.range(from, to)]))
  // To tint the only line of minified code would show nothing.
  const lines = new Set(doc.lines > 2 ? spans.map(({ from }) => doc.lineAt(from).from) : [])
  return Decoration.set([...tokens.values(), ...Array.from(lines, (from) => LINE.range(from))], true)
}

/** Scrolls the editor alone. CodeMirror's own scrolling would move a narrow page from under the pointer. */
function reveal(spans: Span[], view: EditorView): void {
  const { scrollDOM } = view
  const box = scrollDOM.getBoundingClientRect()
  const topOf = ({ from }: Span): number => {
    const isDrawn = view.visibleRanges.some((range) => range.from <= from && from <= range.to)
    const block = view.lineBlockAt(from)
    const share = block.length > 0 ? (from - block.from) / block.length : 0
    return (isDrawn ? view.coordsAtPos(from)?.top : undefined) ?? view.documentTop + block.top + share * block.height
  }
  const tops = spans.map(topOf)
  if (!tops.some((top) => top >= box.top && top + view.defaultLineHeight <= box.bottom))
    scrollDOM.scrollTop += tops[0] - box.top - box.height / 2
}
