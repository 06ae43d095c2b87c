import { type Identifier, type Node, SyntaxKind, type TranslationUnit } from './ast.js'

/** The nodes directly inside one, in the order of the text. */
export function childrenOf(node: Node): Node[] {
  return partsOf(node).filter((part) => !!part)
}

function partsOf(node: Node): readonly (Node | null | undefined)[] {
  switch (node.kind) {
    case 'error':
      return [node.partial]
    case 'attribute':
      return node.args
    case 'var':
    case 'let':
    case 'const':
    case 'override':
      return [...node.attributes, ...(node.template ?? []), node.type, node.initializer]
    case 'alias':
    case 'field':
      return [...node.attributes, node.type]
    case 'struct':
      return node.members
    case 'fn':
      return [...node.attributes, ...node.parameters, ...node.resultAttributes, node.result, node.body]
    case 'block':
      return [...node.attributes, ...node.statements, node.continuing]
    case 'assign':
      return [node.target, node.value]
    case 'if':
      return [...node.attributes, node.condition, node.body, node.otherwise]
    case 'switch':
      return [...node.attributes, node.selector, ...node.bodyAttributes, ...node.cases]
    case 'case':
      return [...node.selectors, node.body]
    case 'loop':
      return [...node.attributes, node.initializer, node.condition, node.update, node.body]
    default:
      return 'value' in node ? [node.value] : [node.left, node.right, ...(node.list ?? [])]
  }
}

/** All the identifiers in a node, in the order of the text. */
export function identifiersIn(root: Node): Identifier[] {
  const found: Identifier[] = []
  // With a stack of its own, since a sum can be of any length.
  const pending = [root]
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.kind === SyntaxKind.Identifier) found.push(node)
    for (const child of childrenOf(node).reverse()) pending.push(child)
  }
  return found
}

/** The nodes that hold an offset, outermost first. One that ends there holds it too, as a caret after a word does. */
export function nodesAt({ declarations }: TranslationUnit, offset: number): Node[] {
  const holds = ({ start, end }: Node): boolean => start <= offset && offset <= end
  const path: Node[] = []
  for (let node: Node | undefined = declarations.findLast(holds); node; node = childrenOf(node).findLast(holds))
    path.push(node)
  return path
}
