import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BROKEN, SCENE, shaderOf } from '../../../test/bundlers/fixtures.js'
import { project } from './project.js'

const eventually = (read) => expect.poll(read, { timeout: 20_000 })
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
