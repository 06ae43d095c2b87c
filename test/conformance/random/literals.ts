import type { Dice } from './dice.js'
import { BOOL, childrenOf, F32, I32, type Type } from './types.js'

const EDGES = [0, 0, 1, -1, -1, 2, 31, 32, 33, 255, 65535, 65536, 0x7fffffff, -0x7fffffff, -0x80000000, -0x80000000]

/** A float is a small whole number, so that arithmetic on it is exact. An integer is given as an `i32`. */
export function number(dice: Dice, type: Type): number {
  if (type === F32 || dice.chance(0.4)) return dice.between(-9, 9)
  return dice.chance(0.7) ? dice.pick(EDGES) : dice.word() | 0
}

export const partsOf = (type: Type): Type[] =>
  type.members ? childrenOf(type) : new Array(type.count).fill(type.element)

export function literal(dice: Dice, type: Type): string {
  if (type === BOOL) return dice.pick(['true', 'false'])
  if (type.kind !== 'scalar') {
    const parts = type.size > 64 || dice.chance(0.2) ? [] : partsOf(type)
    return `${type.name}(${parts.map((part) => literal(dice, part)).join(', ')})`
  }
  const value = number(dice, type)
  if (type === F32) return `${value}f`
  if (type !== I32) return `${value >>> 0}u`
  return value === -0x80000000 ? `i32(${value})` : `${value}i`
}
