import { binary, builtin } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { type Expression, NO_SOURCE } from '../../ir/expression.js'
import type { Block } from '../../ir/statement.js'
import { Variable, VariableKind } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { U32, VOID } from '../../ir/types.js'

/** `subgroup_id` and `num_subgroups`, which HLSL has no semantics for. */
export interface SubgroupNumbers {
  readonly id: Expression
  readonly count: Expression
  /** What must run first, in every invocation. */
  readonly prologue: Block
  readonly globals: readonly Variable[]
}

export const laneCount = (): Expression => build.native(U32, 'WaveGetLaneCount()')

/** In a workgroup of one row, invocations fill subgroups in order. */
export function numbersInRow(width: number, invocation: Expression): SubgroupNumbers {
  return {
    id: binary(invocation, '/', laneCount()),
    count: binary(binary(build.u32(width - 1), '+', laneCount()), '/', laneCount()),
    prologue: [],
    globals: [],
  }
}

/** In any other the driver may group them as it likes, so each subgroup draws a number. */
export function numbersByTicket(): SubgroupNumbers {
  const counter = new Variable(VariableKind.Var, 'subgroup_counter', NO_SOURCE, U32, { space: 'workgroup' })
  const ticket = new Variable(VariableKind.Var, 'ticket', NO_SOURCE, U32)
  const barrier = build.evaluate(builtin('workgroupBarrier', []))
  const draw = build.native(
    VOID,
    'InterlockedAdd($0, 1u, $1)',
    [build.use(counter), build.use(ticket)],
    NO_SOURCE,
    Trait.Effect,
  )
  return {
    id: builtin('subgroupBroadcastFirst', [build.read(ticket)]),
    count: build.read(counter),
    prologue: [
      build.assign(build.use(counter), build.u32(0)),
      barrier,
      build.declare(ticket, build.u32(0)),
      build.when(builtin('subgroupElect', []), [build.evaluate(draw)]),
      barrier,
    ],
    globals: [counter],
  }
}
