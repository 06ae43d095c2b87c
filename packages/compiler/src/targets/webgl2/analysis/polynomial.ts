// Integer expressions as sums of products. Their arithmetic wraps at 32 bits as a shader's does, so two that are equal
// here are equal on the GPU.

import { between } from '../../../analysis/ranges.js'
import { binary, bitcast } from '../../../builtins/make.js'
import { required } from '../../../invariant.js'
import * as build from '../../../ir/build.js'
import type { Expression } from '../../../ir/expression.js'
import type { Range } from '../../../ir/module.js'
import { type Scalar, U32 } from '../../../ir/types.js'

/** A value that arithmetic cannot take apart. */
export interface Factor {
  readonly id: number
  readonly range: Range
  /** How to compute it, if it is the same for the whole dispatch. */
  readonly fixed?: Expression
  /** It is a component of the invocation's place in the dispatch. */
  readonly isAxis?: boolean
  /** It is the least of these, as values of this type. */
  readonly leastOf?: { readonly scalar: Scalar; readonly values: readonly Polynomial[] }
}

export interface Term {
  /** As an `i32`. */
  readonly coefficient: number
  /** By id. */
  readonly factors: readonly Factor[]
}

export class Polynomial {
  readonly terms: readonly Term[]

  constructor(terms: readonly Term[]) {
    const merged = new Map<string, Term>()
    for (const { coefficient, factors } of terms) {
      const key = factors.map(({ id }) => id).join()
      merged.set(key, { coefficient: (coefficient + (merged.get(key)?.coefficient ?? 0)) | 0, factors })
    }
    this.terms = [...merged.values()].filter(({ coefficient }) => coefficient !== 0)
  }

  static of(value: number | Factor): Polynomial {
    const isNumber = typeof value === 'number'
    return new Polynomial([{ coefficient: isNumber ? value : 1, factors: isNumber ? [] : [value] }])
  }

  plus(other: Polynomial): Polynomial {
    return new Polynomial([...this.terms, ...other.terms])
  }

  minus(other: Polynomial): Polynomial {
    return this.plus(other.times(-1))
  }

  times(other: Polynomial | number): Polynomial {
    const { terms } = typeof other === 'number' ? Polynomial.of(other) : other
    return new Polynomial(
      this.terms.flatMap((a) =>
        terms.map((b) => ({
          coefficient: Math.imul(a.coefficient, b.coefficient),
          factors: [...a.factors, ...b.factors].sort((x, y) => x.id - y.id),
        })),
      ),
    )
  }

  equals(other: Polynomial): boolean {
    return this.minus(other).constant === 0
  }

  /** Its value as an `i32`, if it has only one. */
  get constant(): number | undefined {
    return this.degree === 0 ? (this.terms[0]?.coefficient ?? 0) : undefined
  }

  get degree(): number {
    return Math.max(0, ...this.terms.map(({ factors }) => factors.length))
  }

  get isFixed(): boolean {
    return this.terms.every(isFixedTerm)
  }

  /** The factor, if it is nothing more. */
  get soleFactor(): Factor | undefined {
    const [first] = this.terms
    return this.terms.length === 1 && first.coefficient === 1 && this.degree === 1 ? first.factors[0] : undefined
  }

  /** Its bounds, if integers had none. */
  get range(): Range {
    let [low, high] = [0, 0]
    for (const { coefficient, factors } of this.terms) {
      const term = factors.reduce((product, { range }) => productOf(product, range), between(coefficient, coefficient))
      low += term[0]
      high += term[1]
    }
    return between(low, high)
  }

  /** As a `u32`. It must be fixed. */
  toExpression(): Expression {
    const products = this.terms.map(({ coefficient, factors }) => {
      const operands = factors.map(({ fixed }) => bitcast(U32, required(fixed)))
      if (coefficient !== 1 || operands.length === 0) operands.push(build.u32(coefficient >>> 0))
      return operands.reduce((product, operand) => binary(product, '*', operand))
    })
    return products.length === 0 ? build.u32(0) : products.reduce((sum, product) => binary(sum, '+', product))
  }
}

export const isFixedTerm = ({ factors }: Term): boolean => factors.every(({ fixed }) => fixed)

function productOf([a, b]: Range, [c, d]: Range): Range {
  const corners = [a * c, a * d, b * c, b * d]
  return between(Math.min(...corners), Math.max(...corners))
}
