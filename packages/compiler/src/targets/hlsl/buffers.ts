// Before: `items[i] = x`, in a storage buffer of `f32`
// After:  `items.Store(i * 4u, asuint(x))`

import { bitcast } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { type BuiltinCall, type Expression, ExpressionKind, pointeeOf } from '../../ir/expression.js'
import type { Statement } from '../../ir/statement.js'
import type { Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { componentCount, Holds, Scalar, type ScalarType, type VectorType, VOID, vectorOf } from '../../ir/types.js'
import { addressByOffset, type BufferWriter } from '../../lower/address-by-offset.js'
import { type BufferPlace, offsetIn } from '../../lower/buffer-place.js'
import type { Rewriter } from '../../lower/rewriter.js'
import { uniformWords } from '../../lower/uniform-words.js'
import { isBuffer } from '../shared/host-structs.js'
import { interlocked, interlocked64 } from './atomics.js'
import type { Job, TargetPass } from './job.js'
import { useFeature } from './shader-model.js'

const MAX_CBUFFER_BYTES = 65536

const LOADS = ['$0.Load($1)', '$0.Load2($1)', '$0.Load3($1)', '$0.Load4($1)']
const STORES = ['$0.Store($1, $2)', '$0.Store2($1, $2)', '$0.Store3($1, $2)', '$0.Store4($1, $2)']

/** Storage becomes a `ByteAddressBuffer`, and a uniform an array of `uint4`. */
export const lowerHlslBuffers: TargetPass = (module, job) =>
  addressByOffset(module, (variable) => {
    const { name, at, type, space } = variable
    if (space === 'uniform' && type.size > MAX_CBUFFER_BYTES)
      job.objectTo(at, `the uniform buffer '${name}', of more than 64 KiB`, 'use a storage buffer')
    if (space === 'storage') return new ByteAddressBuffer(variable, job)
    return isBuffer(variable) ? uniformWords(variable) : undefined
  })

/** `Load<T>` is DXC's alone, so only f16, which needs DXC anyway, uses it. */
class ByteAddressBuffer implements BufferWriter {
  constructor(
    readonly view: Variable,
    private readonly job: Job,
  ) {}

  unit(): number {
    return 1
  }

  load(place: BufferPlace, type: ScalarType | VectorType): Expression {
    const args = [build.use(this.view, place.at), offsetIn(place, 1)]
    if (type.scalar === Scalar.F16) return build.native(type, '$0.Load<$T>($1)', args, place.at, Trait.Read)
    const words = vectorOf(Scalar.U32, type.count)
    return bitcast(type, build.native(words, LOADS[type.count - 1], args, place.at, Trait.Read))
  }

  store(place: BufferPlace, value: Expression): Statement {
    const isHalf = value.type.scalar === Scalar.F16
    const args = [build.use(this.view, place.at), offsetIn(place, 1), isHalf ? value : asWords(value)]
    const template = isHalf ? '$0.Store<$T>($1, $2)' : STORES[componentCount(value.type) - 1]
    return build.evaluate(build.native(isHalf ? value.type : VOID, template, args, place.at, Trait.Effect))
  }

  atomic(call: BuiltinCall, place: BufferPlace, operands: readonly Expression[], rewriter: Rewriter): Expression {
    const target = [build.use(this.view), offsetIn(place, 1)]
    if ((pointeeOf(call.args[0]).holds & Holds.WideAtomic) === 0) return interlocked(call, target, operands, rewriter)
    useFeature(this.job, '64-bit atomics', call.at)
    return interlocked64(call, target, rewriter.pin(operands[0]))
  }

  measure(size: Expression): Statement {
    return build.evaluate(build.native(VOID, '$0.GetDimensions($1)', [build.use(this.view), size]))
  }
}

/** A float constant keeps its digits, where folding the cast would leave only its bits. */
function asWords(value: Expression): Expression {
  const words = vectorOf(Scalar.U32, componentCount(value.type))
  return value.kind === ExpressionKind.Constant && value.type.scalar === Scalar.F32
    ? build.native(words, 'asuint($0)', [value], value.at)
    : bitcast(words, value)
}
