import { ok } from 'node:assert'
import { setTimeout } from 'node:timers/promises'
import { withChromium } from '../../browser/chromium.js'
import { BROKEN, shaderOf } from '../../bundlers/fixtures.js'
import { type BrowserPage, browserPage } from '../../bundlers/hot/browser-pages.js'
import { play, type Scenario, SERVERS, until } from '../../bundlers/hot/page.js'
import { AT_FAULT, SCENARIOS } from '../../bundlers/hot/scenarios.js'
import { judgeEach } from '../outcome.js'

/** Listens unless the page's address says otherwise. */
const files = () => ({
  'app.js': `import shader, { onUpdate } from './a.wgsl'
    window.shader = shader
    report('start' + location.search)
    if (!location.search) onUpdate((next) => { window.shader = next.default; report('update') })`,
  'a.wgsl': shaderOf(11),
})

const BROWSER_SCENARIOS: Scenario<BrowserPage>[] = [
  {
    name: 'the page is reloaded while the file is broken, and the overlay closed',
    files,
    async play({ page: { tab }, edit, reports, shows }) {
      await reports('start')
      edit(BROKEN)
      await shows(AT_FAULT)
      await tab.reload()
      await shows(AT_FAULT)
      await tab.keyboard.press('Escape')
      await shows('')
      edit(shaderOf(22))
      await until(() => tab.evaluate('window.shader').catch(String), shaderOf(22))
    },
  },
  {
    name: 'a broken edit is undone',
    files,
    async play({ events, edit, reports, shows }) {
      await reports('start')
      edit(BROKEN)
      await shows(AT_FAULT)
      await reports()
      edit(shaderOf(11))
      await shows('')
      await setTimeout(500)
      ok(!events.includes('start'), 'the page was reloaded')
    },
  },
  {
    name: 'a second page is opened while the file is broken',
    files,
    async play({ page: { tab }, edit, reports, shows }) {
      await reports('start')
      edit(BROKEN)
      await shows(AT_FAULT)
      await tab.evaluate('window.kept = true')
      const other = await tab.context().newPage()
      await other.goto(tab.url())
      await other.waitForSelector('vite-error-overlay, [id$=dev-server-client-overlay]', { state: 'attached' })
      edit(shaderOf(22))
      for (const page of [tab, other]) await until(() => page.evaluate('window.shader').catch(String), shaderOf(22))
      ok(await tab.evaluate('window.kept'), 'the first page was reloaded')
    },
  },
  {
    name: 'of two pages, one has no listener',
    files,
    async play({ page: { tab }, edit, reports }) {
      const other = await tab.context().newPage()
      await other.goto(`${tab.url()}?deaf`)
      await reports('start', 'start?deaf')
      edit(shaderOf(22))
      for (const page of [tab, other]) await until(() => page.evaluate('window.shader').catch(String), shaderOf(22))
    },
  },
]

const run = (rows) =>
  withChromium((browser) =>
    judgeEach(rows, ({ server, scenario }) =>
      play(scenario, server, browserPage(browser, server)).catch((error) => error.stack),
    ),
  )

export const suites = [
  {
    name: 'browser/hot-reload',
    slow: true,
    rowsPerSample: 0.12,
    rows: () =>
      SERVERS.flatMap((server) =>
        [...SCENARIOS, ...BROWSER_SCENARIOS].map((scenario) => ({
          id: `${server}: ${scenario.name}`,
          server,
          scenario,
        })),
      ),
    run,
  },
]
