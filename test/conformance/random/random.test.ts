import { expect, test } from 'vitest'
import { validate } from '../../built.js'
import { print } from './code.js'
import { randomProgram } from './program.js'
import { shrink } from './shrink.js'

const errorsIn = (source) => validate(source).filter(({ severity }) => severity === 'error')
const sources = Array.from({ length: 60 }, (_, seed) => print(randomProgram(seed).tree))

test('a seed always gives the same program', () => {
  expect(print(randomProgram(7).tree)).toBe(sources[7])
})

test('random programs are valid', () => {
  expect(sources.flatMap(errorsIn)).toEqual([])
})

test.each([
  ...['function', 'private', 'workgroup', 'uniform', 'storage'].map((space) => `: ptr<${space}`),
  ...[
    'break if',
    'continue;',
    'switch',
    'while',
    '&&',
    '<<=',
    '@size',
    '@align',
    'atomicAdd',
    'arrayLength',
    'transpose',
  ],
])('some random program has `%s`', (text) => {
  expect(sources.some((source) => source.includes(text))).toBe(true)
})

test('shrinking keeps the property and drops the rest', async () => {
  const holds = (source) => source.includes('break if') && errorsIn(source).length === 0
  const { tree } = randomProgram(sources.findIndex(holds))
  await shrink(tree, async () => holds(print(tree)))
  expect(holds(print(tree))).toBe(true)
  expect(print(tree).split('\n').length).toBeLessThan(20)
})
