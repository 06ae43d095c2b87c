// Takes the picture of examples/playground. Run `pnpm build` first.
import { fileURLToPath } from 'node:url'
import { launchChromium } from '../test/browser/chromium.js'
import { serveExample } from '../test/browser/examples/apps.js'
import { visit } from '../test/browser/examples/visit.js'

const path = fileURLToPath(new URL('../docs/images/playground.jpg', import.meta.url))

const site = await serveExample('playground')
const browser = await launchChromium()
try {
  await visit(browser, site.url, { viewport: { width: 1280, height: 760 } }, async (page) => {
    await page.emulateMedia({ colorScheme: 'dark' })
    await page.locator('[data-state=live][aria-busy=false]').waitFor()
    await page.locator('#source').getByText('noise', { exact: true }).first().hover()
    await page.locator('.remark').waitFor()
    await page.screenshot({ path, quality: 84, style: '#timing { display: none }' })
  })
} finally {
  await browser.close()
  await site.close()
}
