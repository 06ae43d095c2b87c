// Decides whether each invocation stores only into a small element of its own, whose address is linear in the
// invocation's place. Such an address can be inverted.

import { between } from '../../../analysis/ranges.js'
import { U32_MAX } from '../../../builtins/numbers.js'
import type { Expression } from '../../../ir/expression.js'
import { type Factor, isFixedTerm, Polynomial, type Term } from './polynomial.js'
import { hasAxis, type Store } from './stores.js'
import type { Value, Values } from './values.js'

/** Counts invocations in one dimension: all of them, or the workgroups and the invocations of a workgroup apart. */
export interface Axis {
  readonly dimension: number
  readonly counts: 'global' | 'workgroup' | 'local'
  /** The words between the elements of neighbours. */
  readonly step: Polynomial
}

/** All that an invocation stores in a buffer is among `words` words from `start`, plus its steps along the axes. */
export interface OwnElement {
  /** Those with no step first, and then from the longest step down. */
  readonly axes: readonly Axis[]
  readonly start: Polynomial
  readonly words: number
}

/** Each texel of an element runs the invocation again, so scattering a longer one costs no more. */
const MOST_WORDS = 1024

const DIMENSIONS = [0, 1, 2]

/** The place of some invocation in some dispatch. */
export class Grid {
  private readonly sizes: readonly Polynomial[]
  private readonly workgroup: readonly Factor[]
  private readonly local: readonly Factor[]

  constructor(sizes: readonly Expression[], values: Values) {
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
    return isOwn ? { axes, start: base.plus(Polynomial.of(first)), words: end - first } : undefined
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
    return stepping.terms.length > 0 ? axes.sort((a, b) => likelyLength(b.step) - likelyLength(a.step)) : undefined
  }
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
