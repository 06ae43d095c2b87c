// Vite's dev server keeps to `server.fs` for the files that a shader is made from.
import { mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { PAGE, serveFolder } from './dev-server.js'
import { appOf, dependencyWith, GAIN, MAIN } from './fixtures.js'
import { createProject, removeProject } from './project.js'
import { saveUntil } from './saving.js'

const SECRET = 'hunter2'
const SOUND = `fn gain() -> f32 { let ${SECRET} = 1.0; return ${SECRET}; }`
const BROKEN = `KEY=${SECRET}`
const USER = `import package::lib::gain;\n${MAIN}`

/** The root is `app`, and all else lies outside it. */
async function serve(files, links = {}, configOf = (_top) => ({})) {
  const page = { 'app/index.html': PAGE['index.html'], 'app/app.js': appOf({ text: './a.wesl' }) }
  const top = createProject({ ...page, ...files })
  onTestFinished(() => removeProject(top))
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(dirname(join(top, link)), { recursive: true })
    symlinkSync(join(top, target), join(top, link))
  }
  const fs = { deny: ['.env', '**/private/**'], allow: [join(top, 'app')] }
  return serveFolder(join(top, 'app'), {}, { server: { fs }, ...configOf(top) })
}

const withAlias = (top) => ({ resolve: { alias: { '@fx': join(top, 'fx') } } })
const including = (path) => ({ 'app/a.wesl': `#include "${path}"\n${MAIN}` })

test.each([
  ['a denied file', 'deny', 'app/.env', including('./.env')],
  ['a denied file, through another', 'deny', 'app/.env', { ...including('./b.wgsl'), 'app/b.wgsl': '#include ./.env' }],
  ['a denied file, by a link to it', 'deny', 'app/.env', including('./b.wgsl'), { 'app/b.wgsl': 'app/.env' }],
  ['a denied link', 'deny', 'app/values', including('./.env'), { 'app/.env': 'app/values' }],
  ['a denied module', 'deny', 'app/private/lib.wesl', { 'app/a.wesl': USER.replace('lib', 'private::lib') }],
  ["a library's denied file", 'deny', 'node_modules/kit/private/b.wgsl', including('kit/private/b.wgsl')],
  ['a file outside', 'allow', 'other/b.wgsl', including('../other/b.wgsl')],
  ['a file outside, by a link', 'allow', 'other/b.wgsl', including('./lib/b.wgsl'), { 'app/lib': 'other' }],
  ['a file outside, past an alias', 'allow', 'other/b.wgsl', { ...including('@fx/../other/b.wgsl'), 'fx/c.wgsl': '' }],
  ['a file behind an alias that is no shader', 'allow', 'fx/notes.txt', including('@fx/notes.txt')],
  [
    'a package that is not installed',
    'allow',
    'other/b.wgsl',
    { ...including('../other/b.wgsl'), 'other/package.json': '{ "name": "other" }' },
  ],
  [
    'a module outside, by wesl.toml',
    'allow',
    'other/lib.wesl',
    { 'app/a.wesl': USER, 'app/wesl.toml': 'root = "../other"' },
  ],
])('refuses %s', async (_, list, secret, files, links = {}) => {
  for (const text of [SOUND, BROKEN]) {
    const { get, messages } = await serve({ ...files, [secret]: text }, links, withAlias)
    const isModule = secret.endsWith('.wesl')
    for (const query of isModule ? ['', '&msl'] : ['', '&unchecked']) {
      const response = await get(`/a.wesl?import${query}`)
      expect(response.ok).toBe(false)
      expect(await response.text()).not.toContain(SECRET)
    }
    expect(await (await get('/a.wesl.map?import')).text()).not.toContain(SECRET)
    expect(messages('error').at(-1).err.message).toContain(`'server.fs.${list}'`)
    expect(JSON.stringify(messages('error'))).not.toContain(SECRET)
  }
})

test('does not quote a wesl.toml that is denied', async () => {
  const { get, messages } = await serve({ 'app/a.wesl': USER, 'app/.env': BROKEN }, { 'app/wesl.toml': 'app/.env' })
  expect(await (await get('/a.wesl?import')).text()).not.toContain(SECRET)
  expect(messages('error').at(-1).err).toMatchObject({ message: expect.stringContaining('fs.deny') })
})

test('refuses an edit that includes a denied file', async () => {
  const { root, run, messages, announce } = await serve({ 'app/a.wesl': GAIN, 'app/.env': BROKEN })
  await run()
  await announce('a.wesl')
  await saveUntil(join(root, 'a.wesl'), '#include ./.env', () =>
    expect(messages('error')[0].err.message).toContain('fs.deny'),
  )
  expect(JSON.stringify(messages('error'))).not.toContain(SECRET)
})

test("refuses a denied file that a pre-bundled dependency's shader includes", async () => {
  const kit = Object.entries(dependencyWith('#include ../../.env')).map(([name, text]) => [`app/${name}`, text])
  const files = { ...Object.fromEntries(kit), 'app/app.js': '', 'app/.env': SOUND }
  const optimizeDeps = { include: ['kit'], noDiscovery: true }
  await expect(serve(files, {}, () => ({ optimizeDeps }))).rejects.toThrow('server.fs.deny')
})

const KIT = { 'package.json': '{ "name": "kit" }', 'b.wgsl': '#include ./lib/c.wgsl', 'lib/c.wgsl': GAIN }
const kitIn = (folder) => Object.fromEntries(Object.entries(KIT).map(([name, text]) => [`${folder}/${name}`, text]))
const LINKED = { 'app/node_modules/kit': 'kit' }

test.each([
  ['a library above the root', { ...including('kit/b.wgsl'), ...kitIn('node_modules/kit') }],
  ['a linked library', { ...including('kit/b.wgsl'), ...kitIn('kit') }, LINKED],
  [
    "the parts of a library's shader that a script imports",
    { 'app/app.js': appOf({ text: '../kit/b.wgsl' }), ...kitIn('kit') },
  ],
  ["an alias's folder", { ...including('@fx/b.wgsl'), ...kitIn('fx') }],
])('serves %s', async (_, files, links = {}) => {
  expect((await (await serve(files, links, withAlias)).run()).text).toContain(GAIN)
})

test.each([
  ["a workspace's other folders", {}],
  ['any file, if `strict` is off', { fs: { strict: false, allow: [] } }],
])('serves %s', async (_, server) => {
  const files = { ...including('../shared/b.wgsl'), 'shared/b.wgsl': GAIN, 'pnpm-workspace.yaml': '' }
  expect((await (await serve(files, {}, () => ({ server }))).run()).text).toContain(GAIN)
})
