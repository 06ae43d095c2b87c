import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { shaderOf } from '../../../test/bundlers/fixtures.js'
import { FileSet } from '../src/file-set.js'
import { afterWriting, preloading, project } from './project.js'

const TWO = { 'src/a.wgsl': shaderOf(11), 'src/b.wgsl': shaderOf(22) }
const kill = (signal) => `process.kill(process.pid, '${signal}')`

test.each(['SIGINT', 'SIGTERM'])("%s waits for the rest of a shader's outputs, and no longer", (signal) => {
  const { run, outputs } = project(TWO)
  const env = afterWriting('out/a.metal', kill(signal))
  expect(run('build src --target msl,hlsl --out-dir out', { env }).signal).toBe(signal)
  expect(outputs()).toEqual(['a.hlsl', 'a.metal'])
})

test('a signal does not wait for a translation', () => {
  const { run, outputs } = project(TWO)
  // The map is the last step of one.
  const env = preloading(`
    const { stringify } = JSON
    JSON.stringify = (value) => (value.file === 'b.metal' && ${kill('SIGINT')}, stringify(value))`)
  expect(run('build src --target msl --source-map --out-dir out', { env }).signal).toBe('SIGINT')
  expect(outputs()).toEqual(['a.metal', 'a.metal.map'])
})

test('a build that was killed runs again, whatever has changed since', () => {
  const { run, write, read } = project(TWO)
  const line = 'build src --target wgsl,msl --out-dir src/out'
  for (const value of [33, 44]) {
    expect(run(line, { env: afterWriting('src/out/a.wgsl', kill('SIGKILL')) }).signal).toBe('SIGKILL')
    write('src/a.wgsl', shaderOf(value))
  }
  expect(run(line)).toMatchObject({ status: 0, stdout: expect.not.stringContaining('out/out') })
  expect(read('src/out/a.wgsl')).toBe(shaderOf(44))
  expect(read('src/out/.polyshade-outputs')).toMatch(/^\w+ a\.wgsl\n\w+ b\.wgsl\n$/)
})

test.each([
  ['msl', 'msl', 'out'],
  ['wgsl', 'wgsl', 'src/out'],
  ['msl', 'hlsl', 'src'],
])('builds of %s and %s run at once into %s', async (one, other, folder) => {
  const shaders = Array.from({ length: 60 }, (_, n) => [`src/${n}.wgsl`, shaderOf(n)])
  const { start } = project(Object.fromEntries(shaders))
  const builds = [one, other].map((target) => start(`build src --target ${target} --out-dir ${folder}`))
  await Promise.all(builds.map(({ closed }) => closed))
  for (const { printed } of builds) expect(printed).toContain('built 60 of 60')
})

test("a file that gets an output's inode is not that output", () => {
  const { cwd, write } = project({ 'a.metal': '' })
  const [a, b] = [join(cwd, 'a.metal'), join(cwd, 'b.metal')]
  const outputs = new FileSet([a])
  renameSync(a, b)
  write('a.metal', '')
  expect([outputs.has(a), outputs.has(b)]).toEqual([true, false])
})
