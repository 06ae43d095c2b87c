import { Char, isDigit } from '../source-bytes.js'
import { Token } from './tokens.js'

/** Reads numbers by the grammar of WGSL's literals. */
export class NumberScanner {
  /** Where the last one ends. */
  end = 0

  constructor(private readonly bytes: Uint8Array) {}

  scan(start: number): Token {
    const { bytes } = this
    const hex = bytes[start] === Char.Zero && (bytes[start + 1] | Char.LowerCaseBit) === Char.X
    const first = hex ? start + 2 : start
    let at = digitsEnd(bytes, first, hex)
    const wholeDigits = at - first
    const point = bytes[at] === Char.Dot
    if (point) at = digitsEnd(bytes, at + 1, hex)
    let valid = at - first > (point ? 1 : 0)

    let exponent = false
    if ((bytes[at] | Char.LowerCaseBit) === (hex ? Char.P : Char.E)) {
      const sign = bytes[at + 1]
      const digits = sign === Char.Plus || sign === Char.Minus ? at + 2 : at + 1
      exponent = isDigit(bytes[digits])
      if (exponent) at = digitsEnd(bytes, digits, false)
    }
    let float = point || exponent
    if (wholeDigits > 1 && !float && !hex && bytes[start] === Char.Zero) valid = false

    const suffix = bytes[at]
    if ((suffix === Char.F || suffix === Char.H) && (exponent || !hex)) {
      float = true
      at++
    } else if ((suffix === Char.U || suffix === Char.I) && !float) at++

    this.end = at
    return !valid ? Token.InvalidNumber : float ? Token.Float : Token.Integer
  }
}

function digitsEnd(bytes: Uint8Array, from: number, hex: boolean): number {
  let at = from
  while (isDigit(bytes[at]) || (hex && isHexLetter(bytes[at] | Char.LowerCaseBit))) at++
  return at
}

const isHexLetter = (lower: number): boolean => lower >= Char.A && lower <= Char.F
