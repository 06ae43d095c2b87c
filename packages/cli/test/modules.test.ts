import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BROKEN, GAIN, LIBRARIES, MAIN } from '../../../test/bundlers/fixtures.js'
import { project } from './project.js'

test('finds the modules that the bundlers find', () => {
  const { run, read } = project({
    ...LIBRARIES.files,
    'gpu/a.wesl': `${LIBRARIES.shader}\n#include /b`,
    'src/b.wgsl': GAIN,
  })
  expect(run('build gpu --target wgsl --out-dir out --alias @fx=src/fx --root src -q')).toMatchObject({
    status: 0,
    stderr: '',
  })
  for (const part of [...LIBRARIES.expected, GAIN]) expect(read('out/a.wgsl')).toContain(part)
})

test('applies conditions, and maps to each file', () => {
  const { run, read } = project({ 'a.wesl': `@if(A && !B) import package::fx::gain;\n${MAIN}`, 'fx.wesl': GAIN })
  expect(run('check a.wesl').status).toBe(1)
  expect(run('check a.wesl --if 1').status).toBe(2)
  expect(run('build a.wesl --if A,C --target msl --out-dir out --source-map').status).toBe(0)
  expect(JSON.parse(read('out/a.metal.map')).sources).toEqual(['../a.wesl', '../fx.wesl'])
})

test('reports a fault in the file that holds it', () => {
  const { run } = project({ 'a.wgsl': '#include fx/b.wgsl', 'fx/b.wgsl': BROKEN, 'c.wgsl': '\n#include fx' })
  const { status, stdout } = run('check a.wgsl c.wgsl --format json')
  expect(status).toBe(1)
  expect(JSON.parse(stdout).map(({ filename, line }) => `${filename}:${line}`)).toEqual([
    'fx/b.wgsl:2',
    'fx/b.wgsl:4',
    'c.wgsl:2',
  ])
})

test('includes a file once, even through a link, and never writes over it', () => {
  const { cwd, run, read } = project({
    'a.wgsl': `#include lib/a.wgsl\n#include same/a.wgsl\n${MAIN}`,
    'lib/a.wgsl': GAIN,
  })
  symlinkSync('lib', join(cwd, 'same'))
  expect(run('check a.wgsl').status).toBe(0)
  expect(run('build a.wgsl --target wgsl --out-dir lib').stderr).toContain('will not overwrite')
  expect(read('lib/a.wgsl')).toBe(GAIN)
})

test.each(['\uFEFF', ''])('names the encoding of a wesl.toml in UTF-16', (mark) => {
  const manifest = Buffer.from(`${mark}root = "."`, 'utf16le')
  const { run } = project({ 'a.wesl': `import package::fx::gain;\n${MAIN}`, 'fx.wesl': GAIN, 'wesl.toml': manifest })
  expect(run('check a.wesl').stderr).toMatch(/^wesl\.toml:1:1: error: .*UTF-16; save it as UTF-8/)
})

test('links each output under the condition of its target, and warns once', () => {
  const { run, read } = project({
    'a.wesl': `@if(TARGET_MSL) import package::metal::gain; @else import package::fx::gain;\n${MAIN}\nfn f() { return; discard; }`,
    'metal.wesl': 'fn gain() -> f32 { return 0.125; }',
    'fx.wesl': `${GAIN}@if(!TARGET_WGSL) const_assert false;`,
  })
  const { status, stderr } = run('build a.wesl --target wgsl,msl --out-dir out')
  expect([status, stderr.match(/unreachable-code/g).length]).toEqual([0, 1])
  expect([read('out/a.wgsl'), read('out/a.metal')].map((text) => text.includes('0.125'))).toEqual([false, true])
  expect(['check a.wesl', 'reflect a.wesl --target hlsl'].map((line) => run(line).status)).toEqual([0, 1])
})

test('takes constants from its flags, over those of the options file', () => {
  const { run } = project({
    'a.wgsl': 'const a = constants::N * constants::TINT;',
    'host.json': '{ "constants": { "N": 2, "TINT": "vec2(1, 2)" } }',
  })
  const { stdout } = run('build a.wgsl --target wgsl -o - --options host.json --const N=i32(1==1)')
  expect(stdout).toMatch(/N = i32\(1==1\);\s+const TINT = vec2\(1, 2\);/)
  expect(run('check a.wgsl --const N=1')).toMatchObject({ status: 1, stderr: expect.stringContaining('--const TINT=') })
  expect(run('check a.wgsl --const N').status).toBe(2)
})

test.each([
  ['#ifdef FOG\n#include out/a.metal\n#endif', 'msl', 'out/a.metal'],
  ['@if(FOG) import package::out::a::{*};', 'wgsl', 'out/a.wgsl'],
])('never writes over a file that %j names', (line, target, path) => {
  const { run, read } = project({ 'a.wgsl': `${line}\n${GAIN}${MAIN}`, [path]: GAIN })
  expect(run(`build a.wgsl --target ${target} --out-dir out`).stderr).toContain('will not overwrite')
  expect(read(path)).toBe(GAIN)
})
