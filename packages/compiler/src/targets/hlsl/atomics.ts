import { binary } from '../../builtins/make.js'
import { unreachable } from '../../invariant.js'
import * as build from '../../ir/build.js'
import { type AtomicName, isAtomic } from '../../ir/builtin-names.js'
import { type BuiltinCall, type Expression, pointeeOf } from '../../ir/expression.js'
import { Trait } from '../../ir/traits.js'
import { scalarType, VOID } from '../../ir/types.js'
import type { Rewriter } from '../../lower/rewriter.js'
import { nativeCall } from '../../lower/sampling.js'

// biome-ignore format: a row for each family
/** What follows `Interlocked` in each function's name. */
const VERBS: Readonly<Record<AtomicName, string>> = {
  atomicLoad: 'Or', atomicStore: 'Exchange', atomicExchange: 'Exchange', atomicCompareExchangeWeak: 'CompareExchange',
  atomicAdd: 'Add', atomicSub: 'Add', atomicMin: 'Min', atomicMax: 'Max', atomicAnd: 'And', atomicOr: 'Or', atomicXor: 'Xor',
  atomicStoreMin: 'Min64', atomicStoreMax: 'Max64',
}

const verbOf = ({ detail: { name } }: BuiltinCall): string =>
  isAtomic(name) ? VERBS[name] : unreachable(`'${name}' is not atomic`)

/**
 * An `Interlocked` call, which answers through its last argument. `target` is the workgroup memory,
 * or a buffer and an offset, in which case the function is a method.
 */
export function interlocked(
  call: BuiltinCall,
  target: readonly Expression[],
  operands: readonly Expression[],
  rewriter: Rewriter,
): Expression {
  const { name } = call.detail
  const type = scalarType(pointeeOf(call.args[0]).scalar)
  const verb = verbOf(call)
  let values = operands
  if (name === 'atomicLoad') values = [build.zero(type)]
  else if (name === 'atomicSub') values = [binary(build.zero(type), '-', operands[0])]
  else if (verb === 'CompareExchange') values = [rewriter.pin(operands[0], 'expected'), operands[1]]
  // A bare literal has no sign, and the sign picks the comparison.
  if (verb === 'Min' || verb === 'Max') values = [build.native(type, '$T($0)', values)]

  const original = rewriter.variable('original', type, null)
  rewriter.emit(
    build.evaluate(
      nativeCall(call, `${target.length > 1 ? '$0.' : ''}Interlocked${verb}`, [...target, ...values, original], VOID),
    ),
  )
  const found = build.load(original)
  return verb === 'CompareExchange'
    ? build.construct(call.type, [found, binary(found, '==', values[0])], call.at)
    : found
}

/** `atomicStoreMin` or `atomicStoreMax`, on a buffer and an offset. The first component is the low word. */
export function interlocked64(call: BuiltinCall, target: readonly Expression[], words: Expression): Expression {
  const template = `$0.Interlocked${verbOf(call)}($1, (uint64_t($2.y) << 32) | $2.x)`
  return build.native(VOID, template, [...target, words], call.at, Trait.Effect)
}
