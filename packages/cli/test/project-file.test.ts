import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { project } from './project.js'

const FINE =
  '@fragment fn paint(@location(0) x: f32) -> @location(0) vec4f { let idle = 1; return vec4f(dpdxFine(x)); }'
const FOGGY = '@if(FOG) const fog = constants::DENSITY;\n@if(!FOG) const clear = 0;\n'

test("checks each shader by its own project's file, unless a flag says otherwise", () => {
  const { run } = project({
    'a/polyshade.jsonc':
      '{ "check": ["compat", "spirv"], "unchecked": "parts/*", "warnings": { "unused-value": true } }',
    'a/fine.wgsl': FINE,
    'a/library.wgsl': 'fn helper() {}',
    'a/parts/body.wgsl': 'x += 1;',
    'b/fine.wgsl': FINE,
  })
  const found = (flags) =>
    JSON.parse(run(`check a b --format json${flags}`).stdout).map(({ filename, code }) => `${filename} ${code}`)
  expect(found('')).toEqual(['a/fine.wgsl unused-value', 'a/fine.wgsl unsupported-on-target'])
  expect(found(' --target msl --no-warn unused-value')).toEqual([])
})

test('builds no piece, and takes flags over the file', () => {
  const { run, read, outputs } = project({
    'polyshade.jsonc': JSON.stringify({
      aliases: { '@': 'lib', '~': 'lib' },
      conditions: { FOG: true },
      constants: { DENSITY: 11 },
      unchecked: ['**/*.part.wgsl'],
    }),
    'src/a.wgsl': `#include "@/x.wgsl"\n#include "~/y.wgsl"\n${FOGGY}`,
    'src/b.part.wgsl': 'x += 1;',
    'lib/x.wgsl': 'const lib_x = 1;',
    'lib/y.wgsl': 'const lib_y = 1;',
    'other/y.wgsl': 'const other_y = 1;',
  })
  expect(run('build src --target wgsl --out-dir out --alias ~=other --const DENSITY=22').status).toBe(0)
  expect(outputs()).toEqual(['a.wgsl'])
  expect(
    read('out/a.wgsl')
      .match(/lib_\w|other_\w|fog|11|22/g)
      .sort(),
  ).toEqual(['22', 'fog', 'lib_x', 'other_y'])
})

test('reports an error in the file once, and a file given as --options is only that', () => {
  const { run } = project({ 'polyshade.jsonc': '{ "msl": {} }', 'a.wgsl': FINE, 'src/b.wgsl': FINE })
  const { status, stderr, stdout } = run('check .')
  expect([status, stdout]).toEqual([1, '0 of 2 files valid\n'])
  expect(stderr.match(/^.*error.{22}/gm)).toEqual(["polyshade.jsonc:1:3: error: unknown option 'msl'"])
  expect(run('build . --target msl --out-dir out --options polyshade.jsonc').status).toBe(0)
})

test('--watch follows the file as it appears, changes and goes', async () => {
  const { start, write, read, cwd } = project({ 'src/a.wgsl': FOGGY })
  const shows = (text) => expect.poll(() => read('out/a.wgsl'), { timeout: 50_000 }).toContain(text)
  start('build src --target wgsl --out-dir out --watch')
  await shows('clear')
  for (const density of ['11', '222']) {
    write('polyshade.jsonc', `{ "conditions": { "FOG": true }, "constants": { "DENSITY": ${density} } }`)
    await shows(density)
  }
  rmSync(join(cwd, 'polyshade.jsonc'))
  await shows('clear')
})
