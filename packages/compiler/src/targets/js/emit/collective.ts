// Derivatives and subgroup operations. Each invocation offers its value and yields the number of the place where it
// stands. The scheduler resumes those with the lowest number together, and each then reads what the others offered.

import { unreachable } from '../../../invariant.js'
import type { BuiltinCall } from '../../../ir/expression.js'
import { Scalar } from '../../../ir/types.js'
import { atom, type Code, call, infix, type Lanes, literal } from './code.js'
import type { Frame } from './frame.js'
import { roundingOf } from './operators.js'
import { restored } from './places.js'

/**
 * Places are numbered as they are written, with callees first. So the lowest is the one furthest behind, provided that
 * invocations also meet before each call and at the end of each lap.
 */
export function meet(frame: Frame, offered: Lanes = []): void {
  const place = literal(++frame.unit.meetings)
  frame.line(`yield ${(offered.length > 0 ? call('$offer', place, ...offered) : place).text};`)
}

/** Of values that have been offered. */
export const derivative = (axis: 'x' | 'y', lane: number, isFine = false): Code =>
  call(`$dpd${axis}`, literal(lane), literal(isFine))

const OWN = '$lane - $firstLane'

/** Which invocation's value each of these takes. */
const SOURCES: Readonly<Partial<Record<string, (operand: string) => string>>> = {
  subgroupBroadcast: (id) => id,
  subgroupShuffle: (id) => id,
  subgroupBroadcastFirst: () => '$active.indexOf(1)',
  subgroupShuffleUp: (delta) => `${OWN} - ${delta}`,
  subgroupShuffleDown: (delta) => `${OWN} + ${delta}`,
  subgroupShuffleXor: (mask) => `(${OWN}) ^ ${mask}`,
  quadBroadcast: (id) => `((${OWN}) & ~3) + ${id}`,
  quadSwapX: () => `(${OWN}) ^ 1`,
  quadSwapY: () => `(${OWN}) ^ 2`,
  quadSwapDiagonal: () => `(${OWN}) ^ 3`,
}

/** The identity of an operation, and how it joins `a` and `b`. */
function reductionOf(operation: string, scalar: Scalar): [identity: number, step: string] {
  const fit = (code: string): string =>
    scalar & Scalar.Float ? `${roundingOf(scalar)}(${code})` : `(${code}) ${scalar === Scalar.U32 ? '>>>' : '|'} 0`
  switch (operation) {
    case 'Add':
      return [0, fit('a + b')]
    case 'Mul':
      return [1, fit(scalar & Scalar.Float ? 'a * b' : 'imul(a, b)')]
    case 'Min':
      return [Number.POSITIVE_INFINITY, '$min(a, b)']
    case 'Max':
      return [Number.NEGATIVE_INFINITY, '$max(a, b)']
    case 'And':
    case 'All':
      return [-1, fit('a & b')]
    case 'Or':
    case 'Any':
      return [0, fit('a | b')]
    default:
      return [0, fit('a ^ b')]
  }
}

export function collectiveLanes(frame: Frame, node: BuiltinCall, [value = [], operand]: readonly Lanes[]): Lanes {
  const { name } = node.detail
  const { scalar } = node.type
  const [other] = frame.pinAll(operand ?? [atom('0')])
  meet(frame, value)
  const results = (spell: (lane: number) => Code): Lanes => value.map((_, lane) => frame.hold(spell(lane)))

  const isFine = name.endsWith('Fine')
  if (name.startsWith('dpd')) return results((lane) => derivative(name[3] === 'x' ? 'x' : 'y', lane, isFine))
  if (name.startsWith('fwidth'))
    return results((lane) => {
      const [x, y] = (['x', 'y'] as const).map((axis) => call('Math.abs', derivative(axis, lane, isFine)))
      return call('fround', infix(x, '+', y))
    })
  if (name === 'subgroupElect') return [frame.hold(atom(`${OWN} === $active.indexOf(1)`))]
  if (name === 'subgroupBallot') return [0, 1, 2, 3].map((word) => frame.hold(call('$ballot', literal(word))))
  const source = SOURCES[name]?.(other.text)
  if (source) return results((lane) => restored(call('$offerOf', atom(source), literal(lane)), scalar, true))

  const [, scan, operation] =
    /^subgroup(Inclusive|Exclusive|)(\w+)/.exec(name) ?? unreachable(`'${name}' has no spelling`)
  const [identity, step] = reductionOf(operation, scalar)
  const join = atom(frame.unit.addShared(operation.toLowerCase(), `(a, b) => ${step}`))
  const end = atom(scan === '' ? '$active.length' : scan === 'Exclusive' ? OWN : `${OWN} + 1`)
  return results((lane) => restored(call('$reduce', join, literal(identity), literal(lane), end), scalar, true))
}
