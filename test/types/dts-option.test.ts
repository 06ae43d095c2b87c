import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import polyshade from 'polyshade/vite'
import { createServer } from 'vite'
import { describe, expect, onTestFinished, test } from 'vitest'
import { BUNDLERS, watch } from '../bundlers/harness.js'
import { eventually, saveUntil } from '../bundlers/saving.js'
import { SKY } from './fixtures.js'
import { installedProject } from './project.js'

const FILES = {
  'app.js': `export { Light } from './src/sky.wgsl?entry=paint&msl'`,
  'src/sky.wgsl': SKY,
  'src/spare.wgsl': '#include "@parts/spare.inc"',
  'parts/spare.inc': '@if(WIDE) struct Spare { a: f32 }',
  'src/piece.wgsl': 'a * b',
  'src/left-out.wgsl': '',
}

describe.each(BUNDLERS)('%s', (bundler) => {
  test('dts writes what the command writes, and follows edits in watch mode', async () => {
    const { root, read, declarations, polyshade } = installedProject(FILES)
    const builds = []
    const options = {
      dts: '.gen',
      conditions: { WIDE: true },
      target: 'glsl',
      overrides: { lanes: 4 },
      exclude: '**/left-out.wgsl',
    } as const
    onTestFinished(
      await watch(bundler, root, (outcome) => builds.push(outcome), { aliases: { '@parts': 'parts' } }, options),
    )
    await eventually(() => expect(builds[0]).toHaveProperty('Light'))
    expect(declarations().filter((name) => !name.includes('queries'))).toEqual([
      '.gen/src/sky.d.wgsl.ts',
      '.gen/src/spare.d.wgsl.ts',
    ])
    expect(read('.gen/src/spare.d.wgsl.ts')).toContain('interface Spare')
    const flags = [
      '--out-dir',
      '.gen',
      '--target',
      'glsl',
      '--override',
      'lanes=4',
      '--if',
      'WIDE',
      '--alias',
      '@parts=parts',
    ]
    expect(polyshade('types', 'src/s*.wgsl', '--check', ...flags)).toMatchObject({ status: 0, stderr: '' })

    rmSync(join(root, 'src/spare.wgsl'))
    await saveUntil(join(root, 'src/sky.wgsl'), SKY.replace('power', 'watts'), () =>
      expect(read('.gen/src/sky.d.wgsl.ts')).toContain('watts'),
    )
    await eventually(() => expect(declarations()).toHaveLength(2))
  })
})

test("Vite's dev server follows shaders and queries that no page has asked for", async () => {
  const { root, read } = installedProject(FILES)
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [polyshade({ dts: true, conditions: { WIDE: true } })],
    resolve: { alias: { '@parts': join(root, 'parts') } },
    server: { middlewareMode: true, ws: false },
  })
  onTestFinished(() => server.close())
  await eventually(() => expect(read('src/spare.d.wgsl.ts')).toContain('Spare'))
  await eventually(() => expect(server.watcher.getWatched()[join(root, 'src')]).toContain('spare.wgsl'))

  await saveUntil(join(root, 'parts/spare.inc'), 'struct Edited { a: f32 }', () =>
    expect(read('src/spare.d.wgsl.ts')).toContain('Edited'),
  )
  await saveUntil(join(root, 'src/new.wgsl'), 'struct Fresh { a: f32 }', () =>
    expect(read('src/new.d.wgsl.ts')).toContain('Fresh'),
  )
  await saveUntil(join(root, 'src/more.ts'), `import './sky.wgsl?entry=step&hlsl'`, () =>
    expect(read('src/sky.d.wgsl.queries.ts')).toContain('?entry=step&hlsl'),
  )
  await saveUntil(join(root, 'src/spare.wgsl'), undefined, () =>
    expect(existsSync(join(root, 'src/spare.d.wgsl.ts'))).toBe(false),
  )
})
