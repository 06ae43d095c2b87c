// The page of examples/playground, in headless Chromium.
import { preview } from 'vite'
import { disassemble } from '../../../packages/language/src/spirv/disassemble.js'
import { launchChromium } from '../../browser/chromium.js'
import { buildExample, folderOf } from '../../browser/examples/apps.js'
import { visit } from '../../browser/examples/visit.js'
import { compile } from '../../built.js'
import { listingFault } from '../../oracles/khronos.js'
import { judged, thrownOutcome } from '../outcome.js'
import { DRAFT_CASES } from '../playground/draft-cases.js'
import { RED, settled } from '../playground/driver.js'
import { EDITOR_CASES } from '../playground/editor-cases.js'
import { LINK_CASES } from '../playground/link-cases.js'
import { OUTPUT_CASES } from '../playground/output-cases.js'
import { PAGE_CASES } from '../playground/page-cases.js'
import { PREVIEW_CASES } from '../playground/preview-cases.js'
import { RESOURCE_CASES } from '../playground/resource-cases.js'
import { corpusRows } from './corpus.js'

const CASES = {
  ...PAGE_CASES,
  ...DRAFT_CASES,
  ...OUTPUT_CASES,
  ...PREVIEW_CASES,
  ...RESOURCE_CASES,
  ...LINK_CASES,
  ...EDITOR_CASES,
}

const VISIT = {
  viewport: { width: 900, height: 640 },
  // The first sample is slow to draw in software.
  before: `if (location.host) localStorage['polyshade-draft'] ??= ${JSON.stringify(RED)}`,
}

async function startAfresh(page) {
  await page.evaluate(() => {
    localStorage.clear()
    history.replaceState(null, '', location.pathname)
  })
  await page.emulateMedia({ colorScheme: 'light' })
  await page.setViewportSize(VISIT.viewport)
  await page.mouse.move(0, 0)
  await page.reload()
}

async function inChromium(rows) {
  buildExample('playground')
  const server = await preview({
    root: folderOf('playground'),
    configFile: false,
    base: '/any/folder/',
    logLevel: 'error',
    preview: { host: '127.0.0.1', port: 0 },
  })
  const browser = await launchChromium()
  try {
    const outcomes = []
    // A new window costs more than most cases do, so only a failure brings one.
    while (outcomes.length < rows.length)
      await visit(browser, server.resolvedUrls.local[0], VISIT, async (page) => {
        for (const [i, { id }] of rows.slice(outcomes.length).entries()) {
          if (i > 0) await startAfresh(page)
          await settled(page)
          await CASES[id](page)
          outcomes.push(judged(id))
        }
      }).catch((thrown) => outcomes.push(judged(rows[Math.min(outcomes.length, rows.length - 1)].id, String(thrown))))
    return outcomes
  } finally {
    await browser.close()
    await server.close()
  }
}

async function listings(rows) {
  const outcomes = []
  for (const { id, source, overrides } of rows) {
    try {
      const { code } = compile(source, { target: 'spirv', overrides })
      outcomes.push(judged(id, await listingFault(code, disassemble(code).text)))
    } catch (thrown) {
      outcomes.push(thrownOutcome(id, thrown))
    }
  }
  return outcomes
}

export const playgroundSuites = [
  {
    name: 'playground/page',
    rows: () => Object.keys(CASES).map((id) => ({ id })),
    run: inChromium,
    slow: true,
    rowsPerSample: 0.08,
  },
  {
    name: 'playground/spirv-listing',
    rows: corpusRows,
    run: listings,
    mayRefuse: true,
    slow: true,
    rowsPerSample: 0.5,
  },
]
