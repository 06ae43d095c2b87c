// A shader, with the facts that several rules need.
import type { Checked } from '../check/check.js'
import type { Span } from '../diagnostics/problem.js'
import { SourceFile } from '../diagnostics/source-file.js'
import { fromLinkedSource, type LinkedSource } from '../link/linked-source.js'
import { NONE } from '../lists.js'
import * as ast from '../syntax/ast.js'
import type { Name } from '../syntax/names.js'
import { childrenOf, identifiersIn } from '../syntax/walk.js'
import { LeftOut } from './left-out.js'
import { OwnFile } from './own-file.js'

export interface Linted {
  readonly source: string | LinkedSource
  /** For a source that is text. */
  readonly filename?: string
  /** The tree of the linked text. */
  readonly unit: ast.TranslationUnit
  readonly checked: Checked
  /** How other files take in this one, if that is known. They may use its declarations, and an includer its imports. */
  readonly sharedBy?: 'import' | 'include'
}

/** A declaration in the shader's own file. */
export interface Own<Node> {
  readonly node: Node
  /** Where its name stands in that file. */
  readonly span: Span
  /** The module-scope declaration that it is, or is in. */
  readonly owner: ast.NamedDeclaration
}

export class Subject {
  readonly unit: ast.TranslationUnit
  readonly checked: Checked
  readonly sharedBy: Linted['sharedBy']
  readonly own: OwnFile
  readonly leftOut: LeftOut
  /** The text of each file, the shader's own first. */
  readonly contents: readonly string[]
  /** Whether its declarations are there for others to use. */
  readonly isLibrary: boolean
  readonly globals: Own<ast.NamedDeclaration>[] = []
  /** With the parameters. */
  readonly locals: Own<ast.ValueDeclaration | ast.Field>[] = []
  private readonly mentions = new Map<Name, ast.Identifier[]>()

  constructor({ source, filename = 'shader.wgsl', unit, checked, sharedBy }: Linted) {
    const isText = typeof source === 'string'
    this.unit = unit
    this.checked = checked
    this.sharedBy = sharedBy
    this.own = new OwnFile(isText ? new SourceFile(filename, source) : fromLinkedSource(source))
    this.leftOut = new LeftOut(isText || !source.spans ? { contents: [], spans: [] } : source)
    this.contents = isText ? [source] : source.contents
    this.isLibrary = sharedBy !== undefined || !unit.declarations.some(ast.isEntryPoint)
    for (const mention of unit.declarations.flatMap(identifiersIn))
      if (!this.mentions.get(mention.name)?.push(mention)) this.mentions.set(mention.name, [mention])
    for (const node of unit.declarations.flatMap((declaration) => ast.namedPartOf(declaration) ?? [])) {
      const span = this.own.nameOf(node)
      if (span) this.globals.push({ node, span, owner: node })
      if (node.kind === 'fn') this.findLocals(node, node)
    }
  }

  mentionsOf({ name }: ast.Named): readonly ast.Identifier[] {
    return this.mentions.get(name) ?? NONE
  }

  /** Whether a file or a branch that is not in this link may use it. */
  mayBeUsedElsewhere({ node, span, owner }: Own<ast.Named>): boolean {
    if (this.leftOut.mayUse(node.name.text, node === owner)) return true
    if (node !== owner) return false
    const visibility = this.visibilityOf(span)
    return visibility === 'private' ? this.sharedBy === 'include' : visibility === 'public' || this.isLibrary
  }

  visibilityOf(name: Span): string | undefined {
    const span = this.own.visibilityOf(name)
    return span && this.own.textOf(span)
  }

  private findLocals(parent: ast.Node, owner: ast.FunctionDeclaration): void {
    for (const node of childrenOf(parent)) {
      if (node.kind === 'var' || node.kind === 'let' || node.kind === 'const' || node.kind === 'field') {
        const span = this.own.nameOf(node)
        if (span) this.locals.push({ node, span, owner })
      } else if (typeof node.kind === 'string') this.findLocals(node, owner)
    }
  }
}
