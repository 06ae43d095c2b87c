import { join, relative } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createProject, removeProject } from '../../../test/bundlers/project.js'
import { linkFile, projectFileOf, ShaderLinker } from '../src/index.js'

function folderWith(files) {
  const root = createProject(files)
  onTestFinished(() => removeProject(root))
  return root
}

function faultsIn(text) {
  const root = folderWith({ 'polyshade.jsonc': text })
  const { diagnostics } = projectFileOf(join(root, 'a.wgsl'), { root })
  return diagnostics.map(({ line, column, message }) => `${line}:${column} ${message.split(';')[0]}`)
}

async function linked(files, shader, settings = {}) {
  const root = folderWith(files)
  const { source, error } = await linkFile(join(root, shader), { root, ...settings })
  return source?.text ?? error.message.replaceAll(root, '')
}

test.each([
  ['', []],
  ['\uFEFF// Ours.\r\n{ /* all */ "check": ["webgl2",],\r\n}', []],
  ['\uFEFF{ "alias": {} }', ["1:3 unknown option 'alias'"]],
  ['{\r\n  "check": ["msl", "metal"]\r\n}', ['2:20 unknown target "metal"']],
  ['{ "check": "msl" }', [`1:12 option 'check' must be an array of targets, not "msl"`]],
  [
    '{ "conditions": { "A": true, "B": 1 },\n"warnings": { "unused": true } }',
    ["1:35 option 'conditions.B' must be true or false, not 1", "2:15 unknown warning 'unused'"],
  ],
  ['{ "format": { "tabs": true } }', ["1:15 unknown option 'format.tabs'"]],
  ['{ "__proto__": {} }', ["1:3 unknown option '__proto__'"]],
  ['{ "check": []\n "unchecked": [] }', ['2:2 this is not JSON: comma expected']],
  ['[1]', ['1:1 the options must be an object, not [1]']],
  [Buffer.from('{}', 'utf16le'), ['1:1 the file may be UTF-16']],
  ['['.repeat(100_000), ['1:1 the values nest too deeply']],
])('faults have their places: case %#', (text, faults) => expect(faultsIn(text)).toEqual(faults))

test("the nearest file governs, and the root's a dependency or a shader that has none", () => {
  const top = folderWith({
    'app/polyshade.jsonc': '',
    'app/fx/polyshade.jsonc': '',
    'app/node_modules/lib/polyshade.jsonc': '',
    'other/polyshade.jsonc': '',
  })
  const folderFor = (shader) => relative(top, projectFileOf(join(top, shader), { root: join(top, 'app') }).folder)
  const shaders = ['app/src/a.wgsl', 'app/fx/x/a.wgsl', 'app/node_modules/lib/a.wgsl', 'other/a.wgsl', 'lone/a.wgsl']
  expect(shaders.map(folderFor)).toEqual(['app', 'app/fx', 'app', 'other', 'app'])
})

test('a link depends on each place in the workspace where the file may appear', async () => {
  const top = folderWith({ 'package.json': '{}', 'apps/a/x.wgsl': '' })
  const linker = new ShaderLinker(join(top, 'apps/a/x.wgsl'), { root: join(top, 'apps/a') })
  const places = ['apps/a', 'apps', ''].map((folder) => join(top, folder, 'polyshade.jsonc'))
  expect([...linker.reads.missing]).toEqual(expect.arrayContaining(places))
  expect(linker.reads.missing).not.toContain('/polyshade.jsonc')
})

const PROJECT = {
  'app/polyshade.jsonc': JSON.stringify({
    aliases: { '@': 'lib' },
    conditions: { A: true, B: true },
    constants: { N: 1, M: 2 },
  }),
  'app/lib/x.wgsl': 'fn x() {}',
  'app/lib/y.wgsl': 'fn y() {}',
  'app/src/a.wgsl': `#include "@/x.wgsl"\n#include "/lib/y.wgsl"
    @if(A) fn a() {} @if(B) fn b() {} const n = constants::N + constants::M;`,
}

test('a link takes its aliases, conditions and constants, under those that are given', async () => {
  const text = await linked(PROJECT, 'app/src/a.wgsl', { conditions: { B: false }, constants: { N: undefined, M: 7 } })
  expect(text.match(/fn \w|= \d/g).sort()).toEqual(['= 1', '= 7', 'fn a', 'fn x', 'fn y'])
})

test('a file with an error fails the link', async () => {
  expect(await linked({ 'polyshade.jsonc': '{,}', 'a.wgsl': '' }, 'a.wgsl')).toMatch(
    /^\/polyshade.jsonc:1:2: error: .*\[invalid-project-file]/,
  )
})

test('unsaved text counts, of the project and of a file that is not on disk yet', async () => {
  const texts = { 'polyshade.jsonc': '{ "aliases": { "@": "." } }', 'new.wgsl': 'fn fresh() {}' }
  const unsaved = (path) => texts[path.split('/').at(-1)]
  const files = { 'polyshade.jsonc': '', 'a.wgsl': '#include "@/new.wgsl"' }
  expect(await linked(files, 'a.wgsl', { unsaved })).toContain('fn fresh')
})

test('`paths` count from the tsconfig that has them, through `references` and `extends`', async () => {
  const root = folderWith({
    'tsconfig.json': '{ "references": [{ "path": "./tsconfig.app.json" }] } // Vite',
    'tsconfig.app.json': '{ "extends": "./config/base.json" }',
    'config/base.json': '{ "compilerOptions": { "paths": { "~/*": ["../none/*", "../lib/*"] } } }',
    'lib/x.wgsl': 'fn x() {}',
    'src/a.wgsl': '#include "~/x.wgsl"',
  })
  const linker = new ShaderLinker(join(root, 'src/a.wgsl'), { root })
  expect((await linker.linkFor('wgsl')).text).toContain('fn x')
  expect(linker.reads.present).toContain(join(root, 'config/base.json'))
  expect(linker.reads.missing).toContain(join(root, 'none/x.wgsl'))
})
