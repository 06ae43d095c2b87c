import { type Expression, ExpressionKind } from '../../ir/expression.js'
import type { Module } from '../../ir/module.js'
import { type Block, StatementKind } from '../../ir/statement.js'
import type { Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { type Type, TypeKind } from '../../ir/types.js'

/** `at` is that of the declaration or statement, and negative in generated code. `variable` is what it declares. */
export type TypeVisitor = (type: Type, at: number, variable?: Variable) => void

/**
 * Visits the types that a printer will spell, in its order: those of declarations, and of values that are made
 * in place. Of the latter it skips the numeric ones, which are many, unless `withNumeric` is set.
 */
export function forEachSpeltType(module: Module, withNumeric: boolean, visit: TypeVisitor): void {
  let at = 0
  const visitExpression = (node: Expression): void => {
    if (!withNumeric && !(node.traits & Trait.Aggregate)) return
    if (makesValue(node)) visit(node.type, at)
    for (const operand of node.args) visitExpression(operand)
  }
  const visitBlock = (block: Block): void => {
    for (const node of block) {
      if (node.at >= 0) at = node.at
      if (node.kind === StatementKind.Declare) visit(node.detail.type, at, node.detail)
      for (const operand of node.args) visitExpression(operand)
      for (const inner of node.blocks) visitBlock(inner)
    }
  }

  for (const struct of module.structs) visit(struct, 0)
  for (const global of module.globals) visit(global.type, global.at, global)
  for (const { callee, result, parameters, body } of module.functions) {
    at = callee.at
    visit(result, at)
    for (const { type } of parameters) visit(type.kind === TypeKind.Pointer ? type.element : type, at)
    visitBlock(body)
  }
}

const makesValue = ({ kind }: Expression): boolean =>
  kind === ExpressionKind.Constant ||
  kind === ExpressionKind.Construct ||
  kind === ExpressionKind.Convert ||
  kind === ExpressionKind.Builtin ||
  kind === ExpressionKind.Native
