// Pieces of JavaScript that each give one scalar, and how they join.

import type { ScalarValue } from '../../../ir/values.js'

/** How tightly an expression binds. */
// biome-ignore format: one row
export const enum Level { Conditional, Or, And, Bitwise, Comparison, Sum, Product, Prefix, Primary }

export interface Code {
  readonly text: string
  readonly level: Level
  /** A name or a literal, which is free to repeat. */
  readonly isAtom: boolean
  /** For an integer: a shorter form with the same low 32 bits. */
  readonly bits?: Code
}

/** The scalars of a value, in the order of its type. */
export type Lanes = readonly Code[]

export const atom = (text: string): Code => ({ text, level: Level.Primary, isAtom: true })
export const primary = (text: string): Code => ({ text, level: Level.Primary, isAtom: false })

export function literal(value: ScalarValue): Code {
  const text = Object.is(value, -0) ? '-0' : String(value)
  return { text, level: text[0] === '-' ? Level.Prefix : Level.Primary, isAtom: true }
}

/** The value of a number that is written out, or else NaN. */
export const numberIn = ({ isAtom, text }: Code): number => (isAtom ? Number(text) : Number.NaN)

const atLeast = ({ text, level }: Code, wanted: Level): string => (level < wanted ? `(${text})` : text)

// biome-ignore format: a row for each level
const LEVELS = {
  '||': Level.Or, '&&': Level.And,
  '|': Level.Bitwise, '^': Level.Bitwise, '&': Level.Bitwise, '<<': Level.Bitwise, '>>': Level.Bitwise, '>>>': Level.Bitwise,
  '===': Level.Comparison, '!==': Level.Comparison,
  '<': Level.Comparison, '>': Level.Comparison, '<=': Level.Comparison, '>=': Level.Comparison,
  '+': Level.Sum, '-': Level.Sum,
  '*': Level.Product, '/': Level.Product, '%': Level.Product,
} as const

/** Few readers know how the bitwise operators rank, so their operands always get brackets. */
export function infix(left: Code, operator: keyof typeof LEVELS, right: Code): Code {
  const level: Level = LEVELS[operator]
  const tighter = level === Level.Bitwise ? Level.Prefix : level + 1
  const chains = level !== Level.Bitwise && level !== Level.Comparison
  const text = `${atLeast(left, chains ? level : tighter)} ${operator} ${atLeast(right, tighter)}`
  return { text, level, isAtom: false }
}

export function prefix(operator: '-' | '!' | '~' | '+', operand: Code): Code {
  return { text: operator + atLeast(operand, Level.Primary), level: Level.Prefix, isAtom: false }
}

export function conditional(test: Code, yes: Code, no: Code): Code {
  const text = `${atLeast(test, Level.Or)} ? ${atLeast(yes, Level.Or)} : ${no.text}`
  return { text, level: Level.Conditional, isAtom: false }
}

export const listOf = (items: Lanes): string => items.map(({ text }) => text).join(', ')

export const call = (name: string, ...args: Code[]): Code => primary(`${name}(${listOf(args)})`)

export const quoted = (text: string): Code => atom(JSON.stringify(text))
