import type { BinaryOperator, UnaryOperator } from '../ir/expression.js'
import { Scalar } from '../ir/types.js'
import { OverloadSet, type OverloadSpec } from './overloads.js'

const closed = (scalars: Scalar): OverloadSpec => ['(any<T>, any<T>) -> any<T>', scalars]

const ARITHMETIC: readonly OverloadSpec[] = [
  closed(Scalar.Number),
  ['(vecN<T>, T) -> vecN<T>', Scalar.Number],
  ['(T, vecN<T>) -> vecN<T>', Scalar.Number],
]

const quotient = new OverloadSet(ARITHMETIC)
const sum = new OverloadSet([...ARITHMETIC, ['(matCxR<T>, matCxR<T>) -> matCxR<T>', Scalar.Float]])
const product = new OverloadSet([
  ...ARITHMETIC,
  ['(matCxR<T>, vecC<T>) -> vecR<T>', Scalar.Float],
  ['(vecR<T>, matCxR<T>) -> vecC<T>', Scalar.Float],
  ['(matKxR<T>, matCxK<T>) -> matCxR<T>', Scalar.Float],
  ['(matCxR<T>, T) -> matCxR<T>', Scalar.Float],
  ['(T, matCxR<T>) -> matCxR<T>', Scalar.Float],
])
const bitwise = new OverloadSet([closed(Scalar.Int | Scalar.Bool)])
const shift = new OverloadSet([['(any<T>, any<u32>) -> any<T>', Scalar.Int]])
const ordering = new OverloadSet([['(any<T>, any<T>) -> any<bool>', Scalar.Number]])
const equality = new OverloadSet([['(any<T>, any<T>) -> any<bool>', Scalar.Any]])
const logical = new OverloadSet([['(bool, bool) -> bool']])
const exclusive = new OverloadSet([closed(Scalar.Int)])
const negation = new OverloadSet([['(any<T>) -> any<T>', Scalar.Signed]])
const denial = new OverloadSet([['(any<bool>) -> any<bool>']])
const complement = new OverloadSet([['(any<T>) -> any<T>', Scalar.Int]])

// biome-ignore format: a row for each family
export function binaryOverloads(operator: BinaryOperator): OverloadSet {
  switch (operator) {
    case '*': return product
    case '+': case '-': return sum
    case '/': case '%': return quotient
    case '<': case '>': case '<=': case '>=': return ordering
    case '==': case '!=': return equality
    case '&&': case '||': return logical
    case '<<': case '>>': return shift
    case '&': case '|': return bitwise
    case '^': return exclusive
  }
}

export const unaryOverloads = (operator: UnaryOperator): OverloadSet =>
  operator === '-' ? negation : operator === '!' ? denial : complement
