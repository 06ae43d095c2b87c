import { bitcast } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { type Expression, Op } from '../../ir/expression.js'
import type { Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { Holds, Scalar, type Type, TypeKind, U32, VOID, vectorOf } from '../../ir/types.js'
import { addressByOffset, type BufferWriter } from '../../lower/address-by-offset.js'
import { offsetIn } from '../../lower/buffer-place.js'
import { uniformWords } from '../../lower/uniform-words.js'
import type { AddedPurpose, Job, TargetPass } from '../shared/backend.js'
import { isBuffer } from '../shared/host-structs.js'
import { bindSource } from '../shared/resources.js'
import { interlocked } from './atomics.js'

const MAX_CBUFFER_BYTES = 65536

/** The `b` register of each added constant buffer. */
const ADDED_REGISTERS: Partial<Record<AddedPurpose, number>> = {
  immediates: 0,
  'first-vertex-and-instance': 1,
  'workgroup-count': 2,
}

/** Added buffers take the space after the last group, which no binding of the source can clash with. */
export function bindAdded(job: Job, variable: Variable, purpose: AddedPurpose): void {
  const slot = ADDED_REGISTERS[purpose]
  const space = job.source.globals.reduce((last, { group }) => Math.max(last, group), -1) + 1
  job.decorations.set(variable, `register(b${slot}, space${space})`)
  job.resources.set(variable, { origin: 'added', purpose, slot, space })
}

function registerClass({ space, access, type }: Variable): string {
  if (space === 'uniform') return 'b'
  return type.kind === TypeKind.Sampler ? 's' : (type.texture?.access ?? access) === 'read' ? 't' : 'u'
}

/** Storage becomes a `ByteAddressBuffer`, and a uniform an array of `uint4`; then each resource gets its register. */
export const lowerHlslBuffers: TargetPass = (module, job) => {
  const lowered = addressByOffset(module, (variable) => {
    const { name, at, type, space } = variable
    if (type.holds & Holds.WideAtomic) job.refuse(at, `the 64-bit atomics in '${name}'`, 'use atomic<u32>')
    if (space === 'uniform' && type.size > MAX_CBUFFER_BYTES)
      job.refuse(at, `the uniform buffer '${name}', of more than 64 KiB`, 'use a storage buffer')
    return space === 'storage' ? byteAddressBuffer(variable) : isBuffer(variable) ? uniformWords(variable) : undefined
  })
  for (const variable of lowered.globals) {
    if (variable.space === 'immediate') bindAdded(job, variable, 'immediates')
    if (!variable.isResource) continue
    job.decorations.set(variable, `register(${registerClass(variable)}${variable.index}, space${variable.group})`)
    bindSource(job, variable, { slot: variable.index, space: variable.group })
  }
  return lowered
}

/** `Load<T>` is DXC's alone, so only f16, which needs DXC anyway, uses it. */
function byteAddressBuffer(view: Variable): BufferWriter {
  const buffer = build.use(view)
  const wordsOf = ({ count }: Type): Type => vectorOf(Scalar.U32, count)
  const width = ({ count }: Type): string => (count > 1 ? String(count) : '')
  return {
    view,
    unit: () => 1,
    load(place, type) {
      const args = [build.use(view, place.at), offsetIn(place, 1)]
      if (type.scalar === Scalar.F16) return build.native(type, '$0.Load<$T>($1)', args, place.at, Trait.Read)
      return bitcast(type, build.native(wordsOf(type), `$0.Load${width(type)}($1)`, args, place.at, Trait.Read))
    },
    store(place, value) {
      const isHalf = value.type.scalar === Scalar.F16
      const args = [build.use(view, place.at), offsetIn(place, 1), isHalf ? value : asWords(value)]
      return build.evaluate(
        build.native(
          isHalf ? value.type : VOID,
          `$0.Store${isHalf ? '<$T>' : width(value.type)}($1, $2)`,
          args,
          place.at,
          Trait.Effect,
        ),
      )
    },
    atomic: (call, place, operands, rewriter) => interlocked(call, [buffer, offsetIn(place, 1)], operands, rewriter),
    byteLength(rewriter) {
      const size = rewriter.variable(`${view.name}_size`, U32, null)
      rewriter.emit(build.evaluate(build.native(VOID, '$0.GetDimensions($1)', [buffer, size])))
      return build.load(size)
    },
  }
}

/** A float constant keeps its digits, where folding the cast would leave only its bits. */
function asWords(value: Expression): Expression {
  const words = vectorOf(Scalar.U32, value.type.count)
  return value.op === Op.Constant && value.type.scalar === Scalar.F32
    ? build.native(words, 'asuint($0)', [value], value.at)
    : bitcast(words, value)
}
