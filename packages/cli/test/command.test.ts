import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import { compile, reflect, validate } from '@polyshade/compiler'
import { describe, expect, test } from 'vitest'
import { BROKEN, GAIN, MAIN, SCENE, shaderOf, TWO_FRAGMENTS, WITH_WARNING } from '../../../test/bundlers/fixtures.js'
import { project } from './project.js'

const COMPUTE = '@compute @workgroup_size(1) fn work() {}'

describe('build', () => {
  test('writes each target, and a GLSL file for each entry point', () => {
    const { run, read, outputs } = project({ 'a.wgsl': SCENE + COMPUTE })
    expect(run('build a.wgsl --target wgsl,msl,hlsl,glsl --out-dir out').status).toBe(0)
    expect(outputs()).toEqual(['a.hlsl', 'a.metal', 'a.paint.frag', 'a.place.vert', 'a.wgsl', 'a.work.comp'])
    expect(read('out/a.metal')).toBe(compile(SCENE + COMPUTE, { target: 'msl' }).code)
  })

  test.each([
    ['--minify', { minify: true }],
    ['--minify-safe', { minify: 'safe' }],
    ['--minify --keep-names tint', { minify: true, keepNames: ['tint'] }],
  ])('minifies with %s', (flags, options) => {
    const { run, read } = project({ 'a.wgsl': SCENE })
    run(`build a.wgsl --target wgsl,msl --out-dir out ${flags}`)
    expect(read('out/a.wgsl')).toBe(compile(SCENE, { target: 'wgsl', ...options }).code)
    expect(read('out/a.metal')).toBe(compile(SCENE, { target: 'msl', ...options }).code)
  })

  test('passes its options on', () => {
    const { run, read, outputs } = project({ 'a.wgsl': TWO_FRAGMENTS, 'b.wgsl': shaderOf(1) })
    run('build *.wgsl --target glsl --out-dir out --entry paint --override gain=-2 --glsl-version 450 --names mangled')
    expect(outputs()).toEqual(['a.paint.frag', 'b.paint.frag'])
    const options = { entryPoint: 'paint', overrides: { gain: -2 }, glsl: { version: '450' }, names: 'mangled' }
    expect(read('out/a.paint.frag')).toBe(compile(TWO_FRAGMENTS, { target: 'glsl', ...options }).code)
  })

  test.each([
    ['--keep-overrides', true],
    ['--keep-overrides=gain', ['gain']],
  ])('takes %s, before an input too', (flag, keepOverrides) => {
    const { run, read } = project({ 'a.wgsl': SCENE, 'b.wgsl': shaderOf(1) })
    expect(run(`build ${flag} a.wgsl b.wgsl --target msl --out-dir out`).status).toBe(0)
    expect(read('out/a.metal')).toBe(compile(SCENE, { target: 'msl', keepOverrides }).code)
  })

  test('writes SPIR-V, in a version and with debug information', () => {
    const { run, words, outputs } = project({ 'a.wgsl': SCENE })
    run('build a.wgsl --target spirv --out-dir out --spirv-version 1.5 --debug-info --source-map')
    expect(outputs()).toEqual(['a.spv', 'a.spv.map'])
    const spirv = { version: '1.5', debugInfo: true }
    expect(words('out/a.spv')).toEqual(compile(SCENE, { target: 'spirv', filename: 'a.wgsl', spirv }).code)
  })

  test("takes each target's options from a file, and lets a flag win", () => {
    const bindings = [{ group: 0, binding: 0, slot: 5 }]
    const options = {
      msl: { bindings },
      hlsl: { bindings },
      spirv: { bindings, version: '1.4' },
      glsl: { version: '450' },
    }
    const { run, read, words } = project({ 'a.wgsl': SCENE, 'host.json': `\uFEFF${JSON.stringify(options)}` })
    run('build a.wgsl --target msl,hlsl,glsl,spirv --out-dir out --options host.json --spirv-version 1.6')
    expect(read('out/a.metal')).toContain('[[buffer(5)]]')
    expect(read('out/a.hlsl')).toContain('register(b5')
    expect(read('out/a.paint.frag')).toMatch(/^#version 450/)
    expect(words('out/a.spv')).toEqual(compile(SCENE, { target: 'spirv', spirv: { bindings, version: '1.6' } }).code)
  })

  test.each([
    ['{ msl: {} }', 'host.json is not JSON'],
    [Buffer.from('\uFEFF{}', 'utf16le'), 'host.json is not JSON: the file may be UTF-16; save it as UTF-8'],
    ['[]', 'host.json: expected an object'],
    ['{ "metal": {} }', "host.json: unknown option 'metal'; the options are: msl, hlsl, glsl"],
    ['{ "msl": null }', "host.json: option 'msl' must be an object"],
    ['{ "msl": { "bindings": [{ "slot": 1 }] } }', 'host.json: bad entry'],
  ])('refuses the options %s', (text, message) => {
    const { run } = project({ 'a.wgsl': SCENE, 'host.json': text })
    const result = run('build a.wgsl --target msl --out-dir out --options host.json')
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) })
  })

  test('writes a map that leads to the source', () => {
    const { run, read } = project({ 'src/a.wgsl': SCENE })
    run('build src --target hlsl --out-dir out --source-map')
    const lines = read('out/a.hlsl').split('\n')
    const index = lines.findIndex((line) => line.includes('sqrt('))
    const position = { line: index + 1, column: lines[index].indexOf('sqrt(') }
    const original = originalPositionFor(new TraceMap(read('out/a.hlsl.map')), position)
    expect(original).toMatchObject({ source: '../src/a.wgsl', line: 10 })
    expect(lines.at(-2)).toBe('//# sourceMappingURL=a.hlsl.map')
  })

  test('carries on past a failing file, and writes nothing of it', () => {
    const { run, outputs } = project({ 'a.wgsl': BROKEN, 'b.wgsl': COMPUTE, 'c.wgsl': shaderOf(1) })
    const { status, stderr } = run(['build', '*.wgsl', '--target=msl,glsl', '--glsl-version=300 es', '--out-dir=out'])
    expect(status).toBe(1)
    expect(stderr).toMatch(/a\.wgsl:2:10: error.*b\.wgsl:1:\d+: error/s)
    expect(outputs()).toEqual(['c.metal', 'c.paint.frag'])
  })

  test('lists its outputs on stdout, and sums up on stderr', () => {
    const { run } = project({ 'a.wgsl': BROKEN, 'b.wgsl': WITH_WARNING, 'c.wgsl': SCENE })
    const { stdout, stderr } = run('build . --target msl,hlsl --out-dir out')
    expect(stdout).toBe('out/b.metal\nout/b.hlsl\nout/c.metal\nout/c.hlsl\n')
    expect(stderr).toMatch(/\nbuilt 2 of 3 shaders in \d+\.\d\d s: 4 files written, 2 errors, 1 warning\n$/)
    expect(run('build c.wgsl --target msl --out-dir out -q')).toMatchObject({ status: 0, stdout: '', stderr: '' })
  })

  test('writes beside each output what its host must bind', () => {
    const msl = { bindings: [{ group: 0, binding: 0, slot: 5 }] }
    const { run, read, outputs } = project({ 'a.wgsl': SCENE, 'host.json': JSON.stringify({ msl }) })
    run('build a.wgsl --target msl,glsl --out-dir out --reflect --minify --override gain=3 --options host.json')
    expect(outputs()).toEqual(['a.metal', 'a.paint.frag', 'a.place.vert'].flatMap((name) => [name, `${name}.json`]))
    const options = { target: 'msl', msl, minify: true, overrides: { gain: 3 } }
    const { entryPoints } = compile(SCENE, options)
    const forMetal = JSON.parse(read('out/a.metal.json'))
    expect(forMetal).toEqual({ target: 'msl', entryPoints, reflection: reflect(SCENE, options) })
    expect(forMetal.entryPoints.flatMap(({ resources }) => resources)).toContainEqual(
      expect.objectContaining({ slot: 5 }),
    )
    expect(JSON.parse(read('out/a.paint.frag.json')).entryPoints).toMatchObject([{ name: 'paint', outputName: 'main' }])
  })

  test('leaves out what a ! pattern matches', () => {
    const { run, shell, outputs } = project({ 's/a.wgsl': SCENE, 's/lib/b.wgsl': BROKEN, 's/c.part.wgsl': BROKEN })
    expect(run('build !./s/lib s/**/*.{wgsl,wesl} !**/*.part.wgsl --target msl --out-dir out').status).toBe(0)
    expect(outputs()).toEqual(['a.metal'])
    expect(shell("cd out && polyshade check ../s '!**/lib/**' '!../s/c.*'").stdout).toBe('1 of 1 file valid\n')
  })

  test('finds an extension in capitals, and takes ? and # as part of a name', () => {
    const { shell, read, outputs } = project({
      'q?x/s#/A.WGSL': `#include "./h#1?.wgsl"\n${MAIN}`,
      'q?x/s#/h#1?.wgsl': GAIN,
    })
    expect(shell("cd 'q?x' && polyshade build 's#' --target wgsl --source-map --out-dir ../out").status).toBe(0)
    expect(outputs()).toEqual(['A.wgsl', 'A.wgsl.map', 'h#1?.wgsl', 'h#1?.wgsl.map'])
    expect(read('out/h#1?.wgsl')).toContain('sourceMappingURL=h%231%3F.wgsl.map')
    expect(shell("polyshade check 'q?x/s#' 'q?x/s#/h#1?.wgsl' 'q?x/*/*.wgsl'").stdout).toBe('2 of 2 files valid\n')
  })

  test('writes a single output where -o says, even through a link', () => {
    const { run, read, cwd } = project({ 'a.wgsl': SCENE, 'real.frag': '' })
    symlinkSync('real.frag', join(cwd, 'link.frag'))
    expect(run('build a.wgsl --target glsl --entry paint -o link.frag').status).toBe(0)
    expect(read('real.frag')).toBe(compile(SCENE, { target: 'glsl', entryPoint: 'paint' }).code)
  })
})

describe('check', () => {
  test('accepts a byte-order mark, an empty file, odd names and warnings', () => {
    const { run } = project({ '[é] a.wgsl': `\uFEFF${SCENE}`, 'empty.wgsl': '', 'w.wgsl': WITH_WARNING })
    const result = run(['check', '[é] a.wgsl', 'empty.wgsl', 'w.wgsl'])
    expect(result).toMatchObject({ status: 0, stdout: '3 of 3 files valid\n' })
    expect(result.stderr).toMatch(/w\.wgsl:1:\d+: warning/)
  })

  test('switches warnings', () => {
    const { run } = project({ 'a.wgsl': 'fn f() { let a = 1; return; discard; }' })
    const codes = (flags) => JSON.parse(run(`check a.wgsl --format json${flags}`).stdout).map(({ code }) => code)
    expect(codes('')).toEqual(['unreachable-code'])
    expect(codes(' --warn unused-value --no-warn unreachable-code')).toEqual(['unused-value'])
  })

  test('prints JSON', () => {
    const { run } = project({ 'a.wgsl': BROKEN, 'b.wgsl': SCENE })
    const { status, stdout, stderr } = run('check *.wgsl --format json')
    expect([status, JSON.parse(stdout)]).toEqual([1, validate(BROKEN, { filename: 'a.wgsl' })])
    // A slow run shows its progress there.
    expect(stderr).not.toContain('error')
    expect(run('check b.wgsl --format json').stdout).toBe('[]\n')
  })

  test('colours a pipe only when forced to', () => {
    const { run } = project({ 'a.wgsl': BROKEN })
    for (const env of [{ CI: '1' }, { FORCE_COLOR: '0' }, { FORCE_COLOR: '1', NO_COLOR: '1' }])
      expect(run('check a.wgsl', { env }).stderr).not.toContain('\x1b')
    expect(run('check a.wgsl', { env: { FORCE_COLOR: '1' } }).stderr).toContain('\x1b[31merror:')
  })
})

describe('fix-spirv', () => {
  const [EXT_INST, WITH_FORWARD_REFERENCES] = [12, 4433]
  const right = compile(SCENE, { target: 'spirv', spirv: { debugInfo: true } }).code
  const bytes = new Uint8Array(right.buffer, right.byteOffset, right.byteLength)

  test.each(['out/b.spv', 'a.spv'])('corrects an opcode, and writes %s', (output) => {
    const wrong = right.slice()
    let at = 5
    while ((wrong[at] & 0xffff) !== EXT_INST) at += wrong[at] >>> 16
    wrong[at] += WITH_FORWARD_REFERENCES - EXT_INST
    const { run, words } = project({ 'a.spv': wrong })
    expect(run(`fix-spirv a.spv -o ${output}`)).toMatchObject({ status: 0, stderr: '' })
    expect(words(output)).toEqual(right)
  })

  test.each([
    ['an empty file', '', /SPIR-V/],
    ['text', SCENE, /not (a )?SPIR-V/],
    ['half a header', bytes.slice(0, 12), /truncated/],
    ['half an instruction', bytes.slice(0, 24), /truncated/],
    ['half a word', bytes.slice(0, -2), /truncated/],
    ['a byte too many', Uint8Array.of(...bytes, 0), /inside a word/],
  ])('refuses %s', (_, contents, message) => {
    const { run, outputs } = project({ 'a.spv': contents })
    const { status, stderr } = run('fix-spirv a.spv -o out/b.spv')
    expect([status, outputs()]).toEqual([1, []])
    expect(stderr).toMatch(/^a\.spv: error: /)
    expect(stderr).toMatch(message)
  })
})

test.each([
  ['fix-spirv a.wgsl', 'needs -o'],
  ['fix-spirv a.spv b.spv -o c.spv', 'takes one file'],
  ['fix-spirv a.spv -o b.spv', 'cannot read a.spv: no such file'],
  ['check a.wgsl --warn unused', "unknown warning 'unused'; expected one of: "],
  ['build a.wgsl --target spirv --out-dir out --spirv-version 1.2', 'expected one of: 1.3'],
  ['build a.wgsl --target msl --out-dir out --options no.json', 'cannot read no.json'],
  ['compile a.wgsl', 'the commands are: build, check'],
  ['check', 'needs at least one file'],
  ['check nope.wgsl', 'cannot read nope.wgsl: no such file'],
  ['check a.wgsl/b.wgsl', 'cannot read a.wgsl/b.wgsl: not a directory'],
  ['check nope/*.wgsl', 'no file matches nope/*.wgsl'],
  ['check a.wgsl --format xml', 'expected one of: text, json'],
  ['check a.wgsl --minify', 'the options of check are: --format'],
  ['check a.wgsl --target metal', 'webgl2, compat'],
  ['check a.wgsl --entry paint', '--entry needs --target'],
  ['check a.wgsl !*.wgsl', 'leave no file'],
  ['check - a.wgsl', 'must be the only input'],
  ['check - --watch', '--watch needs files'],
  ['types -', 'not standard input'],
  ['build a.wgsl --target msl --out-dir out -o a.metal', 'not both'],
  ['build a.wgsl --target msl,hlsl -o -', 'several targets need --out-dir'],
  ['build *.wgsl --target msl -o -', '2 inputs need --out-dir'],
  ['build - --target msl --reflect', '--reflect needs --out-dir'],
  ['build - --target spirv --source-map', 'needs --out-dir'],
  ['build a.wgsl --out-dir out', 'needs --target'],
  ['build a.wgsl --target msl', 'needs --out-dir'],
  ['build a.wgsl --target metal --out-dir out', 'expected one of: wgsl, msl, hlsl, glsl'],
  ['build a.wgsl --target msl --out-dir out --override gain', 'takes NAME=VALUE'],
  ['build a.wgsl --target msl --out-dir out --override gian=1', 'the overrides are: gain, invert'],
  ['build a.wgsl --target msl --out-dir out --keep-overrides=gian', "no shader has an override named 'gian'"],
  ['build a.wgsl --target msl --out-dir a.wgsl/out', 'cannot write a.wgsl/out/a.metal: not a directory'],
])('refuses %s', (line, message) => {
  expect(project({ 'a.wgsl': SCENE, 'b.wgsl': '' }).run(line)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  })
})
