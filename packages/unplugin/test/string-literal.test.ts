import { compileFunction } from 'node:vm'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { columnsInLiteral, lineLiteral, stringLiteral } from '../src/module/string-literal.js'

const line = fc
  .string({ unit: fc.constantFrom(...'aaa <</!"\\\t\r\u2028é'), maxLength: 8 })
  .chain((text) => fc.constantFrom(text, `${text}\n`))

test('the quick spelling of a line is the careful one, and its columns are right', () => {
  const property = fc.property(line, (text) => {
    const literal = lineLiteral(text)
    expect(literal).toBe(stringLiteral(text))
    expect(compileFunction(`return ${literal}`)()).toBe(text)
    const columnOf = columnsInLiteral(text)
    for (const { index } of text.matchAll(/a/g)) expect(literal[columnOf(index)]).toBe('a')
  })
  fc.assert(property, { seed: 5, numRuns: 500 })
})
