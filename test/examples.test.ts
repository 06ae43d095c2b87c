import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { compile } from 'polyshade/compiler'
import { globSync } from 'tinyglobby'
import { describe, expect, test } from 'vitest'
import { buildExample, runScript, withCopyOf } from './browser/examples/apps.js'
import { compare, isSame } from './browser/examples/pictures.js'

const EXAMPLES = fileURLToPath(new URL('../examples', import.meta.url))
const read = (...path) => readFileSync(join(...path), 'utf8')

test.each([
  ['vite', 'sunset.wgsl', '#version 300 es'],
  ['webpack', 'julia.wgsl', '160u'],
  ['esbuild', 'sunflower.wgsl', '600.0'],
])('the %s example builds', (name, shader, expected) => {
  const cwd = join(EXAMPLES, name)
  rmSync(join(cwd, 'dist'), { recursive: true, force: true })
  buildExample(name)

  const [script] = globSync('dist/**/*.js', { cwd })
  for (const text of ['metal_stdlib', 'SV_Position', expected]) expect(read(cwd, script)).toContain(text)
  expect(JSON.parse(read(cwd, `${script}.map`)).sourcesContent).toContain(read(cwd, 'src', shader))
})

test('the demo prints one shader in each target, readably, and one error', () => {
  const output = execFileSync(process.execPath, ['--import', 'tsx', 'demo.ts'], { cwd: EXAMPLES, encoding: 'utf8' })
  const [source] = /@group[^]*?\n}\n/.exec(output)
  for (const target of ['msl', 'hlsl', 'glsl']) expect(output).toContain(compile(source, { target }).code)
  expect(output).toContain(`${compile(source, { target: 'spirv' }).code.length} words`)
  expect(output).toContain('returns [0.5, 0.25, 0, 1]')
  expect(output).toContain("lamp.wgsl:6:16: error: unknown name 'color'")
  expect(output).not.toMatch(/.{121}/)
})

test.each([
  ['scene', ['@fragment', '#version 300 es', 'drawArraysInstanced'], ['metal_stdlib']],
  ['compute', ['@compute', '#version 300 es'], ['#version 310', 'metal_stdlib']],
])('the %s example holds only the targets that it runs', (name, present, absent) => {
  buildExample(name)
  const [script] = globSync('dist/**/*.js', { cwd: join(EXAMPLES, name), absolute: true })
  for (const text of present) expect(read(script)).toContain(text)
  for (const text of absent) expect(read(script)).not.toContain(text)
})

test('a member added to Column does what the README says', () =>
  withCopyOf('scene', (root, edit) => {
    const [, member, file] = /Add `(.+?)` to `Column` in `(.+?)`/.exec(read(EXAMPLES, 'README.md'))
    edit(`src/${file}`, 'struct Column {', `struct Column { ${member},`)
    const stdout = expect.stringMatching(/^src\/world\/island\.ts.*'wear' is missing/m)
    expect(() => runScript(root, 'typecheck')).toThrow(expect.objectContaining({ stdout }))
  }))

describe("the browser suite's comparison", () => {
  const SIZE = 400
  const picture = (grey) => ({
    width: SIZE,
    height: 4,
    pixels: Uint8Array.from({ length: SIZE * 16 }, (_, at) => grey((at >> 2) % SIZE)),
  })
  const step = (at, high = 200) => picture((x) => (x < at ? 100 : high))
  const stripes = (shift) => picture((x) => ((x + shift) % 8 < 4 ? 100 : 200))

  test.each([
    ['a difference of 2', true, step(9), step(9, 202)],
    ['a difference of 3', false, step(9), step(9, 203)],
    ['an edge moved by a pixel', true, step(9), step(10)],
    ['an edge moved by two pixels', false, step(9), step(11)],
    ['a faint edge moved by a pixel', false, step(9, 120), step(10, 120)],
    ['a new colour on an edge', false, step(9), picture((x) => (x < 9 ? 100 : x === 9 ? 250 : 200))],
    ['a thin line that is missing', false, step(0), picture((x) => (x === 9 ? 100 : 200))],
    ['every edge moved by a pixel', false, stripes(0), stripes(1)],
  ])('%s is the same: %s', (_, expected, a, b) => expect(isSame(compare(a, b))).toBe(expected))
})
