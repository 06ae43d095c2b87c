import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BROKEN, SCENE, shaderOf } from '../../../test/bundlers/fixtures.js'
import { afterWriting, project } from './project.js'

const eventually = (read) => expect.poll(read, { timeout: 50_000 })
const valueOf = (value) => `const VALUE = ${value};`
const USER = '#include ../lib/value.wgsl\n@fragment fn paint() -> @location(0) vec4f { return vec4f(VALUE); }'

test('follows includes, new files and fixes, and rewrites only what differs', async () => {
  const { start, write, read, cwd } = project({ 'src/a.wgsl': USER, 'src/still.wgsl': SCENE })
  const child = start('build src --target msl --out-dir out --watch')
  await eventually(() => child.printed).toMatch(/a\.wgsl:1:\d+: error.*watching/s)

  write('lib/value.wgsl', valueOf(11))
  await eventually(() => read('out/a.metal')).toContain('11.0')

  write('lib/value.wgsl', valueOf('nothing'))
  await eventually(() => child.printed).toMatch(/lib\/value\.wgsl:1:15: error/)
  expect(read('out/a.metal')).toContain('11.0')

  write('lib/draft', valueOf(22))
  renameSync(join(cwd, 'lib/draft'), join(cwd, 'lib/value.wgsl'))
  await eventually(() => read('out/a.metal')).toContain('22.0')

  write('src/new/b.wgsl', shaderOf(33))
  await eventually(() => read('out/new/b.metal')).toContain('33.0')
  await eventually(() => child.printed).toContain('built 3 of 3')

  rmSync(join(cwd, 'src/a.wgsl'))
  await eventually(() => child.printed).toMatch(/built 2 of 2 shaders [^\n]*\nwatching for changes\n$/)
  expect(child.printed.match(/out\/still\.metal/g)).toHaveLength(1)

  child.kill('SIGINT')
  expect(await child.closed).toEqual([null, 'SIGINT'])
})

test('waits for a first match, follows the options, and does not feed on its outputs', async () => {
  const { start, write, read, outputs } = project({ 'host.json': '{}' })
  const child = start('build **/*.wgsl --target wgsl,msl --out-dir out --options host.json -w')
  await eventually(() => child.printed).toContain('no file matches')

  write('a.wgsl', SCENE)
  await eventually(() => read('out/a.wgsl')).toBe(SCENE)
  write('host.json', '{ "msl"')
  await eventually(() => child.printed).toContain('host.json is not JSON')
  write('host.json', '{ "msl": { "bindings": [{ "group": 0, "binding": 0, "slot": 5 }] } }')
  await eventually(() => read('out/a.metal')).toContain('[[buffer(5)]]')
  expect(outputs()).toEqual(['a.metal', 'a.wgsl'])
})

test('checks again after a fix', async () => {
  const { start, write } = project({ 'a.wgsl': BROKEN })
  const child = start('check a.wgsl --watch')
  await eventually(() => child.printed).toContain('0 of 1 file valid')
  write('a.wgsl', SCENE)
  await eventually(() => child.printed).toContain('1 of 1 file valid')
})

test.each([
  ['the folder of an input', 'src', 'src/lib', 'deep/a.wgsl'],
  ['a folder above an include', 'app/a.wgsl', 'src/lib', 'deep/a.wgsl'],
  ['the folder that is searched', 'src', 'src', 'lib/deep/a.wgsl'],
])('follows %s when another takes its place', async (_, input, folder, file) => {
  const { start, write, read, cwd } = project({
    'app/a.wgsl': '#include ../src/lib/deep/a.wgsl',
    [`${folder}/${file}`]: shaderOf(11),
    [`new/${file}`]: shaderOf(22),
  })
  const child = start(`build ${input} --target msl --out-dir out --watch`)
  await eventually(() => child.printed).toContain('watching')
  renameSync(join(cwd, folder), join(cwd, 'gone'))
  renameSync(join(cwd, 'new'), join(cwd, folder))
  await eventually(() => read('out/a.metal')).toContain('22.0')
  write(`${folder}/${file}`, shaderOf(33))
  await eventually(() => read('out/a.metal')).toContain('33.0')
})

test('sees each save that comes just as the output appears', async () => {
  const { start, read } = project({ 'a.wgsl': shaderOf(11) })
  const save = `fs.writeFileSync('a.wgsl', fs.readFileSync('a.wgsl', 'utf8').replace(/1\\d/, (n) => +n + 1))`
  start('build a.wgsl --target msl --out-dir out --watch', afterWriting('out/a.metal', save))
  await eventually(() => read('out/a.metal')).toContain('20.0')
})

test('rebuilds beside its input, until someone edits the output', async () => {
  const { start, write, read } = project({ 'k.wesl': shaderOf(11) })
  const child = start('build k.wesl --target wgsl --out-dir . --watch')
  await eventually(() => read('k.wgsl')).toBe(shaderOf(11))
  write('k.wesl', shaderOf(22))
  await eventually(() => read('k.wgsl')).toBe(shaderOf(22))
  write('k.wgsl', SCENE)
  write('k.wesl', shaderOf(33))
  await eventually(() => child.printed).toContain('will not overwrite k.wgsl')
  expect(read('k.wgsl')).toBe(SCENE)
})
