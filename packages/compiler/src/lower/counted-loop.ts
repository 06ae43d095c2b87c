import { binary } from '../builtins/make.js'
import * as build from '../ir/build.js'
import { type Expression, ExpressionKind, NO_SOURCE } from '../ir/expression.js'
import type { Block, Statement } from '../ir/statement.js'
import { Variable, VariableKind } from '../ir/symbols.js'
import { U32 } from '../ir/types.js'

/** `for (var i = first; i < count; i += step) { body(i) }` */
export function countedLoop(
  count: number | Expression,
  body: (index: Expression) => Block,
  first: Expression = build.u32(0),
  step: Expression = build.u32(1),
): Statement {
  // FXC takes exponential time over nested loops of one lap.
  if (count === 1 && first.kind === ExpressionKind.Constant) return build.block(body(first))
  const counter = new Variable(VariableKind.Var, 'i', NO_SOURCE, U32)
  const index = build.read(counter)
  const advance = build.assign(build.use(counter), binary(index, '+', step))
  return build.block([
    build.declare(counter, first),
    build.loop(binary(index, '<', typeof count === 'number' ? build.u32(count) : count), body(index), [advance]),
  ])
}
