// Writes one function. It takes each scalar of a flat value, and an array with the index at which the value starts.

import { StatementKind } from '../../../ir/statement.js'
import { isHandle, VOID } from '../../../ir/types.js'
import { atom, type Code, listOf } from './code.js'
import { type Facts, suspends } from './facts.js'
import { Frame } from './frame.js'
import { placeFrom, placeIn } from './places.js'
import { heldBy, isFlat } from './shapes.js'
import { BodyWriter, laneNames } from './statements.js'
import type { Unit } from './unit.js'

export function declareParameters(frame: Frame, { func }: Facts): Code[] {
  return func.parameters.flatMap((parameter) => {
    const name = frame.scopes.declare(parameter.name)
    const type = heldBy(parameter)
    if (isFlat(type)) {
      const names = isHandle(type) ? [atom(name)] : laneNames(name, parameter)
      frame.locals.set(parameter, placeIn(names, type))
      return names
    }
    const start = atom(`${name}$start`)
    frame.locals.set(parameter, placeFrom({ name, isMixed: true, isMutable: type !== parameter.type }, start, type))
    return [atom(name), start]
  })
}

export function functionLines(unit: Unit, facts: Facts): string[] {
  const { func } = facts
  const { callee, body } = func
  const frame = new Frame(unit, facts, suspends(facts))
  const writer = new BodyWriter(frame, func)
  const parameters = declareParameters(frame, facts)
  frame.line(`function${suspends(facts) ? '*' : ''} ${unit.nameOf(callee)}(${listOf(parameters)}) {`, callee.at)
  writer.statements(body)
  frame.at = unit.marks.endOfBlockAfter(callee.at)
  if (func.result === VOID && body.at(-1)?.kind !== StatementKind.Return) writer.return(undefined, true)
  writer.close(callee.at)
  return frame.lines
}
