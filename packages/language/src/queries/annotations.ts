// What an editor draws over the text: the kind of each name, and the types that are not written.
import { findPredeclared, MeaningKind, type Span, SyntaxKind } from '../compiler.js'
import { programFor } from '../program/contexts.js'
import { kindOf } from '../program/declarations.js'
import type { Program } from '../program/program.js'
import { type Use, useOf } from '../program/uses.js'
import type { SymbolKind } from '../text/outline.js'
import type { Snapshot } from '../workspace.js'
import { typeOf } from './describe.js'
import { isDeclaration, usesInFile } from './navigation.js'

export interface SemanticToken extends Span {
  readonly kind: SymbolKind | 'type' | 'enumerant' | 'module'
  readonly isDeclaration: boolean
  /** Whether the name is WGSL's own. */
  readonly isBuiltin: boolean
}

export interface InlayHint {
  readonly offset: number
  /** Such as `: f32`. */
  readonly label: string
}

/** In order. Keywords, numbers and comments are left to the editor's grammar. */
export async function semanticTokens(snapshot: Snapshot, filename: string): Promise<SemanticToken[]> {
  const program = await programFor(snapshot, filename)
  const tokens = new Map<number, SemanticToken>()
  for (const { start, end, role } of (await snapshot.document(filename)).pathWords)
    if (role === 'module') tokens.set(start, { start, end, kind: 'module', isDeclaration: false, isBuiltin: false })
  for (const use of await usesInFile(snapshot, program, filename)) {
    const { start, end, declaredAt, declaration, node } = use
    const kind = await kindOfUse(snapshot, program, use)
    const isBuiltin = declaredAt === undefined && !declaration && node?.kind === SyntaxKind.Identifier
    if (kind && end > start) tokens.set(start, { start, end, kind, isDeclaration: isDeclaration(use), isBuiltin })
  }
  return [...tokens.values()].sort((a, b) => a.start - b.start)
}

async function kindOfUse(snapshot: Snapshot, program: Program, use: Use): Promise<SemanticToken['kind'] | undefined> {
  const { node, text, declaredAt, declaration } = use
  if (node?.kind === SyntaxKind.Member) return 'member'
  const declared = program.declarationAt(declaredAt)
  if (declared) return kindOf(declared)
  if (declaration)
    return (await snapshot.document(declaration.filename)).outline.find(({ at }) => at === declaration.start)?.kind
  if (!node) return 'const'
  const kind = findPredeclared(text)?.kind
  if (kind === undefined) return undefined
  return kind === MeaningKind.Builtin ? 'fn' : kind === MeaningKind.Enumerant ? 'enumerant' : 'type'
}

/** After the name of each value whose type is inferred. */
export async function inlayHints(snapshot: Snapshot, filename: string): Promise<InlayHint[]> {
  const program = await programFor(snapshot, filename)
  const hints = new Map<number, InlayHint>()
  for (const declared of program.declarations.values()) {
    const { node } = declared
    const type = 'template' in node && !node.type && typeOf(program, declared)
    const site = type && useOf(program, node)
    if (site && site.filename === filename && !program.given.has(node.name.text))
      hints.set(site.end, { offset: site.end, label: `: ${program.inSourceNames(type.name)}` })
  }
  return [...hints.values()]
}
