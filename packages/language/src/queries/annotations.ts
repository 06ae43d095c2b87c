// What an editor draws over the text: the kind of each name, and the types that are not written.
import { findPredeclared, MeaningKind, type Span, SyntaxKind } from '../compiler.js'
import { programFor } from '../program/contexts.js'
import { isNamed, type Program } from '../program/program.js'
import type { Use } from '../program/uses.js'
import type { SymbolKind } from '../text/outline.js'
import type { Snapshot } from '../workspace.js'
import { kindOf, typeOf } from './describe.js'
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
  const kinds = new Map<number, SemanticToken['kind'] | undefined>()
  const tokens = new Map<number, SemanticToken>()
  for (const { start, end, role } of (await snapshot.document(filename)).pathWords)
    if (role === 'module') tokens.set(start, { start, end, kind: 'module', isDeclaration: false, isBuiltin: false })
  for (const use of await usesInFile(snapshot, program, filename)) {
    const { start, end, declaredAt, declaration, node } = use
    const kind = (declaredAt !== undefined && kinds.get(declaredAt)) || (await kindOfUse(snapshot, program, use))
    if (declaredAt !== undefined) kinds.set(declaredAt, kind)
    const isBuiltin = declaredAt === undefined && !declaration && node?.kind === SyntaxKind.Identifier
    if (kind && end > start) tokens.set(start, { start, end, kind, isDeclaration: isDeclaration(use), isBuiltin })
  }
  return [...tokens.values()].sort((a, b) => a.start - b.start)
}

async function kindOfUse(snapshot: Snapshot, program: Program, use: Use): Promise<SemanticToken['kind'] | undefined> {
  const { node, text, declaredAt, declaration } = use
  if (node?.kind === SyntaxKind.Member) return 'member'
  const declared = declaredAt === undefined ? undefined : program.declarationAt(declaredAt)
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
  return (await usesInFile(snapshot, program, filename)).flatMap(({ node, end }) => {
    const type = node && isNamed(node) && 'template' in node && !node.type && typeOf(program, { node, around: [] })
    return type ? { offset: end, label: `: ${program.inSourceNames(type.name)}` } : []
  })
}
