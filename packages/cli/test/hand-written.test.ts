import { createHash } from 'node:crypto'
import { existsSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { SCENE, shaderOf } from '../../../test/bundlers/fixtures.js'
import { project } from './project.js'

const OWN = 'const handWritten = 1;'
const refusal = (text) => ({ status: 2, stderr: expect.stringContaining(text) })

test.each([
  'build --target msl -o a.wgsl b.wgsl',
  'build b.wgsl --target spirv -o link.spv',
  'build b.wgsl --target hlsl -o out/new.WESL',
  'fix-spirv b.wgsl -o a.wgsl',
])('%s writes no other language under the name of a WGSL file', (line) => {
  const { run, read, outputs, cwd } = project({ 'a.wgsl': OWN, 'b.wgsl': SCENE })
  symlinkSync('a.wgsl', join(cwd, 'link.spv'))
  expect(run(line)).toMatchObject(refusal('the name of a WGSL file'))
  expect([read('a.wgsl'), outputs()]).toEqual([OWN, []])
})

test.each([
  ['beside an input', 'src/k.wesl --target wgsl --out-dir src', 'src/k.wgsl'],
  ['that -o names', 'src/k.wesl --target wgsl -o src/other.wgsl', 'src/other.wgsl'],
  ['in another language', 'src/k.wesl --target hlsl,msl --out-dir src', 'src/k.metal'],
  ["with a sidecar's name", 'src/k.wesl --target msl --reflect -o src/package', 'src/package.json'],
  ['in a linked folder', 'src/k.wesl --target wgsl --out-dir same', 'src/k.wgsl'],
  ['beside a linked input', 'k.wesl --target wgsl --out-dir src', 'src/k.wgsl'],
  ['beside standard input', '- --stdin-name src/k.wesl --target wgsl --out-dir src', 'src/k.wgsl'],
  ["that is left out of a folder's", 'src !src/lib --target wgsl --out-dir src/lib', 'src/lib/k.wgsl'],
  ["that is left out of a glob's", 'src/**/*.w?sl !**/lib/** --target wgsl --out-dir same/lib', 'src/lib/k.wgsl'],
])('spares a file %s', (_, line, name) => {
  const { run, read, cwd } = project({ 'src/k.wesl': SCENE, [name]: OWN })
  symlinkSync('src', join(cwd, 'same'))
  symlinkSync('src/k.wesl', join(cwd, 'k.wesl'))
  expect(run(`build ${line}`, { input: SCENE })).toMatchObject({ ...refusal('delete it once'), stdout: '' })
  expect(read(name)).toBe(OWN)
})

test.each([
  '#include missing.wgsl\n#include "lib/k.wgsl"',
  '#include missing.wgsl\n#include between',
  '#include missing.wgsl\n#include @lib/k',
  '// We import this.\n@if(NEVER) import package::{lib::{other, k::handWritten as x}};',
  'import package::lib as l;\n@if(NEVER) const x = l::k::handWritten;',
  'const x = package::missing::x + package::lib::k::handWritten;',
])('spares a file that is named, but not read, by %j', (text) => {
  const { run, read } = project({
    'k.wesl': SCENE,
    'user.wesl': text,
    'between.wgsl': '#include lib/k',
    'lib/k.wgsl': OWN,
  })
  expect(run('build k.wesl user.wesl --alias @lib=lib --target wgsl --out-dir lib')).toMatchObject(
    refusal('lib/k.wgsl'),
  )
  expect(read('lib/k.wgsl')).toBe(OWN)
})

describe('the same command runs again after an edit', () => {
  test.each([
    ['k.wesl --target wgsl,msl,spirv --source-map --reflect --out-dir .', 'k.wgsl'],
    ['k.wesl --target msl -o any.txt', 'any.txt'],
    ['*.w?sl --target wgsl --out-dir .', 'k.wgsl'],
    ['*.w?sl --target wgsl -o all.wgsl', 'all.wgsl'],
    [". '!gen' --target wgsl --out-dir gen", 'gen/k.wgsl'],
    ['linked k.wesl --target wgsl --out-dir out', 'out/k.wgsl'],
  ])('%s', (line, output) => {
    const { shell, write, read, cwd } = project({
      'out/keep': '',
      ...(/^linked/.test(line) && { 'linked/a.wgsl': '' }),
    })
    if (/^linked/.test(line)) symlinkSync('../out', join(cwd, 'linked/out'))
    for (const value of [11, 22, 33]) {
      write('k.wesl', shaderOf(value))
      expect(shell(`polyshade build ${line}`).status).toBe(0)
      expect(read(output)).toContain(`${value}`)
    }
  })

  test('and so does one with another output folder', () => {
    const { run, write } = project({ 'a.wgsl': SCENE, 'src/b.wgsl': shaderOf(11) })
    run('build . --target msl --out-dir .')
    write('src/b.wgsl', shaderOf(22))
    expect(run('build src/b.wgsl --target msl -o src/b.metal').status).toBe(0)
  })
})

test("an output beside its source can be another command's input", () => {
  const { run } = project({ 'a.wgsl': SCENE, 'k.wesl': SCENE })
  run('build k.wesl --target wgsl --out-dir .')
  expect(run('build *.wgsl --target msl --out-dir .').stdout).toBe('a.metal\nk.metal\n')
})

describe('an output that is not on record', () => {
  test.each([
    ['src/k.wesl', 'src'],
    ['src', 'src'],
    ['src', 'src/out'],
    ['.', 'out'],
  ])('is taken over by a build of %s into %s, if it is right', (input, folder) => {
    const output = `${folder}/k.wgsl`
    const { run, write, read } = project({ 'src/k.wesl': SCENE, [output]: SCENE.replaceAll('\n', '\r\n') })
    const line = `build ${input} --target wgsl --out-dir ${folder}`
    expect(run(line)).toMatchObject({ status: 0, stdout: `${output}\n` })
    write('src/k.wesl', shaderOf(11))
    expect([run(line).status, read(output)]).toEqual([0, shaderOf(11)])
  })

  test('must otherwise be deleted once', () => {
    const { run, cwd } = project({ 'k.wgsl': SCENE, 'k.metal': 'old', 'k.metal.map': 'old' })
    const line = 'build k.wgsl --target msl --source-map --out-dir .'
    expect(run(line).stderr).toMatch(/k\.metal, k\.metal\.map.*delete them once/)
    for (const name of ['k.metal', 'k.metal.map']) rmSync(join(cwd, name))
    expect(run(line).status).toBe(0)
  })

  test('is replaced if it is plainly a map or a reflection file', () => {
    const { run, write, cwd } = project({ 'k.wgsl': SCENE })
    const line = 'build k.wgsl --target msl --source-map --reflect --out-dir .'
    run(line)
    for (const name of ['k.metal', '.polyshade-outputs']) rmSync(join(cwd, name))
    write('k.wgsl', shaderOf(11))
    expect(run(line).stdout).toBe('k.metal\nk.metal.map\nk.metal.json\n')
  })

  test('is replaced in a folder of its own, which gets no record', () => {
    const { run, read, cwd } = project({
      'a.wgsl': SCENE,
      'bad.wgsl': '#include no',
      'out/a.wgsl': 'old',
      'out/a.metal': 'old',
    })
    expect(run('build *.wgsl --target wgsl,msl --out-dir out').status).toBe(1)
    expect([read('out/a.wgsl'), existsSync(join(cwd, 'out/.polyshade-outputs'))]).toEqual([SCENE, false])
  })
})

test('the record of version 0.1.0 opens, and keeps what it lists', () => {
  const lineOf = (text, name) => `${createHash('sha256').update(text).digest('hex')} ${name}\n`
  const { run, read } = project({
    'src/é a.wgsl': SCENE,
    'src/out/é a.wgsl': '// é',
    'src/out/é a.metal': 'old',
    'src/out/sub/orphan.wgsl': OWN,
    'src/out/.polyshade-outputs': lineOf(OWN, 'sub/orphan.wgsl') + lineOf('// é', 'é a.wgsl'),
  })
  const { status, stdout } = run('build src --target wgsl,msl --out-dir src/out')
  expect([status, stdout]).toEqual([0, 'src/out/é a.wgsl\nsrc/out/é a.metal\n'])
  expect(read('src/out/.polyshade-outputs')).toBe(lineOf(OWN, 'sub/orphan.wgsl') + lineOf(SCENE, 'é a.wgsl'))
})
