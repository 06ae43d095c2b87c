// Prunes a program's tree for as long as it keeps a property.
import type { Code, Part } from './code.js'

const isCode = (part: Part): part is Code => typeof part === 'object'

/** The nearest nodes below that pass the test. */
const below = (node: Code, test: (node: Code) => boolean): Code[] =>
  node.parts.filter(isCode).flatMap((child) => (test(child) ? [child] : below(child, test)))

const isStatement = ({ isOptional }: Code) => isOptional === true

function simplerThan(node: Code): Part[][] {
  if (node.isOptional) {
    const nested = below(node, isStatement)
    return [[], ...nested.map(({ parts }) => parts), ...(nested.length > 1 ? [nested] : [])]
  }
  if (!node.type || !node.parts.some(isCode)) return []
  const { name, kind } = node.type
  const constants = kind === 'scalar' || kind === 'vector' ? [`${name}()`, `${name}(1)`] : [`${name}()`]
  const operands = below(node, ({ type }) => type?.name === name)
  return [...constants.map((text) => [text]), ...operands.map(({ parts }) => parts)]
}

/** Changes the tree in place. Statements go first and from the end, so that uses go before their declarations. */
export async function shrink(tree: Code, stillHolds: () => Promise<boolean>): Promise<void> {
  async function simplify(node: Code): Promise<boolean> {
    const before = node.parts
    for (const parts of before.length > 0 ? simplerThan(node) : []) {
      node.parts = parts
      if (await stillHolds()) return true
    }
    node.parts = before
    return false
  }

  async function sweep(node: Code, isTried: (node: Code) => boolean): Promise<boolean> {
    let changed = false
    while (isTried(node) && (await simplify(node))) changed = true
    for (const child of node.parts.filter(isCode).reverse()) if (await sweep(child, isTried)) changed = true
    return changed
  }

  let changed = true
  while (changed) changed = (await sweep(tree, isStatement)) || (await sweep(tree, ({ type }) => type !== undefined))
}
