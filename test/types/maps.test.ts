import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { build } from '../bundlers/harness.js'
import { installedProject } from './project.js'
import { startTsserver } from './tsserver.js'

const SHADERS = {
  'src/sky 1.wesl': `import package::lib::größe::{Light as Lamp, shade};
#include "lib/time.wgsl"
struct Scene {
  /* 😀 */ tint: vec4f, lamp: Lamp, time: Time }
@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<storage> trail: array<f32>;
const STEPS = 4;
override gain = 1.0;
fn twice(x: f32) -> f32 { return x * 2; }
@fragment fn paint() -> @location(0) vec4f { return scene.tint * shade(gain) * trail[STEPS]; }`,
  'src/lib/größe.wesl':
    '\uFEFF// Lights.\r\nstruct Light {\r\n\tpower: f32,\r\n}\r\nfn shade(x: f32) -> f32 { return x; }',
  'src/lib/time.wgsl': '\n\nstruct Time { @size(16) now: f32 }',
}

const APP = `import /*default*/sky, { /*struct*/Scene, /*binding*/trail, /*own*/onUpdate, reflection } from /*file*/'./sky 1.wesl'
import type { PipelineConstants } from './sky 1.wesl'
import { /*queried*/Scene as Flat } from './sky 1.wesl?wgsl'
import instantiate, { twice } from './sky 1.wesl?js'
Scene.write({ /*member*/tint: [1, 1, 1, 1], lamp: { /*imported*/power: 1 } }, new DataView(new ArrayBuffer(64)))
Scene.unpack(new ArrayBuffer(64)).time./*included*/now
reflection.constants[0]./*constant*/value
const constants: PipelineConstants = { /*override*/gain: 2 };
/*function*/twice(1)
instantiate({ bindings: { /*bound*/scene: new ArrayBuffer(64) } }).functions./*entry*/paint()`

const TSCONFIG = { module: 'preserve', allowArbitraryExtensions: true, lib: ['es5'], types: ['polyshade/client'] }

const DEFINITIONS = {
  default: 'src/sky 1.wesl:1 import',
  file: 'src/sky 1.wesl:1 import',
  struct: 'src/sky 1.wesl:3 Scene',
  queried: 'src/sky 1.wesl:3 Scene',
  member: 'src/sky 1.wesl:4 tint',
  bound: 'src/sky 1.wesl:5 scene',
  binding: 'src/sky 1.wesl:6 trail',
  constant: 'src/sky 1.wesl:7 STEPS',
  override: 'src/sky 1.wesl:8 gain',
  function: 'src/sky 1.wesl:9 twice',
  entry: 'src/sky 1.wesl:10 paint',
  imported: 'src/lib/größe.wesl:3 power',
  included: 'src/lib/time.wgsl:3 now',
  own: expect.stringMatching(/sky 1\.d\.wesl\.ts:\d+ onUpdate/),
}

const tsserver = startTsserver()
afterAll(tsserver.stop)

test.each([
  ['the command', ({ polyshade }) => polyshade('types', 'src'), {}],
  ['the dts option', ({ root }) => build('esbuild', root, { dts: '.gen' }), { rootDirs: ['.', '.gen'] }],
])("tsserver's go to definition lands in the shader, by the maps of %s", async (_, generate, options) => {
  const tsconfig = JSON.stringify({ compilerOptions: { ...TSCONFIG, ...options }, include: ['src', '.gen/src'] })
  const project = installedProject({ ...SHADERS, 'src/app.ts': APP, 'app.js': '', 'tsconfig.json': tsconfig })
  await generate(project)
  const { ask, definitionsOf } = tsserver.open(project.root, 'src/app.ts')
  for (const [label, place] of Object.entries(DEFINITIONS)) expect(await definitionsOf(label), label).toEqual([place])
  // TypeScript must not take the shader for a source of its own, and rename a part of it.
  const { locs } = await ask('rename', 'member')
  expect(locs.filter(({ file }) => /\.w[eg]sl$/.test(file))).toEqual([])
})

const MAP = 'src/a.d.wgsl.ts.map'
const STRUCT = 'struct A { x: f32 }'

test('a map follows its shader, holds no absolute path, and never fails --check', () => {
  const { polyshade, read, write, root } = installedProject({ 'src/a.wgsl': STRUCT })
  polyshade('types', 'src')
  const [types, map] = [read('src/a.d.wgsl.ts'), read(MAP)]
  expect(JSON.parse(map)).toMatchObject({ version: 3, file: 'a.d.wgsl.ts', sources: ['a.wgsl'] })

  // The first release wrote no map, and no comment to name one.
  write('src/a.d.wgsl.ts', types.replace(/^\/\/# .*a\.d\.wgsl\.ts\.map\n/m, ''))
  rmSync(join(root, 'src/a.d.wgsl.queries.ts.map'))
  write('src/a.wgsl', `\n${STRUCT}`)
  expect(polyshade('types', 'src', '--check')).toEqual({ status: 0, stdout: '', stderr: '' })
  expect(read(MAP)).toBe(map)
  expect(polyshade('types', 'src').stdout).toBe('src/a.d.wgsl.ts\n')
  expect(read('src/a.d.wgsl.ts')).toBe(types)
  expect(read(MAP)).not.toBe(map)
})

test("a map goes with its declarations, and a user's file stays", () => {
  const theirs = { 'src/b.d.wgsl.ts.map': '{ "version": 3 }', 'src/c.d.wgsl.ts.map': 'mine' }
  const { polyshade, read, root } = installedProject({ 'src/a.wgsl': STRUCT, 'src/b.wgsl': STRUCT, ...theirs })
  expect(polyshade('types', 'src').stderr).toContain('will not overwrite src/b.d.wgsl.ts.map')
  for (const name of ['src/a.wgsl', 'src/a.d.wgsl.queries.ts']) rmSync(join(root, name))
  polyshade('types', 'src')
  expect([MAP, 'src/a.d.wgsl.queries.ts.map'].filter((name) => existsSync(join(root, name)))).toEqual([])
  for (const [name, text] of Object.entries(theirs)) expect(read(name)).toBe(text)
})
