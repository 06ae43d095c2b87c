import type { Span } from '../compiler.js'
import type { SymbolKind } from '../text/outline.js'

export type CompletionKind =
  SymbolKind | 'builtin' | 'type' | 'keyword' | 'attribute' | 'enumerant' | 'module' | 'file' | 'folder'

export interface CompletionItem {
  readonly label: string
  readonly kind: CompletionKind
  /** A type or a signature. */
  readonly detail?: string
  /** Markdown. */
  readonly documentation?: string
}

/** The span is the word that an item replaces. The items are not filtered by it, and the likeliest come first. */
export interface Completions extends Span {
  readonly items: readonly CompletionItem[]
  /** Whether one more letter may bring other items, as it does in a swizzle. */
  readonly mayGrow?: boolean
}

export const itemsOf = (kind: CompletionKind, labels: Iterable<string>): CompletionItem[] =>
  Array.from(labels, (label) => ({ label, kind }))
