// For rewriting a tree without writing to it. Each function gives the node itself if these are its parts, and else a
// copy that has them, in the same place in the source.
import {
  Assignment,
  type Attribute,
  type Block,
  type Expression,
  type Field,
  type FunctionDeclaration,
  type Identifier,
  type If,
  type Loop,
  type Statement,
  ValueDeclaration,
} from './ast.js'
import type { Token } from './tokens.js'

/** Like `map`, but gives the list itself if no item changes. */
export function updateList<Item>(items: readonly Item[], change: (item: Item, index: number) => Item): readonly Item[] {
  let copy: Item[] | undefined
  for (let i = 0; i < items.length; i++) {
    const item = change(items[i], i)
    if (item !== items[i]) (copy ??= items.slice())[i] = item
  }
  return copy ?? items
}

export function updateAttribute(node: Attribute, args: readonly Expression[]): Attribute {
  const { kind, start, end, name, bit, words } = node
  return args === node.args ? node : { kind, start, end, name, bit, args, words }
}

export function updateField(node: Field, attributes: readonly Attribute[], type: Identifier): Field {
  const { kind, start, end, name, at } = node
  return attributes === node.attributes && type === node.type ? node : { kind, start, end, attributes, name, at, type }
}

export function updateValue(
  node: ValueDeclaration,
  type: Identifier | null,
  initializer: Expression | null,
  template: readonly Expression[] | null = node.template,
  attributes: readonly Attribute[] = node.attributes,
): ValueDeclaration {
  const isSame = type === node.type && initializer === node.initializer
  if (isSame && template === node.template && attributes === node.attributes) return node
  const { kind, start, end, name, at } = node
  return new ValueDeclaration(kind, start, end, attributes, name, at, template, type, initializer)
}

export function updateFunction(
  node: FunctionDeclaration,
  body: Block,
  attributes: readonly Attribute[] = node.attributes,
  parameters: readonly Field[] = node.parameters,
  resultAttributes: readonly Attribute[] = node.resultAttributes,
  result: Identifier | null = node.result,
): FunctionDeclaration {
  const isSame = body === node.body && attributes === node.attributes && parameters === node.parameters
  if (isSame && resultAttributes === node.resultAttributes && result === node.result) return node
  const { kind, start, end, name, at } = node
  return { kind, start, end, attributes, name, at, parameters, resultAttributes, result, body }
}

export function updateBlock(node: Block, statements: readonly Statement[], continuing: Block | null): Block {
  if (statements === node.statements && continuing === node.continuing) return node
  const { kind, start, end, attributes, at } = node
  return { kind, start, end, attributes, at, statements, continuing }
}

export function updateAssignment(
  node: Assignment,
  target: Expression | null,
  operator: Token,
  value: Expression | null,
): Assignment {
  if (target === node.target && operator === node.operator && value === node.value) return node
  return new Assignment(node.start, node.end, target, operator, node.operatorAt, value)
}

export function updateIf(node: If, condition: Expression, body: Block, otherwise: If | Block | null): If {
  if (condition === node.condition && body === node.body && otherwise === node.otherwise) return node
  const { kind, start, end, attributes, at } = node
  return { kind, start, end, attributes, at, condition, body, otherwise }
}

export function updateLoop(
  node: Loop,
  initializer: Statement | null,
  condition: Expression | null,
  update: Statement | null,
  body: Block,
): Loop {
  const isSame = initializer === node.initializer && condition === node.condition && update === node.update
  if (isSame && body === node.body) return node
  const { kind, start, end, attributes, at } = node
  return { kind, start, end, attributes, at, initializer, condition, update, body }
}
