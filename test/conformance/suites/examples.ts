// The example apps in headless Chromium. They import the built package, so run `pnpm build` first.
import assert from 'node:assert/strict'
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { createServer } from 'vite'
import { launchChromium } from '../../browser/chromium.js'
import { folderOf, serveExample } from '../../browser/examples/apps.js'
import { colourCount, compare, isSame, pictureOf, summaryOf } from '../../browser/examples/pictures.js'
import { sceneDrawnWith, visit } from '../../browser/examples/visit.js'
import { failedWithMessage, judgeEach } from '../outcome.js'

const NO_WEBGPU = 'delete Navigator.prototype.gpu;'
/** An app that draws freely starves the screenshots of a software renderer. */
const FRAMES_BY_HAND = 'requestAnimationFrame = (callback) => { globalThis.drawFrame = callback }'

/** A script that passes the arguments of one WebGL2 method through `change`. */
const tampering = (method, change) => `{
  const real = WebGL2RenderingContext.prototype.${method}
  WebGL2RenderingContext.prototype.${method} = function (...args) { return real.apply(this, (${change})(this, ...args)) }
}`

/** Each leaves most of the picture as it was. */
const BREAKAGES = {
  'nothing casts a shadow': tampering(
    'samplerParameterf',
    '(gl, sampler, name, value) => [sampler, name, name === gl.TEXTURE_COMPARE_FUNC ? gl.ALWAYS : value]',
  ),
  'the texture is upside down': tampering(
    'texSubImage2D',
    '(gl, ...args) => (gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true), args)',
  ),
  'the post pass does not defocus': tampering(
    'shaderSource',
    String.raw`(gl, shader, code) => [shader, code.replace(/[\d.]+(e-\d+)?/g, (text) => (+text === 0.008 ? '0.0' : text))]`,
  ),
}

function assertSame(a, b) {
  const comparison = compare(a, b)
  assert(isSame(comparison), summaryOf(comparison))
}

const isDrawn = (picture) => colourCount(picture) > 100

async function sceneOn(page, api) {
  await sceneDrawnWith(page, api)
  return drawnPicture(page)
}

async function switchTo(page, label) {
  await page.getByText(label, { exact: true }).click()
  return sceneOn(page, label.toLowerCase())
}

async function frameAt(page, milliseconds) {
  await page.evaluate((now) => drawFrame(now), milliseconds)
  return drawnPicture(page)
}

async function turnCamera(page) {
  await page.mouse.move(40, 40)
  await page.mouse.down()
  await page.mouse.move(280, 70)
  await page.mouse.up()
}

/** Prints the comparison, which is this suite's figure. */
function reported(title, a, b) {
  const comparison = compare(a, b)
  console.log(`  ${title}: ${summaryOf(comparison)}`)
  return comparison
}

/** Lends a dev server on a copy of the scene, and a function that edits a file there. */
async function withDevServer(use) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'polyshade-scene-')))
  cpSync(folderOf('scene'), root, { recursive: true, filter: (path) => basename(path) !== 'node_modules' })
  symlinkSync(join(folderOf('scene'), 'node_modules'), join(root, 'node_modules'))
  const server = await createServer({
    root,
    cacheDir: join(root, '.cache'),
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
  })
  const edit = (file, from, to) =>
    writeFileSync(join(root, file), readFileSync(join(root, file), 'utf8').replace(from, to))
  try {
    await server.listen()
    await use(server.resolvedUrls.local[0], edit)
  } finally {
    await server.close()
    rmSync(root, { recursive: true })
  }
}

/** The first picture that passes the test. */
async function pictureSuch(page, test, fault) {
  for (let tries = 0; tries < 50; tries++) {
    const picture = await pictureOf(page)
    if (test(picture)) return picture
    await page.waitForTimeout(200)
  }
  assert.fail(fault)
}

const drawnPicture = (page) => pictureSuch(page, isDrawn, 'nothing is drawn')
const nextPicture = (page, last) => pictureSuch(page, (next) => !isSame(compare(last, next)), 'nothing changes')

const smallApp = (example, search, api) => (apps) =>
  apps.visit(example, { search, viewport: { width: 700, height: 500 } }, async (page) => {
    await page.getByText(`Drawn with ${api}`).waitFor()
    await drawnPicture(page)
  })

const CASES = {
  async 'scene: WebGL2 draws what WebGPU draws, where there is no WebGPU'(apps) {
    const expected = await apps.reference()
    await apps.visit('scene', { before: NO_WEBGPU }, async (page) => {
      const comparison = reported('WebGL2 against WebGPU', expected, await sceneOn(page, 'webgl2'))
      assert(isSame(comparison), summaryOf(comparison))

      await page.getByText('WebGPU', { exact: true }).click()
      await page.getByText('This browser has no WebGPU.').waitFor()
      assert(await page.getByLabel('WebGL2').isChecked(), 'the switch did not flip back')
      assertSame(expected, await sceneOn(page, 'webgl2'))
    })
  },

  ...Object.fromEntries(
    Object.entries(BREAKAGES).map(([name, script]) => [
      `scene: the check fails if ${name}`,
      async (apps) => {
        const broken = await apps.visit('scene', { before: NO_WEBGPU + script }, (page) => sceneOn(page, 'webgl2'))
        assert(reported(`if ${name}`, await apps.reference(), broken).wrong > 0, 'no pixel is wrong')
      },
    ]),
  ),

  'scene: the switch keeps the view, both ways': (apps) =>
    apps.visit('scene', {}, async (page) => {
      const first = await sceneOn(page, 'webgpu')
      await turnCamera(page)
      const turned = await nextPicture(page, first)
      const comparison = reported('from another side', turned, await switchTo(page, 'WebGL2'))
      assert(isSame(comparison), summaryOf(comparison))
      assertSame(turned, await switchTo(page, 'WebGPU'))
    }),

  'scene: an edit to an imported file keeps the view, on both APIs': (apps) =>
    withDevServer((url, edit) =>
      visit(apps.browser, url, {}, async (page) => {
        const first = await sceneOn(page, 'webgpu')
        await turnCamera(page)
        const turned = await nextPicture(page, first)
        const light = 'src/shaders/lib/light.wgsl'
        edit(light, 'SUNLIGHT = ', 'SUNLIGHT = 0.2 * ')
        await nextPicture(page, turned)
        assert(!isSame(compare(turned, await switchTo(page, 'WebGL2'))), 'WebGL2 missed the edit')
        edit(light, 'SUNLIGHT = 0.2 * ', 'SUNLIGHT = ')
        await pictureSuch(page, (picture) => isSame(compare(turned, picture)), 'undoing the edit changed the view')
        await sceneDrawnWith(page, 'webgl2')
      }),
    ),

  // Only the compute shader is given the time.
  'compute: the particles are drawn, and move with time': (apps) =>
    apps.visit('compute', { before: FRAMES_BY_HAND }, async (page) => {
      await page.getByText('particles').waitFor()
      const first = await frameAt(page, 0)
      assertSame(first, await frameAt(page, 0))
      assert(!isSame(compare(first, await frameAt(page, 60))), 'the particles stand still')
    }),

  'vite: draws with WebGPU': smallApp('vite', '', 'WebGPU'),
  'vite: draws with WebGL2': smallApp('vite', '?webgl', 'WebGL2'),
  'webpack: draws': smallApp('webpack', '', 'WebGL2'),
  'esbuild: draws': smallApp('esbuild', '', 'WebGPU'),
}

async function run(rows) {
  const browser = await launchChromium()
  const sites = new Map()
  let reference
  const apps = {
    browser,
    async visit(example, { search = '', ...options }, use) {
      if (!sites.has(example)) sites.set(example, await serveExample(example))
      return visit(browser, sites.get(example).url + search, options, use)
    },
    /** The scene's first frame on WebGPU. */
    reference: () => (reference ??= apps.visit('scene', {}, (page) => sceneOn(page, 'webgpu'))),
  }
  try {
    return await judgeEach(rows, async ({ id }) => void (await CASES[id](apps)), failedWithMessage)
  } finally {
    await browser.close()
    for (const site of sites.values()) await site.close()
  }
}

export const exampleSuites = [{ name: 'browser/examples', rows: () => Object.keys(CASES).map((id) => ({ id })), run }]
