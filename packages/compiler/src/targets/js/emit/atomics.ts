// One invocation runs at a time, so an atomic operation is a plain one.

import type { AtomicName } from '../../../ir/builtin-names.js'
import { atom, call, infix, type Lanes, literal } from './code.js'
import type { Frame } from './frame.js'
import { wrapped } from './operators.js'
import { cellsOf, isInBuffer, memoryOf, type Place, restored, settled } from './places.js'
import { leavesOf } from './shapes.js'

const OPERATORS = { atomicAdd: '+', atomicSub: '-', atomicAnd: '&', atomicOr: '|', atomicXor: '^' } as const

export function atomicLanes(frame: Frame, name: AtomicName, given: Place, args: readonly Lanes[]): Lanes {
  const place = settled(frame, given)
  const [cell, high] = cellsOf(frame, place, 'atomic')
  const [{ scalar }] = leavesOf(place.type)
  const [[operand, operandHigh] = [], [replacement] = []] = args.map((lanes) => frame.pinAll(lanes))
  const store = (text: string): void =>
    isInBuffer(place) ? frame.unlessHelping(() => frame.line(text)) : frame.line(text)

  if (name === 'atomicStore') {
    store(`${cell.text} = ${operand.text};`)
    return []
  }
  if (name === 'atomicStoreMin' || name === 'atomicStoreMax') {
    const order = infix(infix(operandHigh, '-', high), '||', infix(operand, '-', cell))
    const wins = infix(order, name === 'atomicStoreMin' ? '<' : '>', literal(0))
    store(`if (${wins.text}) ${cell.text} = ${operand.text}, ${high.text} = ${operandHigh.text};`)
    return []
  }
  const old = frame.hold(restored(cell, scalar, memoryOf(place).isMixed))
  if (name === 'atomicLoad') return [old]
  if (name === 'atomicCompareExchangeWeak') {
    const isEqual = frame.hold(infix(old, '===', operand))
    store(`if (${isEqual.text}) ${cell.text} = ${replacement.text};`)
    return [old, isEqual]
  }
  const value =
    name === 'atomicExchange'
      ? atom(operand.text)
      : name === 'atomicMin' || name === 'atomicMax'
        ? call(name === 'atomicMin' ? 'Math.min' : 'Math.max', old, operand)
        : wrapped(infix(old, OPERATORS[name], operand), scalar)
  store(`${cell.text} = ${value.text};`)
  return [old]
}
