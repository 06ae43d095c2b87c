import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { preloading, project } from './project.js'

const MESSY = 'fn f(){return;}'
const TIDY = 'fn f() {\n  return;\n}\n'

test('format rewrites what it can, and says why it leaves the rest', () => {
  const latin = Buffer.from(`// caf\xe9\n${MESSY}`, 'latin1')
  const { cwd, run, read, write } = project({
    's/a broken.wgsl': 'fn f( {',
    's/saved.wesl': `\uFEFF${MESSY}\r\n`,
    's/tidy.wgsl': TIDY,
    'real.wgsl': MESSY,
  })
  write('s/latin.wgsl', latin)
  symlinkSync('../real.wgsl', join(cwd, 's/link.wgsl'))
  chmodSync(join(cwd, 'real.wgsl'), 0o764)
  utimesSync(join(cwd, 's/tidy.wgsl'), 1, 1)

  const { status, stdout, stderr } = run('format s')
  expect([status, stdout]).toEqual([1, 's/link.wgsl\ns/saved.wesl\n'])
  expect(stderr).toMatch(/s\/a broken.wgsl:1:7: error.*s\/latin.wgsl: error: this file is not UTF-8/s)
  expect([read('s/a broken.wgsl'), readFileSync(join(cwd, 's/latin.wgsl'))]).toEqual(['fn f( {', latin])
  expect([read('real.wgsl'), read('s/saved.wesl')]).toEqual([TIDY, `\uFEFF${TIDY.replaceAll('\n', '\r\n')}`])
  expect(lstatSync(join(cwd, 's/link.wgsl')).isSymbolicLink()).toBe(true)
  expect(statSync(join(cwd, 'real.wgsl')).mode & 0o777).toBe(0o764)
  expect(statSync(join(cwd, 's/tidy.wgsl')).mtimeMs).toBe(1000)
})

test('--check writes nothing, and fails only if a file would change', () => {
  const { run, read } = project({ 'a.wgsl': MESSY, 'b.wgsl': TIDY })
  expect(run('format *.wgsl --check')).toMatchObject({ status: 1, stdout: 'a.wgsl\n' })
  expect(run('format b.wgsl --check')).toMatchObject({ status: 0, stdout: '', stderr: '' })
  expect(read('a.wgsl')).toBe(MESSY)
})

test("the style is the project's, under the flags", () => {
  const { run } = project({ 'p/polyshade.jsonc': '{ "format": { "indent": "tab" }, "unchecked": "piece.wgsl" }' })
  const piped = (flags, input = MESSY) => run(`format - --stdin-name ${flags}`, { input })
  expect(piped('p/a.wgsl').stdout).toBe('fn f() {\n\treturn;\n}\n')
  expect(piped('p/a.wgsl --indent 1').stdout).toBe('fn f() {\n return;\n}\n')
  expect(piped('p/piece.wgsl', '{X}')).toMatchObject({ status: 0, stdout: '{X}' })
  expect(piped('p/a.wgsl', '{X}')).toMatchObject({ status: 1, stdout: '' })
  expect(piped('a.wgsl --width wide')).toMatchObject({ status: 2, stdout: '' })
})

test('a write that fails leaves the file as it was, and no draft', () => {
  const { cwd, run, read } = project({ 's/a.wgsl': MESSY })
  const env = preloading(`
    const { writeFileSync } = fs
    fs.writeFileSync = (path, text, options) => {
      writeFileSync(path, text.slice(0, 3), options)
      throw Object.assign(new Error(), { errno: -28 })
    }
    syncBuiltinESMExports()`)
  expect(run('format s', { env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cannot write s/a.wgsl'),
  })
  expect([read('s/a.wgsl'), readdirSync(join(cwd, 's'))]).toEqual([MESSY, ['a.wgsl']])
})
