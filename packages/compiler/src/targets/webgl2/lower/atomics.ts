// Before: `atomicStore(&flags[i], 1u); atomicSub(&counts[i], n);`
// After:  `flags[i] = 1u; counts_sums[i] = 0 - n;`, where blending adds up all that is stored in `counts_sums`

import { binary } from '../../../builtins/make.js'
import * as build from '../../../ir/build.js'
import { among, isAtomic } from '../../../ir/builtin-names.js'
import {
  type BuiltinCall,
  baseOf,
  type Expression,
  ExpressionKind,
  makeExpression,
  rootOf,
  withArgs,
} from '../../../ir/expression.js'
import { type Module, withFunctions } from '../../../ir/module.js'
import { StatementKind } from '../../../ir/statement.js'
import type { Variable } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { Holds, referenceTo, scalarType } from '../../../ir/types.js'
import { rewrite } from '../../../lower/rewriter.js'
import type { Job } from '../../glsl/job.js'
import { objectTo } from '../refusals.js'

const isStore = among(['atomicStore', 'atomicExchange'])
const isSum = among(['atomicAdd', 'atomicSub'])

const isAtomicCall = (node: Expression): node is BuiltinCall =>
  node.kind === ExpressionKind.Builtin && isAtomic(node.detail.name)

/** Gives the buffers that stand for sums too. Atomics are relaxed, so a plain load or store is one of their outcomes. */
export function lowerAtomics(module: Module, job: Job): [Module, ReadonlySet<Variable>] {
  const sums = new Map<Variable, Variable>()
  const plain = new Map<Variable, BuiltinCall>()
  const sumsOf = (buffer: Variable): Variable => {
    const twin = sums.get(buffer) ?? buffer.retyped(buffer.type)
    sums.set(buffer, twin)
    return twin
  }
  const plainWord = (call: BuiltinCall): Expression => {
    plain.set(rootOf(call.args[0]), call)
    return wordAt(call, rootOf(call.args[0]))
  }

  const { functions } = rewrite(module, {
    traits: Trait.Effect,
    leave(node) {
      if (!isAtomicCall(node)) return node
      if (node.detail.name === 'atomicLoad' && isInStorage(node)) return build.load(plainWord(node))
      objectTo(job, node.at, `the result of ${node.detail.name}`, 'give each invocation a place of its own')
      return build.zero(node.type)
    },
    kind: StatementKind.Evaluate,
    statement(node, rewriter) {
      const [call] = node.args
      if (!isAtomicCall(call)) return rewriter.descend(node)
      const { name } = call.detail
      const [pointer, value] = call.args
      if (!isInStorage(call)) objectTo(job, call.at, 'an atomic in workgroup memory', 'keep it in a storage buffer')
      else if (isStore(name)) rewriter.emit(build.assign(plainWord(call), value, call.at))
      else if (isSum(name)) {
        const amount = name === 'atomicAdd' ? value : binary(build.zero(value.type), '-', value)
        rewriter.emit(build.assign(wordAt(call, sumsOf(rootOf(pointer))), amount, call.at))
      } else if (name !== 'atomicLoad')
        objectTo(job, call.at, name, 'of the atomics that combine values, use only atomicAdd and atomicSub')
    },
  })
  for (const [buffer, { at, detail }] of plain)
    if (sums.has(buffer))
      objectTo(job, at, `${detail.name} on '${buffer.name}', which the kernel also adds to`, 'split the kernel in two')
  // What is left of an atomic in workgroup memory is its declaration.
  const globals = module.globals.filter(({ space, type }) => space !== 'workgroup' || !(type.holds & Holds.Atomic))
  return [withFunctions(module, functions, [...globals, ...sums.values()]), new Set(sums.values())]
}

const isInStorage = ({ args: [pointer] }: BuiltinCall): boolean => rootOf(pointer).space === 'storage'

/** The atomic as a plain integer, at the same place in `buffer`. */
function wordAt({ args: [pointer] }: BuiltinCall, buffer: Variable): Expression {
  const rerooted = (path: Expression): Expression =>
    path.kind === ExpressionKind.Variable
      ? build.use(buffer, path.at)
      : withArgs(path, [rerooted(baseOf(path)), ...path.args.slice(1)])
  const atomic = build.deref(pointer)
  const { kind, detail, args, at } = rerooted(atomic)
  const type = referenceTo('storage', scalarType(atomic.type.element.scalar), 'read_write')
  return makeExpression<ExpressionKind>(kind, type, detail, args, at)
}
