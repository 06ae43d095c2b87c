// Before: `@fragment fn main(input: In) -> Out { ... return result; }`
// After:  a body that builds `input` from the target's inputs, and writes each member of `result` to its outputs

import { outputsOf, type Port, portsOf } from '../analysis/ports.js'
import { fold } from '../builtins/fold.js'
import { binary, cast } from '../builtins/make.js'
import { required } from '../invariant.js'
import type { Budget } from '../ir/budget.js'
import * as build from '../ir/build.js'
import { type Expression, ExpressionKind, NO_SOURCE } from '../ir/expression.js'
import type { EntryFunc } from '../ir/module.js'
import { type Block, type Return, type Statement, StatementKind } from '../ir/statement.js'
import type { BuiltinValue } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { F32, Scalar, TypeKind, vectorOf } from '../ir/types.js'
import { Rewriter, type Rules } from './rewriter.js'

/** An output that WGSL lacks: its points are always one pixel wide. */
export const POINT_SIZE: Port = { name: 'point_size', type: F32, slot: { builtin: 'point_size' }, at: NO_SOURCE }

/** Where one entry point's inputs come from and its outputs go, on a target. */
export interface StageInterface {
  read(port: Port): Expression
  write(port: Port, index: number, value: Expression, rewriter: Rewriter): void
  /** What ends the function once the outputs are written. */
  finish(at: number): Statement
}

/** The entry point's body, with its parameters read from the target's inputs and its result written to the outputs. */
export function flattenStageIo(func: EntryFunc, budget: Budget, io: StageInterface): Block {
  const prologue: Statement[] = []
  for (const parameter of func.parameters) {
    const values: Expression[] = []
    for (const port of portsOf(parameter)) values.push(readLinearIndex(port, func, io) ?? io.read(port))
    const value = parameter.type.kind === TypeKind.Struct ? build.construct(parameter.type, values) : values[0]
    // A target may keep a parameter as its own.
    if (value.kind !== ExpressionKind.Variable || value.detail !== parameter)
      prologue.push(build.declare(parameter, value, parameter.at))
  }

  const body = new Rewriter(new Returns(outputsOf(func), budget, io)).block(func.body)
  return prologue.length > 0 ? prologue.concat(body) : body
}

class Returns implements Rules<StatementKind.Return> {
  readonly traits: Trait
  readonly kind = StatementKind.Return

  constructor(
    private readonly outputs: readonly Port[],
    private readonly budget: Budget,
    private readonly io: StageInterface,
  ) {
    this.traits = outputs.length > 0 ? Trait.Return : Trait.None
  }

  statement(node: Return, rewriter: Rewriter): void {
    const { outputs, io } = this
    const result = required(node.args[0])
    this.budget.spend(outputs.length, node.at)
    const values =
      result.type.kind !== TypeKind.Struct
        ? [result]
        : result.kind === ExpressionKind.Construct
          ? result.args
          : build.parts(isLocal(result) ? result : rewriter.pin(result, 'result'))
    for (const [i, port] of outputs.entries()) io.write(port, i, values[i], rewriter)
    rewriter.emit(io.finish(node.at))
  }
}

const isLocal = (value: Expression): boolean =>
  value.kind === ExpressionKind.Load && value.args[0].kind === ExpressionKind.Variable

/** No target has the linear indices, so they are worked out from the three-dimensional ones. */
function readLinearIndex(port: Port, func: EntryFunc, io: StageInterface): Expression | undefined {
  const isGlobal = port.slot.builtin === 'global_invocation_index'
  if (!isGlobal && port.slot.builtin !== 'workgroup_index') return undefined
  const type = vectorOf(Scalar.U32, 3)
  const read = (builtin: BuiltinValue): Expression => io.read({ name: builtin, type, slot: { builtin }, at: port.at })
  const groups = read('num_workgroups')
  const [x, y, z] = build.parts(read(isGlobal ? 'global_invocation_id' : 'workgroup_id'))
  const sizes = func.entry.workgroupSize.map((size) => cast(Scalar.U32, size))
  const [width, height] = build.parts(isGlobal ? binary(groups, '*', fold(build.construct(type, sizes))) : groups)
  return binary(x, '+', binary(width, '*', binary(y, '+', binary(height, '*', z))))
}
