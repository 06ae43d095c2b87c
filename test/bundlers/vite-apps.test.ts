// The parts of an app that Vite builds without the app's plugins: workers, and a server's packages.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { compile } from 'polyshade/compiler'
import polyshade from 'polyshade/vite'
import { build } from 'vite'
import { describe, expect, onTestFinished, test } from 'vitest'
import { PAGE, serve } from './dev-server.js'
import { appOf, BROKEN, dependencyWith, SCENE } from './fixtures.js'
import { createProject, removeProject } from './project.js'
import { ship } from './shipped.js'

const codeOf = (target) => compile(SCENE, { target }).code

describe('a worker', () => {
  async function postedBy(files, worker = {}) {
    const root = createProject({
      ...PAGE,
      'app.js': `new Worker(new URL('./worker.js', import.meta.url))`,
      'worker.js': `import shader from './a.wgsl'\npostMessage(shader)`,
      ...files,
    })
    onTestFinished(() => removeProject(root))
    const plugins = [polyshade({ target: 'msl', minify: false })]
    await build({ root, configFile: false, logLevel: 'silent', plugins, worker })
    const folder = join(root, 'dist/assets')
    const script = readdirSync(folder).find((name) => name.startsWith('worker'))
    return new Promise((postMessage) => runInNewContext(readFileSync(join(folder, script), 'utf8'), { postMessage }))
  }

  test("gets its shader under the app's options, or the error", async () => {
    expect(await postedBy({ 'a.wgsl': SCENE })).toBe(codeOf('msl'))
    await expect(postedBy({ 'a.wgsl': BROKEN })).rejects.toThrow("unknown name 'missing'")
  })

  test('keeps to the options of a plugin in `worker.plugins`', async () => {
    const under = (options) => ({ plugins: () => [polyshade({ minify: false, ...options })] })
    expect(await postedBy({ 'a.wgsl': SCENE }, under({ target: 'hlsl' }))).toBe(codeOf('hlsl'))
    expect(await postedBy({ 'a.wgsl': 'export default "left"' }, under({ exclude: 'a.wgsl' }))).toBe('left')
  })
})

describe("a server's package", () => {
  const packageOf = (name, code) => ({
    [`node_modules/${name}/package.json`]: JSON.stringify({ name, type: 'module', exports: { './part': './part.js' } }),
    [`node_modules/${name}/part.js`]: code,
  })
  const FILES = {
    'app.js': appOf({ direct: 'kit', indirect: 'wrapper/part', url: 'plain/part' }),
    ...dependencyWith(SCENE),
    ...packageOf('wrapper', `export { metal as default } from 'kit'`),
    ...packageOf('plain', `// import shader from './yours.wgsl'\nexport default import.meta.url`),
  }
  const EXPORTS = { direct: SCENE, indirect: codeOf('msl'), url: expect.stringContaining('node_modules/plain') }

  test('is bundled if it imports a shader, and otherwise left to Node', async () => {
    const { exports, entry } = await ship('vite', FILES, { target: 'hlsl' }, 'node')
    expect(exports).toEqual(EXPORTS)
    expect(entry).toMatch(/from ?["']plain\/part/)
  })

  test('is served if it imports a shader, and otherwise left to Node', async () => {
    // No page waits for the client's pre-bundling, so it would outlive the project's folder.
    const { server } = await serve(FILES, { target: 'hlsl' }, { optimizeDeps: { noDiscovery: true } })
    expect({ ...(await server.ssrLoadModule('/app.js')) }).toEqual(EXPORTS)
    expect([...server.environments.ssr.moduleGraph.fileToModulesMap.keys()].join()).not.toContain('plain')
  })
})
