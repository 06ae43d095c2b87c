import { linkSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { BROKEN, SCENE, shaderOf } from '../../../test/bundlers/fixtures.js'
import { project } from './project.js'

const REFUSED = { status: 2, stderr: expect.stringContaining('which is an input') }

test('keeps inputs of one name apart', () => {
  const { run, read } = project({ 'src/x/a.wgsl': shaderOf(11), 'src/y/a.wgsl': shaderOf(22) })
  run('build src/**/*.wgsl src/x/a.wgsl --target msl --out-dir out')
  expect([read('out/x/a.metal'), read('out/y/a.metal')]).toEqual([
    expect.stringContaining('11.0'),
    expect.stringContaining('22.0'),
  ])
})

test('overwrites neither an input nor another output', () => {
  const { run, read, cwd } = project({ 'src/a.wgsl': SCENE, 'src/a.txt': shaderOf(1) })
  symlinkSync(join(cwd, 'src'), join(cwd, 'link'), 'junction')
  const overInput = run('build src/a.wgsl --target wgsl --override gain=2 --out-dir link')
  expect(overInput).toMatchObject({ status: 2, stderr: expect.stringContaining('which is an input') })
  expect(read('src/a.wgsl')).toBe(SCENE)
  expect(run('build src/a.wgsl src/a.txt --target msl --out-dir out').stderr).toContain('an output of src/a.wgsl')
  expect(read('out/a.metal')).toContain('brightness')
})

test('leaves nothing of a file when one of its outputs cannot be written', () => {
  const { run, outputs } = project({ 'a.wgsl': SCENE, 'out/a.hlsl/occupied': '' })
  expect(run('build a.wgsl --target msl,hlsl --out-dir out').status).toBe(2)
  expect(outputs()).toEqual(['a.hlsl/occupied'])
})

test.each([
  ['a hard link to the input', 'build a.wgsl --target wgsl --minify -o hard.wgsl', 'hard.wgsl'],
  ['the options', 'build a.wgsl --target msl --reflect -o host --options host.json', 'host.json'],
  ['what a broken shader includes', 'build a.wgsl bad.wgsl --target wgsl --out-dir lib', 'lib/a.wgsl'],
  ['the file that standard input stands for', 'build - --stdin-name a.wgsl --target wgsl --out-dir .', 'a.wgsl'],
])('spares %s', (_, line, name) => {
  const files = { 'a.wgsl': SCENE, 'host.json': '{}', 'bad.wgsl': '#include lib/a.wgsl', 'lib/a.wgsl': BROKEN }
  const { run, read, cwd } = project(files)
  linkSync(join(cwd, 'a.wgsl'), join(cwd, 'hard.wgsl'))
  const before = read(name)
  expect(run(line, { input: shaderOf(1) })).toMatchObject(REFUSED)
  expect(read(name)).toBe(before)
})

test('spares the file that is redirected to standard input', () => {
  const { shell, read } = project({ 'a.wgsl': SCENE })
  expect(shell('polyshade build - --target wgsl --minify -o a.wgsl < a.wgsl')).toMatchObject(REFUSED)
  expect(read('a.wgsl')).toBe(SCENE)
})

describe('where the search for inputs covers the outputs', () => {
  test.each(['.', '**/*.wgsl', '**/*.wgsl **/*.wesl'])('%s does not take them for inputs', (patterns) => {
    const { run, write, read, outputs } = project({ 'src/a.wgsl': shaderOf(11), 'src/b.wesl': SCENE })
    const line = `build ${patterns} --target wgsl,msl --out-dir out`
    expect(run(line).status).toBe(0)
    const first = outputs()
    for (const value of [22, 33]) {
      write('src/a.wgsl', shaderOf(value))
      expect([run(line).status, outputs(), read('out/a.wgsl')]).toEqual([0, first, shaderOf(value)])
    }
  })

  test('a .wesl file is built beside itself, twice', () => {
    const { run } = project({ 'a.wesl': SCENE })
    for (const _ of [1, 2])
      expect(run('build . --target wgsl --out-dir .')).toMatchObject({ status: 0, stdout: 'a.wgsl\n' })
  })

  test("the user's own file there is an input, and so is an output that was edited", () => {
    const { run, write, read } = project({ 'a.wgsl': SCENE, 'own/a.wgsl': shaderOf(11) })
    expect(run('build . --target wgsl --out-dir own')).toMatchObject(REFUSED)
    expect(read('own/a.wgsl')).toBe(shaderOf(11))
    run('build . --target wgsl --out-dir out')
    write('out/a.wgsl', shaderOf(22))
    expect(run('build . --target wgsl --out-dir out')).toMatchObject(REFUSED)
    expect(read('out/a.wgsl')).toBe(shaderOf(22))
  })

  test('they can still be asked for alone', () => {
    const { run } = project({ 'a.wgsl': SCENE })
    run('build . --target wgsl --out-dir out')
    expect(run('build out --target msl --out-dir out').stdout).toBe('out/a.metal\n')
  })
})

test('refuses to work in a folder that was deleted', () => {
  const { shell } = project({ 'a.wgsl': SCENE })
  const result = shell(
    'top=$PWD; mkdir gone; cd gone; rmdir ../gone; polyshade build "$top/a.wgsl" --target msl --out-dir x/y',
  )
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('polyshade: cannot') })
})
