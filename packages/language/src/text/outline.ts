import { type ast, namedPartOf, parse, type Span, tokenize } from '../compiler.js'
import { withAllBranches } from './branches.js'
import { blanked } from './lexemes.js'

export type SymbolKind = 'fn' | 'struct' | 'alias' | 'const' | 'override' | 'var' | 'let' | 'parameter' | 'member'

export type NamedNode = ast.NamedDeclaration | ast.Field

/** A declaration, with its whole span. */
export interface DocumentSymbol extends Span {
  readonly name: string
  readonly kind: SymbolKind
  /** Where its name stands. */
  readonly at: number
  /** A function's signature, or the type that is written. */
  readonly detail: string
  /** A struct's members. */
  readonly children: readonly DocumentSymbol[]
}

/** The module-scope declarations of one text, whatever its conditions are. */
export function outlineOf(text: string): DocumentSymbol[] {
  const { source, declarations } = parse(withAllBranches(text, false), 'wesl')
  const symbolOf = (node: NamedNode): DocumentSymbol => ({
    name: node.name.text,
    kind: node.kind === 'field' ? 'member' : node.kind,
    start: node.start,
    end: node.end,
    at: node.at,
    detail: detailOf(source, node),
    children: node.kind === 'struct' ? node.members.filter(({ name }) => name.text !== '').map(symbolOf) : [],
  })
  return declarations.flatMap((node) => namedPartOf(node) ?? []).map(symbolOf)
}

export function detailOf(source: string, node: NamedNode): string {
  if (node.kind === 'struct') return ''
  if (node.kind !== 'fn') return node.type ? spelling(source, node.type) : ''
  const parameters = node.parameters.map(({ at, end }) => spelling(source, { start: at, end })).join(', ')
  return `(${parameters})${node.result ? ` -> ${spelling(source, node.result)}` : ''}`
}

/** A stretch of code on one line, without its comments. */
export function spelling(source: string, { start, end }: Span): string {
  const code = source.slice(start, end)
  return (code.includes('/') ? blanked(code, tokenize(code).comments) : code).replace(/\s+/g, ' ').trim()
}
