// Decides whether each invocation stores only into a small element of its own, whose address is linear in the
// invocation's place. Such an address can be inverted.

import { between } from '../../../analysis/ranges.js'
import { U32_MAX } from '../../../builtins/numbers.js'
import { type Expression, ExpressionKind, pointeeOf } from '../../../ir/expression.js'
import type { Func } from '../../../ir/module.js'
import { StatementKind } from '../../../ir/statement.js'
import { VariableKind } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { asIndexable, strideOf } from '../../../ir/types.js'
import { forEachExpression, sameExpression } from '../../../ir/walk.js'
import { placeOf } from '../../../lower/buffer-place.js'
import { type Factor, isFixedTerm, Polynomial, type Term } from './polynomial.js'
import { type Access, hasAxis, type Store } from './stores.js'
import type { Value, Values } from './values.js'

/** Counts invocations in one dimension: all of them, or the workgroups and the invocations of a workgroup apart. */
export interface Axis {
  readonly dimension: number
  readonly counts: 'global' | 'workgroup' | 'local'
  /** The distance between the positions of neighbours. */
  readonly step: Polynomial
}

/** An invocation's position is `start`, plus its steps along the axes. */
export interface Positions {
  /** Those with no step first, and then from the longest step down. One that changes nothing is left out. */
  readonly axes: readonly Axis[]
  readonly start: Polynomial
}

/** All that an invocation stores in a buffer is among `words` words from its position. */
export interface OwnElement extends Positions {
  readonly words: number
  readonly item?: OwnItem
}

/** The element lies in one item of an array, which has whole texels to itself. A position is the item's index. */
export interface OwnItem extends Positions {
  readonly array: Expression
  readonly index: Polynomial
  /** The array's first texel, and the texels of an item. */
  readonly first: number
  readonly texels: number
}

/** Each texel of an element runs the invocation again, so scattering a longer one costs no more. */
const MOST_WORDS = 1024

/** Of an item, which may have to fit in registers. */
const MOST_TEXELS = 8

const DIMENSIONS = [0, 1, 2]

/** The place of some invocation in some dispatch. */
export class Grid {
  private readonly sizes: readonly Polynomial[]
  private readonly workgroup: readonly Factor[]
  private readonly local: readonly Factor[]
  private readonly dimensionsRead: readonly number[]

  constructor(invocation: Func, sizes: readonly Expression[], values: Values) {
    this.dimensionsRead = dimensionsReadBy(invocation)
    this.sizes = sizes.map((size) => values.sumOf(size))
    this.workgroup = sizes.map(() => values.factor({ range: between(0, U32_MAX), isAxis: true }))
    this.local = this.sizes.map(({ constant = U32_MAX }) =>
      values.factor({ range: between(0, constant - 1), isAxis: true }),
    )
  }

  /** Its global id, its workgroup's id and its local id. */
  get ids(): Value[] {
    const workgroup = this.workgroup.map((factor) => Polynomial.of(factor))
    const local = this.local.map((factor, i) => Polynomial.of(this.sizes[i].constant === 1 ? 0 : factor))
    const global = DIMENSIONS.map((i) => workgroup[i].times(this.sizes[i]).plus(local[i]))
    return [global, workgroup, local].map((id) => ({ parts: id.map((sum) => ({ sum })) }))
  }

  /** For all the stores to one buffer. */
  ownElementOf(stores: readonly Store[]): OwnElement | undefined {
    const stepping = new Polynomial(stores[0].address.terms.filter(hasAxis))
    const axes = stepping.terms.every(isLinear) && this.axesOf(stepping)
    if (!axes) return undefined

    const base = new Polynomial(stores[0].address.terms.filter((term) => term.factors.length > 0 && isFixedTerm(term)))
    let [first, end] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY]
    for (const { address, type } of stores) {
      const [low, high] = address.minus(stepping).minus(base).range
      first = Math.min(first, low)
      end = Math.max(end, high + Math.ceil(type.size / 4))
    }
    const room = Math.min(MOST_WORDS, ...axes.map(({ step }) => Math.abs(step.constant ?? 0) || MOST_WORDS))
    const isOwn = Number.isSafeInteger(first) && end - first <= room
    if (!isOwn) return undefined
    return { axes, start: base.plus(Polynomial.of(first)), words: end - first, item: this.ownItemOf(stores, stepping) }
  }

  /** `stepping` is the part of their address that moves along the axes. */
  private ownItemOf(stores: readonly Store[], stepping: Polynomial): OwnItem | undefined {
    const [{ item }] = stores
    if (!item || !stores.every((store) => isIn(item, store))) return undefined
    const first = placeOf(item.array).bytes / 16
    const texels = strideOf(asIndexable(pointeeOf(item.array))) / 16
    const moving = new Polynomial(item.index.terms.filter(hasAxis))
    const start = item.index.minus(moving)
    const isWhole = Number.isInteger(first) && Number.isInteger(texels) && texels <= MOST_TEXELS
    const isOwn = isWhole && start.isFixed && moving.terms.every(isLinear) && moving.times(4 * texels).equals(stepping)
    const axes = isOwn && this.axesOf(moving)
    return axes ? { ...item, axes, start, first, texels } : undefined
  }

  /** Nothing if invocations that are sure to exist share an address. */
  private axesOf(stepping: Polynomial): Axis[] | undefined {
    const axes: Axis[] = []
    for (const dimension of DIMENSIONS) {
      const size = this.sizes[dimension]
      const [outer, inner] = [this.workgroup, this.local].map((factors) => stepAlong(factors[dimension], stepping))
      if (size.constant === 1) axes.push({ dimension, counts: 'global', step: outer })
      else if (inner.constant === 0 || (outer.constant === 0 && dimension === 0)) return undefined
      else if (outer.equals(inner.times(size))) axes.push({ dimension, counts: 'global', step: inner })
      else axes.push({ dimension, counts: 'workgroup', step: outer }, { dimension, counts: 'local', step: inner })
    }
    if (stepping.terms.length === 0) return undefined
    return axes
      .filter(({ step, dimension }) => step.constant !== 0 || this.dimensionsRead.includes(dimension))
      .sort((a, b) => likelyLength(b.step) - likelyLength(a.step))
  }
}

export const isIn = ({ array, index }: NonNullable<Access['item']>, { item }: Access): boolean =>
  item !== undefined && sameExpression(item.array, array) && item.index.equals(index)

/** Those in which it reads its global id or its workgroup's. Along any other, all workgroups do the same. */
function dimensionsReadBy({ parameters: [global, workgroup], body }: Func): readonly number[] {
  const ids = new Set([global, workgroup])
  const isId = (node?: Expression): boolean => node?.kind === ExpressionKind.Variable && ids.has(node.detail)
  const dimensions: number[] = []
  let wholeUses = 0
  for (const node of body) {
    if (node.kind === StatementKind.Declare && node.detail.kind !== VariableKind.Var && isId(node.args[0]))
      ids.add(node.detail)
    else
      forEachExpression([node], Trait.Runtime, (operand) => {
        if (isId(operand)) wholeUses++
        if (operand.kind !== ExpressionKind.Swizzle || !isId(operand.args[0])) return
        wholeUses--
        dimensions.push(...operand.detail)
      })
  }
  return wholeUses > 0 ? DIMENSIONS : dimensions
}

const isLinear = ({ factors }: Term): boolean => factors.filter(({ fixed }) => !fixed).length === 1

const stepAlong = (axis: Factor, { terms }: Polynomial): Polynomial =>
  new Polynomial(
    terms
      .filter(({ factors }) => factors.includes(axis))
      .map(({ coefficient, factors }) => ({ coefficient, factors: factors.filter((factor) => factor !== axis) })),
  )

/** A guess at the width of a grid. It orders the axes, and a wrong order costs only time. */
const LIKELY_WIDTH = 1024

const likelyLength = ({ terms }: Polynomial): number =>
  terms.reduce((sum, { coefficient, factors }) => sum + Math.abs(coefficient) * LIKELY_WIDTH ** factors.length, 0) ||
  Number.MAX_VALUE
