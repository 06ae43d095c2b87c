// The example apps in headless Chromium.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import polyshade from 'polyshade/vite'
import { build, preview } from 'vite'
import { launchChromium } from '../../browser/chromium.js'
import { developExample, serveExample, withCopyOf, withDevServer } from '../../browser/examples/apps.js'
import { colourCount, compare, isSame, pictureSuch, summaryOf } from '../../browser/examples/pictures.js'
import { sceneDrawnWith, visit } from '../../browser/examples/visit.js'
import { samplesOf } from '../../docs/pages.js'
import { failedWithMessage, judgeEach } from '../outcome.js'

const NO_WEBGPU = 'delete Navigator.prototype.gpu;'
const NO_WEBGL2 = `for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
  const { getContext } = prototype
  prototype.getContext = function (kind, ...rest) { return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest) }
}`
const PHONE = { width: 320, height: 480 }
const SMALL_APP = { width: 700, height: 500 }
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

const SUMMING_PAGE = {
  'index.html': '<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>',
  'sums.js': `export function sums(instantiate) {
    const values = new Uint32Array([3, 1, 4])
    instantiate({ bindings: { values } }).dispatch('scan')
    return values.join()
  }`,
  'worker.js': `import instantiate from './src/prefix-sum.wgsl?strict&js'
    import { sums } from './sums.js'
    try { new Function('') } catch (error) { postMessage(sums(instantiate) + ' ' + error.name) }`,
  'main.js': `import { pickVariant } from 'polyshade/runtime'
    import set from './src/prefix-sum.wgsl?lazy-variants'
    import { sums } from './sums.js'
    new Worker(new URL('./worker.js', import.meta.url)).onmessage = async ({ data }) => {
      const { target, shader } = await pickVariant(set)
      document.body.append([target, sums(shader), data].join(' '))
    }`,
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

async function visiting(browser, { url, close }, use) {
  try {
    await visit(browser, url, { viewport: SMALL_APP }, use)
  } finally {
    await close()
  }
}

async function assertReadable(page, text) {
  const message = page.getByText(text)
  await message.waitFor()
  const { x, y, width, height } = await message.boundingBox()
  assert(x >= 0 && y >= 0 && x + width <= PHONE.width && y + height <= PHONE.height, 'the message is cut off')
}

/** Takes the scene's context or device away, and waits until the page has answered. */
async function loseGpu(page) {
  const canvas = await page.locator('canvas').elementHandle()
  await canvas.evaluate((lost) => {
    lost.getContext('webgpu')?.getConfiguration().device.destroy()
    lost.getContext('webgl2')?.getExtension('WEBGL_lose_context').loseContext()
  })
  await page.waitForFunction((lost) => !lost.isConnected || document.querySelector('output').value, canvas)
}

const drawnPicture = (page) => pictureSuch(page, isDrawn, 'nothing is drawn')
const nextPicture = (page, last) => pictureSuch(page, (next) => !isSame(compare(last, next)), 'nothing changes')

const smallApp = (example, search, api) => (apps) =>
  apps.visit(example, { search, viewport: SMALL_APP }, async (page) => {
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
    withCopyOf('scene', (root, edit) =>
      withDevServer(root, (url) =>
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
    ),

  'scene: it comes back from a lost device or context, but not without end': (apps) =>
    apps.visit('scene', {}, async (page) => {
      const first = await sceneOn(page, 'webgpu')
      await loseGpu(page)
      assertSame(first, await sceneOn(page, 'webgpu'))
      await switchTo(page, 'WebGL2')
      for (let losses = 0; losses < 3; losses++) {
        await loseGpu(page)
        await sceneDrawnWith(page, 'webgl2')
      }
      assertSame(first, await drawnPicture(page))
      await loseGpu(page)
      await page.setViewportSize(PHONE)
      await assertReadable(page, 'keeps taking the GPU away')
      await switchTo(page, 'WebGL2')
    }),

  ...Object.fromEntries(
    ['scene', 'compute', 'vite', 'webpack', 'esbuild'].map((example) => [
      `${example}: says so where there is neither API`,
      (apps) =>
        apps.visit(example, { before: NO_WEBGPU + NO_WEBGL2, viewport: PHONE }, (page) =>
          assertReadable(page, /^This browser .*(WebGPU|WebGL2)/),
        ),
    ]),
  ),

  // Only the compute shader is given the time.
  ...Object.fromEntries(
    Object.entries({ WebGPU: '', WebGL2: NO_WEBGPU }).map(([api, before]) => [
      `compute: the particles are drawn with ${api}, and move with time`,
      (apps) =>
        apps.visit('compute', { before: before + FRAMES_BY_HAND }, async (page) => {
          await page.getByText(`particles, computed with ${api}`).waitFor()
          const first = await frameAt(page, 0)
          assertSame(first, await frameAt(page, 0))
          assert(!isSame(compare(first, await frameAt(page, 60))), 'the particles stand still')
        }),
    ]),
  ),

  "the README's samples draw a blue triangle": (apps) =>
    withCopyOf('vite', async (root) => {
      for (const { language, name = 'main.js', text } of samplesOf('README.md'))
        if (language === 'js' || language === 'wgsl') writeFileSync(join(root, name), text)
      writeFileSync(
        join(root, 'index.html'),
        '<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>',
      )
      await withDevServer(root, (url) =>
        visit(apps.browser, url, {}, async (page) => {
          const { pixels } = await pictureSuch(page, (picture) => colourCount(picture) > 1, 'nothing is drawn')
          const blue = pixels.filter((_, at) => at % 4 === 0 && String(pixels.subarray(at + 1, at + 3)) === '153,255')
          assert(Math.abs(blue.length / (pixels.length / 4) - 0.5) < 0.02, 'blue is not half of the canvas')
        }),
      )
    }),

  'vite: draws with WebGPU': smallApp('vite', '', 'WebGPU'),
  'vite: draws with WebGL2': smallApp('vite', '?webgl', 'WebGL2'),
  'webpack: draws': smallApp('webpack', '', 'WebGL2'),
  'webpack: its dev script serves the app': async (apps) =>
    visiting(apps.browser, await developExample('webpack'), async (page) => {
      await page.getByText('Drawn with WebGL2').waitFor()
      await drawnPicture(page)
    }),
  'esbuild: draws': smallApp('esbuild', '', 'WebGPU'),
  'testing: its prefix sum runs in a worker and as a fallback, under a Content Security Policy': (apps) =>
    withCopyOf('testing', async (root) => {
      for (const [name, text] of Object.entries(SUMMING_PAGE)) writeFileSync(join(root, name), text)
      const plugins = [polyshade({ variants: ['wgsl', 'glsl', 'js'] })]
      const config = { root, configFile: false, logLevel: 'error', plugins }
      await build(config)
      const headers = { 'Content-Security-Policy': "default-src 'self'; img-src data:" }
      const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0, headers } })
      const shown = (page) => page.getByText('js 3,4,8 3,4,8 EvalError').waitFor()
      await visit(apps.browser, server.resolvedUrls.local[0], { before: NO_WEBGPU }, shown).finally(() =>
        server.close(),
      )
    }),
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

export const exampleSuites = [
  {
    name: 'browser/examples',
    rows: () => Object.keys(CASES).map((id) => ({ id })),
    run,
    slow: true,
    rowsPerSample: 0.07,
  },
]
