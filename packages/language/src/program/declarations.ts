import { type ast, childrenOf } from '../compiler.js'
import type { NamedNode, SymbolKind } from '../text/outline.js'

export interface Declared {
  readonly node: NamedNode
  /** The module-scope declaration that it is, or is in. */
  readonly owner: ast.NamedDeclaration
}

export const isNamed = (node: ast.Node): node is NamedNode => 'at' in node && 'name' in node

export function kindOf({ node, owner }: Declared): SymbolKind {
  if (node.kind !== 'field') return node.kind
  return owner.kind === 'struct' ? 'member' : 'parameter'
}

/** Every declaration, member and parameter, by where its name stands. Each comes before those inside it. */
export function declarationsOf({ declarations }: ast.TranslationUnit): Map<number, Declared> {
  const found = new Map<number, Declared>()
  // Statements nest only so deep, and expressions declare nothing.
  const visit = (node: ast.Node, owner: ast.NamedDeclaration): void => {
    if (isNamed(node) && node.name.text !== '') found.set(node.at, { node, owner })
    if (typeof node.kind === 'string' && !('value' in node)) for (const child of childrenOf(node)) visit(child, owner)
  }
  for (const declaration of declarations) {
    const owner = declaration.kind === 'error' ? declaration.partial : declaration
    if (owner && owner.kind !== 'assert') visit(owner, owner)
  }
  return found
}
