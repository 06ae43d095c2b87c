import { convertScalar, fitFloat, overflow } from '../builtins/numbers.js'
import { fail, placed } from '../diagnostics/problem.js'
import { constant } from '../ir/build.js'
import type { Expression } from '../ir/expression.js'
import { ABSTRACT_FLOAT, ABSTRACT_INT, BOOL, F16, F32, I32, Scalar, U32 } from '../ir/types.js'
import type { Literal } from '../syntax/ast.js'
import { Token } from '../syntax/tokens.js'
import type { Context } from './context.js'

export function checkLiteral(context: Context, node: Literal): Expression {
  if (node.token === Token.True || node.token === Token.False)
    return constant(BOOL, node.token === Token.True, node.start)
  const text = context.source.slice(node.start, node.end)
  try {
    return node.token === Token.Integer ? integer(text, node) : float(context, text, node)
  } catch (thrown) {
    throw placed(thrown, node)
  }
}

function integer(text: string, node: Literal): Expression {
  const suffix = text[text.length - 1]
  if (suffix === 'i' || suffix === 'u') {
    const type = suffix === 'i' ? I32 : U32
    return constant(type, convertScalar(Number(text.slice(0, -1)), Scalar.AbstractInt, type.scalar), node.start)
  }
  const value = Number(text)
  if (value <= Number.MAX_SAFE_INTEGER) return constant(ABSTRACT_INT, BigInt(value), node.start)
  // The first test spares parsing a huge number exactly.
  if (value > 2 ** 63 || BigInt(text) >= 2n ** 63n) fail(node, 'not-representable', text, ABSTRACT_INT.name)
  return constant(ABSTRACT_INT, BigInt(text), node.start)
}

function float(context: Context, text: string, node: Literal): Expression {
  const hex = text[1] === 'x' || text[1] === 'X'
  const suffix = hex && !/p/i.test(text) ? '' : text[text.length - 1]
  const type = suffix === 'f' ? F32 : suffix === 'h' ? F16 : ABSTRACT_FLOAT
  if (type === F16) context.requireExtension('f16', `'${text}'`, node)
  const digits = type === ABSTRACT_FLOAT ? text : text.slice(0, -1)
  const exact = hex ? hexFloat(digits) : Number(digits)
  const value = convertScalar(fitFloat(exact, Scalar.AbstractFloat), Scalar.AbstractFloat, type.scalar)
  if (hex && value !== exact) overflow(exact, type.scalar)
  return constant(type, value, node.start)
}

/** More digits than a double holds; the rest only scale the value. */
const SIGNIFICANT_HEX_DIGITS = 32

function hexFloat(text: string): number {
  const [mantissa, exponent = '0'] = text.slice(2).split(/p/i)
  const [whole, fraction = ''] = mantissa.split('.')
  const digits = (whole + fraction).replace(/^0+/, '')
  if (digits === '') return 0
  const kept = digits.slice(0, SIGNIFICANT_HEX_DIGITS)
  const power = Number(exponent) + 4 * (digits.length - kept.length - fraction.length)
  const half = Math.trunc(power / 2)
  return Number(BigInt(`0x${kept}`)) * 2 ** half * 2 ** (power - half)
}
