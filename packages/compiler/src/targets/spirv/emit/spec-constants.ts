// Kept overrides, and the sizes that follow from them, as specialization constants.

import { required, unreachable } from '../../../invariant.js'
import { constantValue, type Expression, ExpressionKind } from '../../../ir/expression.js'
import { type EntryFunc, hasFixedSize, workgroupSizeOf } from '../../../ir/module.js'
import type { Variable } from '../../../ir/symbols.js'
import { Scalar, vectorOf } from '../../../ir/types.js'
import { zeroValue } from '../../../ir/values.js'
import { BuiltIn, Decoration, ExecutionMode, Opcode } from '../binary/grammar.js'
import type { Id } from '../binary/section.js'
import { sizesWorkgroupsById } from '../overrides.js'
import type { Context } from './context.js'
import { opcodeOf } from './operators.js'

export function declareSpecConstant(context: Context, variable: Variable): void {
  const { type, initializer, name } = variable
  const host = context.job.hostConstants.get(variable)
  const id = host
    ? context.constants.specializable(type, initializer ? constantValue(initializer) : zeroValue(type))
    : operand(context, required(initializer))
  if (host) context.module.decorate(id, Decoration.SpecId, host.slot)
  context.values.set(variable, id)
  context.debug?.name(id, host?.outputName ?? name)
}

/** Takes what a `SizeBuilder` makes. */
function operand(context: Context, node: Expression): Id {
  const { module, types, constants, values } = context
  const operation = (opcode: Opcode, operands: readonly Id[]): Id =>
    module.declare(Opcode.SpecConstantOp, types.of(node.type), [opcode, ...operands])
  const args = node.args.map((arg) => operand(context, arg))
  switch (node.kind) {
    case ExpressionKind.Constant:
      return constants.of(node.type, node.detail)
    case ExpressionKind.Variable:
      return required(values.get(node.detail))
    case ExpressionKind.Unary:
      return operation(node.detail === '!' ? Opcode.LogicalNot : Opcode.Not, args)
    case ExpressionKind.Binary:
      return operation(opcodeOf(node.detail, node.args[0].type.scalar), args)
    case ExpressionKind.Convert:
      // Only a kernel may use `OpBitcast` here. A sum may have either signedness.
      return operation(Opcode.IAdd, [args[0], constants.u32(0)])
    case ExpressionKind.Builtin:
      return operation(Opcode.Select, args.reverse())
    default:
      return unreachable('a size holds what no specialization constant can')
  }
}

export function declareWorkgroupSize(context: Context, id: Id, func: EntryFunc): void {
  const { module, types, constants, job } = context
  const { executionModes } = module
  if (hasFixedSize(func))
    return executionModes.add(Opcode.ExecutionMode, [id, ExecutionMode.LocalSize, ...workgroupSizeOf(func)])

  const sizes = func.entry.workgroupSize.map((size) =>
    size.kind === ExpressionKind.Constant ? constants.u32(Number(size.detail)) : operand(context, size),
  )
  if (sizesWorkgroupsById(job))
    return executionModes.add(Opcode.ExecutionModeId, [id, ExecutionMode.LocalSizeId, ...sizes])
  // The built-in takes the place of this, for every entry point.
  executionModes.add(Opcode.ExecutionMode, [id, ExecutionMode.LocalSize, 1, 1, 1])
  if (func.callee !== job.entryPoints.find(({ entry }) => entry.stage === 'compute')?.callee) return
  const whole = module.declare(Opcode.SpecConstantComposite, types.of(vectorOf(Scalar.U32, 3)), sizes)
  module.decorate(whole, Decoration.BuiltIn, BuiltIn.WorkgroupSize)
}
