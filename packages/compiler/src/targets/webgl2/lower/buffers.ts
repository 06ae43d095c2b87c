// Before: `items[i].y`, an `f32` in a storage buffer
// After:  `bitcast<f32>(load_items(i).y)`, where `load_items` fetches four words from an `RGBA32UI` texture

import { binary, bitcast, builtin, cast } from '../../../builtins/make.js'
import { trailingArray } from '../../../builtins/memory.js'
import { unreachable } from '../../../invariant.js'
import * as build from '../../../ir/build.js'
import { type Expression, ExpressionKind, rootOf } from '../../../ir/expression.js'
import type { Module } from '../../../ir/module.js'
import type { Block } from '../../../ir/statement.js'
import type { Callee, Variable } from '../../../ir/symbols.js'
import { textureOf } from '../../../ir/textures.js'
import { Trait } from '../../../ir/traits.js'
import {
  componentCount,
  isIndexable,
  membersOf,
  Scalar,
  scalarType,
  strideOf,
  type Type,
  U32,
  vectorOf,
} from '../../../ir/types.js'
import { forEachOperand, sameExpression } from '../../../ir/walk.js'
import { addressByOffset, type BufferWriter } from '../../../lower/address-by-offset.js'
import { advanced, type BufferPlace, offsetIn, stepsBy } from '../../../lower/buffer-place.js'
import { rewrite } from '../../../lower/rewriter.js'
import { joined } from '../../../lower/sampling.js'
import { sizeName } from '../names.js'
import { type Additions, minus, quotient, TEXEL } from './code.js'
import { fetchTexel, storageTextureOf, texelCountOf } from './storage-textures.js'

/** Of a storage's texture: the least that WebGL2 promises. */
export const WIDTH = 2048
const TEXEL_BYTES = 16
const ALL_LANES = [0, 1, 2, 3]

/** The functions through which a buffer is used, a texel at a time. */
export interface TexelAccess {
  /** Takes the texel's index. */
  load(): Callee
  /** Takes the texel's index, four words, and which of them to write. */
  readonly store?: Callee
}

const textureFor = (buffer: Variable): Variable =>
  buffer.retyped(textureOf('texture_2d', Scalar.U32), { space: 'handle', access: 'read' })

/** The texel as it was before the dispatch. */
export function fetch(buffer: Variable, index: Expression, added: Additions): Expression {
  if (storageTextureOf(buffer)) return fetchTexel(buffer, index, added)
  return fetchAt(buffer, [binary(index, '&', build.u32(WIDTH - 1)), quotient(index, build.u32(WIDTH))])
}

/** The same by its column and row, for a buffer that stands for no texture. */
export const fetchAt = (buffer: Variable, coords: readonly Expression[]): Expression =>
  builtin('textureLoad', [build.use(textureFor(buffer)), joined(Scalar.I32, coords), build.i32(0)])

/** Defines its function once it is asked for. `body` makes the statements that return a texel. */
export function lazyLoad(buffer: Variable, added: Additions, body: (index: Expression) => Block): () => Callee {
  let load: Callee | undefined
  return () => (load ??= added.define(`fetch_${buffer.name}`, { texel: U32 }, TEXEL, body))
}

const readOnly = (buffer: Variable, added: Additions): TexelAccess => ({
  load: lazyLoad(buffer, added, (index) => [build.returns(fetch(buffer, index, added))]),
})

export function lowerBuffers(module: Module, accesses: ReadonlyMap<Variable, TexelAccess>, added: Additions): Module {
  const measured = rewrite(module, {
    traits: Trait.Storage,
    leave(node) {
      if (node.kind !== ExpressionKind.Builtin || node.detail.name !== 'arrayLength') return node
      const buffer = rootOf(node.args[0])
      if (storageTextureOf(buffer)) return texelCountOf(buffer, added)
      const { offset, stride } = trailingArray(buffer.type)
      const bytes = added.uniform(sizeName(added.job, buffer), U32)
      return quotient(minus(bytes, offset), build.u32(stride))
    },
  })
  const loads = new Set<Callee>()
  const lowered = addressByOffset(
    measured,
    (buffer) => buffer.space === 'storage' && byTexel(buffer, accesses.get(buffer) ?? readOnly(buffer, added), loads),
  )
  return shareLoads(lowered, loads)
}

/** Neighbours in one statement, such as the members of a struct, load their texel once. Not every driver would. */
function shareLoads(module: Module, loads: ReadonlySet<Callee>): Module {
  const shared = new Map<Expression, Expression>()
  return rewrite(module, {
    traits: Trait.Call,
    enter: (node) => shared.get(node),
    statement(node, rewriter) {
      let last: Expression | undefined
      const share = (call: Expression): void => {
        if (call.kind !== ExpressionKind.Call || !loads.has(call.detail)) return
        if (!last || !sameExpression(last, call)) return void (last = call)
        const texel = shared.get(last) ?? rewriter.pin(last, 'texel')
        shared.set(last, texel).set(call, texel)
      }
      if (node.blocks.length === 0) for (const arg of node.args) forEachOperand(arg, Trait.Call, share)
      rewriter.descend(node)
      shared.clear()
    },
  })
}

/** Adds the function that it loads with to `loads`. */
function byTexel(buffer: Variable, access: TexelAccess, loads: Set<Callee>): BufferWriter {
  const alignments = alignmentsIn(buffer.type)
  const texelAt = (place: BufferPlace): Expression => {
    loads.add(access.load())
    return build.call(access.load(), [indexOf(place, TEXEL_BYTES)], place.at)
  }

  /** A vector never straddles two texels, so one of two words is a texel's first half or its second. */
  const words = (place: BufferPlace, count: number): Expression => {
    const lane = laneOf(place)
    const from = (first: number): Expression =>
      count === 4 ? texelAt(place) : build.swizzle(texelAt(place), ALL_LANES.slice(first, first + count))
    if (typeof lane.detail === 'number') return from(lane.detail)
    if (count === 1) return build.index(texelAt(place), lane)
    return builtin('select', [from(0), from(2), binary(lane, '==', build.u32(2))])
  }

  const half = (place: BufferPlace): Expression => {
    const pair = builtin('unpack2x16float', [words(place, 1)])
    return cast(Scalar.F16, build.index(pair, binary(indexOf(place, 2), '&', build.u32(1))))
  }

  return {
    view: textureFor(buffer),
    unit: (type) => alignments.get(type) ?? unreachable(`'${buffer.name}' holds no '${type.name}'`),
    load(place, type) {
      if (type.scalar !== Scalar.F16) return bitcast(type, words(place, type.count))
      const { size } = scalarType(type.scalar)
      return build.construct(
        type,
        ALL_LANES.slice(0, type.count).map((i) => half(advanced(place, i * size))),
      )
    },
    store(place, value) {
      // It has been refused.
      if (!access.store || value.type.scalar === Scalar.F16) return build.block([])
      const count = componentCount(value.type)
      const stored = bitcast(vectorOf(Scalar.U32, count), value)
      const repeated = ALL_LANES.map((lane) => lane % count)
      const texel = count % 3 === 1 ? build.construct(TEXEL, [stored]) : build.swizzle(stored, repeated)
      const fromFirst = binary(build.constant(TEXEL, ALL_LANES), '-', laneOf(place))
      const lanes = binary(fromFirst, '<', build.filled(TEXEL, count))
      return build.evaluate(build.call(access.store, [indexOf(place, TEXEL_BYTES), texel, lanes], place.at))
    },
    atomic: () => unreachable('an atomic is left'),
    measure: () => unreachable('a length is left'),
  }
}

/** In units of a power of two. It divides by no more than it must, so that no product overflows. */
function indexOf(place: BufferPlace, unit: number): Expression {
  let step = unit
  while (!stepsBy(place, step)) step /= 2
  return quotient(offsetIn(place, step), build.u32(unit / step))
}

const laneOf = (place: BufferPlace): Expression =>
  stepsBy(place, TEXEL_BYTES)
    ? build.u32((place.bytes % TEXEL_BYTES) >> 2)
    : binary(indexOf(place, 4), '&', build.u32(3))

/** For each type in a buffer, the greatest power of two, up to a texel, that divides all the offsets where it stands. */
function alignmentsIn(whole: Type): Map<Type, number> {
  const alignments = new Map<Type, number>()
  const visit = (type: Type, outer: number, offset: number): void => {
    const bits = outer | offset
    const alignment = bits & -bits
    if ((alignments.get(type) ?? Number.POSITIVE_INFINITY) <= alignment) return
    alignments.set(type, alignment)
    if (isIndexable(type)) visit(type.element, alignment, strideOf(type))
    for (const member of membersOf(type)) visit(member.type, alignment, member.offset)
  }
  visit(whole, TEXEL_BYTES, 0)
  return alignments
}
