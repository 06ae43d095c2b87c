// Before: `*bufferView<f32>(&bytes, 8)`
// After:  `bitcast<f32>(bytes[2])`, where `bytes` is now an `array<u32>`

import { binary, bitcast, builtin, cast } from '../builtins/make.js'
import { trailingArray } from '../builtins/memory.js'
import { required } from '../invariant.js'
import * as build from '../ir/build.js'
import type { AtomicName } from '../ir/builtin-names.js'
import { baseOf, type Expression, ExpressionKind, NO_SOURCE, pointeeOf, rootOf } from '../ir/expression.js'
import type { Module } from '../ir/module.js'
import { type Block, type Statement, StatementKind } from '../ir/statement.js'
import { Variable, VariableKind } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { arrayOf, atomicOf, F32, Holds, isRuntimeSized, Scalar, TypeKind, U32, vectorOf } from '../ir/types.js'
import { addressByOffset, type BufferWriter } from './address-by-offset.js'
import { advanced, type BufferPlace, offsetIn, viewStart } from './buffer-place.js'
import { rewrite } from './rewriter.js'
import { expandUniformLoads } from './uniform-loads.js'

const WORD = 4

/**
 * Makes each untyped buffer an array of words, which every target has. An access outside a view may land anywhere in
 * its buffer, so clamping the index of the word, later, is all that safety needs.
 */
export function lowerBufferViews(source: Module): Module {
  const buffers = source.globals.filter(({ type }) => type.kind === TypeKind.Buffer)
  if (buffers.length === 0) return source
  const module = expandUniformLoads(source)
  const halved = new Set<Variable>()
  for (const { body } of module.functions) findHalfStores(body, halved)
  const words = new Map(buffers.map((buffer) => [buffer, wordsOf(buffer, halved.has(buffer))]))

  /** In bytes. Passing it as a pointer to a smaller buffer has shortened it. */
  const byteLength = (pointer: Expression): Expression => {
    const buffer = pointeeOf(pointer)
    if (!isRuntimeSized(buffer)) return build.u32(buffer.size)
    if (pointer.kind !== ExpressionKind.Variable) return byteLength(baseOf(pointer))
    const array = build.use(required(words.get(pointer.detail)))
    return binary(builtin('arrayLength', [build.addressOf(array)]), '*', build.u32(WORD))
  }

  const measured = rewrite(module, {
    traits: Trait.Alias,
    leave(node) {
      if (node.kind !== ExpressionKind.Builtin) return node
      if (node.detail.name === 'bufferLength') return byteLength(node.args[0])
      if (node.detail.name !== 'arrayLength' || !words.has(rootOf(node))) return node
      let view = node.args[0]
      while (view.kind !== ExpressionKind.Builtin) view = baseOf(view)
      const [buffer, , size] = view.args
      const { index, stride: align } = viewStart(view)
      const bytes = size
        ? cast(Scalar.U32, size)
        : binary(byteLength(buffer), '-', binary(index, '*', build.u32(align)))
      const { offset, stride } = trailingArray(pointeeOf(view))
      return binary(offset > 0 ? binary(bytes, '-', build.u32(offset)) : bytes, '/', build.u32(stride))
    },
  })
  return addressByOffset(measured, (variable) => words.has(variable) && wordAccess(required(words.get(variable))))
}

function findHalfStores(block: Block, buffers: Set<Variable>): void {
  for (const { kind, args, blocks } of block) {
    if (kind === StatementKind.Assign && args[1].type.holds & Holds.F16) buffers.add(rootOf(args[0]))
    for (const inner of blocks) findHalfStores(inner, buffers)
  }
}

/** Another invocation may own the other half of a word, so a buffer in which an f16 is stored has atomic words. */
function wordsOf(buffer: Variable, isAtomic: boolean): Variable {
  const length = isRuntimeSized(buffer.type) ? 'runtime' : Math.ceil(buffer.type.size / WORD)
  return buffer.retyped(arrayOf(isAtomic ? atomicOf(U32) : U32, length))
}

function wordAccess(view: Variable): Pick<BufferWriter, 'view' | 'unit' | 'load' | 'store'> {
  const isAtomic = (view.type.holds & Holds.Atomic) !== 0
  const word = (place: BufferPlace): Expression => build.index(build.use(view, place.at), offsetIn(place, WORD))
  const atomic = (name: AtomicName, place: BufferPlace, ...operands: Expression[]): Expression =>
    builtin(name, [build.addressOf(word(place)), ...operands])
  const half = (place: BufferPlace): Expression => binary(offsetIn(place, 2), '%', build.u32(2))

  const storeScalar = (place: BufferPlace, value: Expression): Statement[] => {
    if (!isAtomic) return [build.assign(word(place), bitcast(U32, value), place.at)]
    if (value.type.scalar !== Scalar.F16) return [build.evaluate(atomic('atomicStore', place, bitcast(U32, value)))]
    const shift = binary(half(place), '*', build.u32(16))
    const pair = build.construct(vectorOf(Scalar.F32, 2), [cast(Scalar.F32, value), build.zero(F32)])
    return [
      build.evaluate(atomic('atomicAnd', place, binary(build.u32(0xffff0000), '>>', shift))),
      build.evaluate(atomic('atomicOr', place, binary(builtin('pack2x16float', [pair]), '<<', shift))),
    ]
  }

  return {
    view,
    unit: ({ align }) => Math.min(align, WORD),
    load(place, type) {
      const component = vectorOf(type.scalar, 1)
      const lanes = Array.from({ length: type.count }, (_, i) => {
        const at = advanced(place, i * component.size)
        const bits = isAtomic ? atomic('atomicLoad', at) : build.load(word(at))
        if (type.scalar !== Scalar.F16) return bitcast(component, bits)
        return cast(Scalar.F16, build.index(builtin('unpack2x16float', [bits]), half(at)))
      })
      return build.construct(type, lanes, place.at)
    },
    store(place, value) {
      // The first lane's store could change what the offset or the value reads.
      const unit = vectorOf(value.type.scalar, 1).size
      const offset = new Variable(VariableKind.Let, 'offset', NO_SOURCE, U32)
      const stored = new Variable(VariableKind.Let, 'value', NO_SOURCE, value.type)
      const start = { ...place, bytes: 0, terms: [{ index: build.use(offset), stride: unit }] }
      return build.block([
        build.declare(offset, offsetIn(place, unit)),
        build.declare(stored, value, place.at),
        ...build.parts(build.use(stored)).flatMap((lane, i) => storeScalar(advanced(start, i * unit), lane)),
      ])
    },
  }
}
