import { compile, reflect } from '@polyshade/compiler'
import { expect, test } from 'vitest'
import { BROKEN, GAIN, MAIN, SCENE, shaderOf } from '../../../test/bundlers/fixtures.js'
import { project } from './project.js'

const MANY = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`s/${n}.wgsl`, shaderOf(n)]))

test.each(['build - --target msl', 'build a.wgsl --target msl -o -'])('%s prints the shader alone', (line) => {
  const result = project({ 'a.wgsl': SCENE }).run(line, { input: `\uFEFF${SCENE}` })
  expect(result).toMatchObject({ status: 0, stdout: compile(SCENE, { target: 'msl' }).code, stderr: '' })
})

test('SPIR-V goes through pipes', () => {
  const { shell, words } = project({ 'a.wgsl': SCENE })
  expect(shell('polyshade build - --target spirv < a.wgsl | polyshade fix-spirv - -o - > a.spv').stderr).toBe('')
  expect(words('a.spv')).toEqual(compile(SCENE, { target: 'spirv' }).code)
})

test('standard input is checked and reflected', () => {
  const { run } = project()
  expect(run('check -', { input: BROKEN })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^stdin.wgsl:2:10/),
  })
  expect(JSON.parse(run('reflect -', { input: SCENE }).stdout)).toEqual(reflect(SCENE))
})

test('a wrong shader, or one with several GLSL outputs, prints nothing on stdout', () => {
  const { run } = project()
  expect(run('build - --target msl', { input: BROKEN })).toMatchObject({ status: 1, stdout: '' })
  const several = run('build - --target glsl', { input: SCENE })
  expect(several).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('--entry') })
})

test('--stdin-name places the text, whatever that file holds', () => {
  const { run, read } = project({ 'src/gain.wgsl': GAIN, 'src/old.wgsl': BROKEN })
  for (const name of ['old', 'new']) {
    run(`build - --stdin-name src/${name}.wgsl --target wgsl --out-dir out`, { input: `#include gain\n${MAIN}` })
    expect(read(`out/${name}.wgsl`)).toContain(GAIN)
  }
})

test('a source map goes inside standard output', () => {
  const { stdout } = project({ 'src/a.wgsl': SCENE }).run('build src --target hlsl --source-map -o -')
  const map = JSON.parse(Buffer.from(/base64,(.*)\n$/.exec(stdout)[1], 'base64'))
  expect(map).toMatchObject({ sources: ['src/a.wgsl'], sourcesContent: [SCENE] })
})

test('a build goes on after its readers have left', async () => {
  const { start, outputs } = project(MANY)
  const child = start('build s --target msl --out-dir out')
  child.stdout.destroy()
  child.stderr.destroy()
  expect(await child.closed).toEqual([0, null])
  expect(outputs()).toHaveLength(300)
})

test('output that is lost is a failure', () => {
  const result = project({ 'a.wgsl': SCENE }).shell('polyshade build a.wgsl --target msl -o - 1< a.wgsl')
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot write standard output') })
})

test('a pipe that is named as a file is read once', () => {
  const { shell, read } = project({ 'a.wgsl': SCENE })
  shell(
    'polyshade build a.wgsl --target msl -o a.metal; cat a.wgsl | polyshade build /dev/stdin --target wgsl -o b.wgsl',
  )
  expect(read('b.wgsl')).toBe(SCENE)
})
