import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { PAGE, serveFolder } from './dev-server.js'
import { appOf, dependencyWith } from './fixtures.js'
import { BUNDLERS, bundle, watch } from './harness.js'
import { backdate, createProject, removeProject } from './project.js'
import { eventually, saveUntil } from './saving.js'

const FOGGY = '@if(FOG) const fog = constants::DENSITY;\n@if(!FOG) const clear = 0;\n'
const foggy = (density) => `{ "conditions": { "FOG": true }, "constants": { "DENSITY": ${density} } }`

// These spend their time waiting.
describe.concurrent.each(BUNDLERS)('%s', (bundler) => {
  test('rebuilds when the file appears above the root, changes, breaks and goes', async (context) => {
    const top = createProject({ 'package.json': '{}', 'app/app.js': appOf({ text: './a.wgsl' }), 'app/a.wgsl': FOGGY })
    backdate(top)
    let latest
    const stop = await watch(bundler, join(top, 'app'), (outcome) => (latest = outcome))
    context.onTestFinished(async () => {
      await stop()
      removeProject(top)
    })
    const shows = (text) => () => context.expect(latest.text ?? latest.message).toMatch(text)
    const path = join(top, 'polyshade.jsonc')
    await eventually(shows('clear'))
    await saveUntil(path, foggy(11), shows('11'))
    await saveUntil(path, '{\n  "condition": {} }', shows("unknown option 'condition'"))
    await saveUntil(path, foggy(22), shows('22'))
    await saveUntil(path, undefined, shows('clear'))
  })
})

describe.runIf(BUNDLERS.includes('esbuild'))('in any bundler', () => {
  const fine =
    '@fragment fn paint(@location(0) x: f32) -> @location(0) vec4f { let idle = 1; return vec4f(dpdxFine(x)); }'
  const files = (project, rest) => ({
    'polyshade.jsonc': JSON.stringify(project),
    'app.js': appOf({ a: './a.wgsl' }),
    ...rest,
  })

  test("`check` and `warnings` hold unless the plugin's options say otherwise", async () => {
    const project = files({ check: ['compat'], warnings: { 'unused-value': true } }, { 'a.wgsl': fine })
    await expect(bundle('esbuild', project)).rejects.toThrow('dpdxFine')
    expect((await bundle('esbuild', project, { check: [] })).warnings.join()).toContain('unused-value')
    expect((await bundle('esbuild', project, { check: [], warnings: { 'unused-value': false } })).warnings).toEqual([])
  })

  test('so does `unchecked`', async () => {
    const project = files({ unchecked: '*.wgsl' }, { 'a.wgsl': 'x += 1;' })
    expect((await bundle('esbuild', project)).exports.a).toBe('x += 1;')
    await expect(bundle('esbuild', project, { unchecked: [] })).rejects.toThrow('a.wgsl')
  })

  test("its alias comes before the bundler's, so the editor sees the same file", async () => {
    const libraries = { 'ours/x.wgsl': 'const ours = 1;', 'theirs/x.wgsl': 'const theirs = 1;' }
    const project = files({ aliases: { fx: 'ours' } }, { 'a.wgsl': '#include "fx/x.wgsl"', ...libraries })
    expect((await bundle('esbuild', project, {}, { aliases: { fx: 'theirs' } })).exports.a).toContain('ours')
  })
})

test("Vite's dev server follows the file, in the app and in a pre-bundled dependency", async () => {
  const app = appOf({ ours: './a.wgsl', theirs: 'kit' })
  const root = createProject({ ...PAGE, 'app.js': app, 'a.wgsl': FOGGY, ...dependencyWith(FOGGY) })
  onTestFinished(() => removeProject(root))
  const { run } = await serveFolder(root)
  const shows = (text) => async () =>
    expect(await run()).toEqual({ ours: expect.stringContaining(text), theirs: expect.stringContaining(text) })
  await eventually(shows('clear'))
  await saveUntil(join(root, 'polyshade.jsonc'), foggy(11), shows('11'))
})
