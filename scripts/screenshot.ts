// Takes the README's picture of examples/scene. Run `pnpm build` first.
import { fileURLToPath } from 'node:url'
import { launchChromium } from '../test/browser/chromium.js'
import { serveExample } from '../test/browser/examples/apps.js'
import { sceneDrawnWith, visit } from '../test/browser/examples/visit.js'

const path = fileURLToPath(new URL('../docs/images/scene.jpg', import.meta.url))

const site = await serveExample('scene')
const browser = await launchChromium()
try {
  await visit(browser, site.url, { viewport: { width: 1600, height: 800 } }, async (page) => {
    await sceneDrawnWith(page, 'webgpu')
    await page.screenshot({ path, quality: 92, style: 'label:has([name=paused]) { display: none }' })
  })
} finally {
  await browser.close()
  await site.close()
}
