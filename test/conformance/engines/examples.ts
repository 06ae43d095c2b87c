// The engines' example apps, built for production and under Vite's dev server.
import assert from 'node:assert/strict'
import { launchChromium } from '../../browser/chromium.js'
import { serveExample, withCopyOf, withDevServer } from '../../browser/examples/apps.js'
import { colourCount, pictureSuch } from '../../browser/examples/pictures.js'
import { visit } from '../../browser/examples/visit.js'
import { failedWithMessage, judgeEach } from '../outcome.js'
import { differenceOf } from './page/pictures.js'

const BOTH = { WebGPU: '', WebGL2: 'webgl' }

/** The query for each API, and an edit that changes the picture. */
const EXAMPLES = {
  pixi: {
    apis: BOTH,
    edits: [
      ['src/sky.wgsl', 'SUN = ', 'SUN = 0.2 * '],
      ['src/water.wgsl', 'colour.rgb', 'colour.bgr'],
    ],
  },
  three: { apis: { WebGL2: '' }, edits: [['src/toon.wgsl', 'look.tint', 'look.tint.bgr']] },
  tsl: { apis: BOTH, edits: [['src/noise.wgsl', '16777216', '36777216']] },
  luma: { apis: BOTH, edits: [['src/cube.wgsl', 'AMBIENT = ', 'AMBIENT = 2 * ']] },
}

const viewport = { width: 64, height: 64 }

async function firstPicture(page, api) {
  await page.getByText(`Drawn with ${api}`).waitFor()
  return pictureSuch(page, (picture) => colourCount(picture) > 100, 'nothing is drawn')
}

async function drawsOnePicture(browser, url, { apis }, resolution) {
  let expected
  for (const [api, query] of Object.entries(apis))
    for (const target of ['canvas', 'texture']) {
      const picture = await visit(browser, `${url}?${query}&${target}`, { viewport, resolution }, (page) =>
        firstPicture(page, api),
      )
      assert.equal(picture.width, viewport.width * resolution)
      const difference = differenceOf(picture, (expected ??= picture))
      assert(!difference, `${api}, ${target}: ${difference}`)
    }
}

async function takesEdits(browser, example, api) {
  const { apis, edits } = EXAMPLES[example]
  await withCopyOf(example, (root, edit) =>
    withDevServer(root, (url) =>
      visit(browser, `${url}?${apis[api]}`, { viewport }, async (page) => {
        let last = await firstPicture(page, api)
        await page.evaluate('globalThis.isSamePage = true')
        for (const change of edits) {
          edit(...change)
          const isNew = (picture) => differenceOf(picture, last) && colourCount(picture) > 50
          last = await pictureSuch(page, isNew, `the edit to ${change[0]} changes nothing`)
        }
        assert(await page.evaluate('globalThis.isSamePage'), 'the page was loaded again')
      }),
    ),
  )
}

export const exampleRows = () =>
  Object.entries(EXAMPLES).flatMap(([example, { apis }]) => [
    ...[1, 2].map((resolution) => ({ id: `${example}: one picture at resolution ${resolution}`, example, resolution })),
    ...Object.keys(apis).map((api) => ({ id: `${example}: takes edits on ${api}`, example, api })),
  ])

export async function runExamples(rows) {
  const browser = await launchChromium()
  const sites = new Map()
  const judge = async ({ example, resolution, api }) => {
    if (api) return takesEdits(browser, example, api)
    if (!sites.has(example)) sites.set(example, await serveExample(example))
    return drawsOnePicture(browser, sites.get(example).url, EXAMPLES[example], resolution)
  }
  try {
    return await judgeEach(rows, judge, failedWithMessage)
  } finally {
    await browser.close()
    for (const site of sites.values()) await site.close()
  }
}
