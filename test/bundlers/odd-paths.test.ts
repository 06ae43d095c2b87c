import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { serve } from './dev-server.js'
import { appOf, GAIN, MAIN, SCENE } from './fixtures.js'
import { BUNDLERS, build, bundle } from './harness.js'
import { createProject, removeProject } from './project.js'
import { underTest } from './versions.js'

const PROGRAM = { fragment: expect.stringContaining('#version 300 es') }

describe.each(BUNDLERS)('%s', (bundler) => {
  test('takes an extension in capitals', async () => {
    const imports = { text: './A.WGSL', all: './b.Wesl?variants' }
    const files = {
      'app.js': appOf(imports),
      'A.WGSL': SCENE,
      'b.Wesl': `#include "./C.WGSL"\n${MAIN}`,
      'C.WGSL': GAIN,
    }
    expect((await bundle(bundler, files)).exports).toMatchObject({ text: SCENE, all: { glsl: PROGRAM } })
  })

  test.each(['h#1.wgsl', 'h#1/a.wgsl'])('takes %s with a query', async (name) => {
    const files = { 'app.js': appOf({ one: `./${name}?glsl`, all: `./${name}?variants` }), [name]: SCENE }
    expect((await bundle(bundler, files)).exports).toMatchObject({ one: PROGRAM, all: { wgsl: SCENE } })
  })
})

test("Vite's dev server takes an extension in capitals", async () => {
  expect(await (await serve({ 'app.js': appOf({ text: './A.WGSL' }), 'A.WGSL': SCENE })).run()).toEqual({ text: SCENE })
})

test.each(['h#1.wgsl', 'h#1.wgsl?glsl'])("Vite's dev server says why it cannot serve %s", async (name) => {
  const { run, messages } = await serve({ 'app.js': appOf({ text: `./${name}` }), 'h#1.wgsl': SCENE })
  await expect(run()).rejects.toThrow('500')
  expect(messages('error').at(-1).err.message).toContain("'#' in its path")
})

describe.each(underTest('esbuild'))('%s', (bundler) => {
  test.skipIf(process.platform === 'win32')('builds in a folder with a question mark in its name', async () => {
    const top = createProject({
      'q?x/app.js': appOf({ text: './a.wgsl', all: './a.wgsl?variants' }),
      'q?x/a.wgsl': SCENE,
    })
    onTestFinished(() => removeProject(top))
    await build(bundler, join(top, 'q?x'))
    expect(readFileSync(join(top, 'q?x/out/app.cjs'), 'utf8')).toMatch(/@vertex[^]*gl_Position/)
  })

  test('takes an import with a variable, and refuses one that also has a query', async () => {
    const filesOf = (query) => ({
      'app.js': `export const load = (name) => import(\`./fx/\${name}.wgsl${query}\`)`,
      'fx/a.wgsl': SCENE,
    })
    expect((await (await bundle(bundler, filesOf(''), { target: 'glsl' })).exports.load('a')).default).toMatchObject(
      PROGRAM,
    )
    await expect(bundle(bundler, filesOf('?glsl'))).rejects.toThrow(
      /both a variable and a query[^]*app\.js:1:[^]*'target'/,
    )
  })
})
