import { convertScalar, fitFloat, I32_MAX, overflow } from '../builtins/numbers.js'
import { fail, placed } from '../diagnostics/problem.js'
import { constant } from '../ir/build.js'
import type { Expression } from '../ir/expression.js'
import { ABSTRACT_FLOAT, ABSTRACT_INT, BOOL, F16, F32, I32, Scalar, U32 } from '../ir/types.js'
import { Char, isDigit } from '../source-bytes.js'
import type { Literal } from '../syntax/ast.js'
import { Token } from '../syntax/tokens.js'
import type { Context } from './context.js'

export function checkLiteral(context: Context, node: Literal): Expression {
  if (node.token === Token.True || node.token === Token.False)
    return constant(BOOL, node.token === Token.True, node.start)
  try {
    return node.token === Token.Integer ? integer(context.source, node) : float(context, node)
  } catch (thrown) {
    throw placed(thrown, node)
  }
}

function integer(source: string, node: Literal): Expression {
  const { start, end } = node
  const suffix = source.charCodeAt(end - 1)
  const type = suffix === Char.U ? U32 : suffix === Char.I ? I32 : ABSTRACT_INT
  const value = numberAt(source, start, type === ABSTRACT_INT ? end : end - 1)
  if (type !== ABSTRACT_INT)
    return constant(type, value <= I32_MAX ? value : convertScalar(value, Scalar.AbstractInt, type.scalar), start)
  if (value <= Number.MAX_SAFE_INTEGER) return constant(type, BigInt(value), start)
  const text = source.slice(start, end)
  // The first test spares parsing a huge number exactly.
  if (value > 2 ** 63 || BigInt(text) >= 2n ** 63n) fail(node, 'not-representable', text, type.name)
  return constant(type, BigInt(text), start)
}

function float(context: Context, node: Literal): Expression {
  const { source } = context
  const { start, end } = node
  const hex = (source.charCodeAt(start + 1) | Char.LowerCaseBit) === Char.X
  const suffix = hex && !/p/i.test(source.slice(start, end)) ? 0 : source.charCodeAt(end - 1)
  const type = suffix === Char.F ? F32 : suffix === Char.H ? F16 : ABSTRACT_FLOAT
  if (type === F16) context.requireExtension('f16', source.slice(start, end), node)
  const digitsEnd = type === ABSTRACT_FLOAT ? end : end - 1
  const exact = hex ? hexFloat(source.slice(start, digitsEnd)) : numberAt(source, start, digitsEnd)
  const value = convertScalar(fitFloat(exact, Scalar.AbstractFloat), Scalar.AbstractFloat, type.scalar)
  if (hex && value !== exact) overflow(exact, type.scalar)
  return constant(type, value, start)
}

/** With no more digits than this, both sides of the division below are exact, so it rounds as `Number` does. */
const EXACT_DIGITS = 15

/** Reads a short decimal in place, which spares a string. */
function numberAt(source: string, start: number, end: number): number {
  let digits = 0
  let scale = 0
  for (let at = start; at < end; at++) {
    const code = source.charCodeAt(at)
    if (code === Char.Dot) scale = 1
    else if (!isDigit(code) || end - start > EXACT_DIGITS) return Number(source.slice(start, end))
    else {
      digits = digits * 10 + (code - Char.Zero)
      scale *= 10
    }
  }
  return scale > 1 ? digits / scale : digits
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
