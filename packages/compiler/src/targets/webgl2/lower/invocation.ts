// Before: `@compute fn step(@builtin(local_invocation_index) i: u32)`
// After:  `fn step(global_id: vec3u, workgroup_id: vec3u, local_id: vec3u)`, which starts by working `i` out

import type { Port } from '../../../analysis/ports.js'
import { fold } from '../../../builtins/fold.js'
import { binary, cast } from '../../../builtins/make.js'
import { required, unreachable } from '../../../invariant.js'
import * as build from '../../../ir/build.js'
import { type Expression, NO_SOURCE } from '../../../ir/expression.js'
import { type EntryFunc, type Func, makeFunc } from '../../../ir/module.js'
import { type Block, type Statement, StatementKind } from '../../../ir/statement.js'
import { makeCallee, Variable, VariableKind } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { Scalar, VOID } from '../../../ir/types.js'
import { flattenStageIo } from '../../../lower/stage-io.js'
import { requireFeature } from '../../glsl/features.js'
import { WORKGROUPS } from '../names.js'
import { type Additions, UVEC3 } from './code.js'

/** The sizes of a dispatch, each with three components. */
export interface Extent {
  readonly workgroups: Expression
  readonly workgroupSize: Expression
}

export const extentOf = ({ entry }: EntryFunc, added: Additions): Extent => ({
  workgroups: added.uniform(WORKGROUPS, UVEC3),
  workgroupSize: fold(
    build.construct(
      UVEC3,
      entry.workgroupSize.map((size) => cast(Scalar.U32, size)),
    ),
  ),
})

/** The kernel as a plain function, which runs one invocation. */
export function asInvocation(kernel: EntryFunc, added: Additions): Func {
  const { job } = added
  const parameters = ['global_id', 'workgroup_id', 'local_id'].map(
    (name) => new Variable(VariableKind.Parameter, name, NO_SOURCE, UVEC3),
  )
  const [global, workgroup, local] = parameters.map((parameter) => build.use(parameter))
  const { workgroups, workgroupSize } = extentOf(kernel, added)

  const read = ({ slot, type, at }: Port): Expression => {
    switch (slot.builtin) {
      case 'global_invocation_id':
        return global
      case 'workgroup_id':
        return workgroup
      case 'local_invocation_id':
        return local
      case 'num_workgroups':
        return workgroups
      case 'local_invocation_index':
        return build
          .parts(local)
          .reduceRight((outer, side, i) => binary(side, '+', binary(build.part(workgroupSize, i), '*', outer)))
      default:
        requireFeature(job, 'subgroups', at)
        return build.zero(type)
    }
  }
  const noOutputs = (): never => unreachable('a kernel has outputs')
  const body = flattenStageIo(kernel, job.outputWrites, { read, write: noOutputs, finish: noOutputs })
  // `main` would clash with GLSL's.
  const { name, at } = kernel.callee
  return makeFunc(makeCallee(name === 'main' ? 'kernel' : name, at, parameters, VOID, Trait.Effect), body)
}

/** Each nests the rest one level deeper. */
const MOST_GUARDS = 3

/** Turns `if c { return; } rest` into `if !c { rest }`. A driver that inlines an early return must track it in a flag. */
export function nestedInGuards(body: Block, guardsLeft = MOST_GUARDS): Block {
  const position = guardsLeft > 0 ? body.findIndex(isGuard) : -1
  if (position < 0) return body
  const [condition] = body[position].args
  const rest = nestedInGuards(body.slice(position + 1), guardsLeft - 1)
  return [...body.slice(0, position), build.when(build.not(required(condition)), rest, build.NONE, body[position].at)]
}

const isGuard = (node: Statement): boolean =>
  node.kind === StatementKind.If &&
  node.blocks[0][0]?.kind === StatementKind.Return &&
  node.blocks[1].length === 0 &&
  !(node.traits & Trait.Effect)
