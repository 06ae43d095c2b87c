import assert from 'node:assert/strict'
import { deflateSync, inflateSync } from 'node:zlib'
import {
  assertColour,
  choose,
  MARKUP,
  paint,
  paste,
  RED,
  settled,
  sourceText,
  storedDrafts,
  textOf,
  withSecondTab,
} from './driver.js'

const MINE = 'const mine = 1;'
const THEIRS = 'const theirs = 2;'

const fragmentOf = (text) => `#shader=${deflateSync(text).toString('base64url')}`
const messageOf = (page) => textOf(page, '#sharing:visible #sharing-message')
const storageOf = (page) => page.evaluate(() => ({ ...localStorage }))

/** As a click on a link elsewhere does. */
async function arrive(page, fragment) {
  const url = new URL(fragment, page.url()).href
  await page.goto('about:blank')
  await page.goto(url)
  await settled(page)
}

/** As a link pasted into the address bar of the open page does. */
async function navigate(page, fragment) {
  await page.evaluate((fragment) => location.assign(fragment), fragment)
  await page.locator('#sharing').waitFor()
  await settled(page)
}

async function append(page, text) {
  await page.getByLabel('WGSL source').press('Control+End')
  await page.keyboard.insertText(text)
  await settled(page)
}

export const LINK_CASES = {
  async 'a link holds the whole text, which opens as text and runs'(page) {
    const source = paint(`return vec4(0, 0, 1, 1); //\tgrößer 🌒 ${MARKUP}</script>`)
    await paste(page, source)
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
    await page.getByRole('button', { name: 'Share' }).press('Enter')
    assert.equal(await messageOf(page), 'Link copied.')
    const link = await page.evaluate(() => navigator.clipboard.readText())
    assert.equal(await page.getByLabel('Link to this shader').inputValue(), link)
    const [address, packed] = link.split('#shader=')
    assert.deepEqual([address, String(inflateSync(Buffer.from(packed, 'base64url')))], [page.url(), source])
    await page.keyboard.press('Escape')
    assert(await page.locator('#share:focus').isVisible(), 'the focus is lost')

    await paste(page, RED)
    await arrive(page, link)
    assert.equal(await sourceText(page), source.replaceAll('\n', ''))
    assert.equal(await page.locator('main :is(img:not(.cm-widgetBuffer), b, script)').count(), 0)
    await assertColour(page, [0, 0, 1])
  },

  async "a link stores nothing, and typing in it leaves the visitor's work as it was"(page) {
    await paste(page, MINE)
    const stored = await storageOf(page)
    await arrive(page, fragmentOf(`\uFEFF${THEIRS}\r\n`))
    assert.deepEqual([await sourceText(page), await textOf(page, '#samples :checked')], [THEIRS, 'Shared shader'])
    await page.getByLabel('WGSL source').press('Control+z')
    assert.deepEqual([await sourceText(page), await storageOf(page)], [THEIRS, stored])

    await append(page, '// more')
    await page.reload()
    assert.equal(await sourceText(page), `${THEIRS}// more`)
    assert.deepEqual(await storedDrafts(page), [MINE, `${THEIRS}// more`])
  },

  async 'nor does a link that comes to the open page, or to a second tab'(page) {
    await paste(page, MINE)
    await navigate(page, fragmentOf(THEIRS))
    await withSecondTab(page, '', async (other) => {
      await append(other, ' // second')
      await page.locator('#samples option', { hasText: 'Your shader 2' }).waitFor({ state: 'attached' })
      await append(page, ' // first')
      await append(other, '!')
      await page.waitForFunction(() => localStorage['polyshade-draft-2'].endsWith('!'))
    })
    await choose(page, 'Sample', 'Shared shader')
    assert.equal(await sourceText(page), THEIRS)
    assert.deepEqual(await storedDrafts(page), [MINE, `${THEIRS} // second!`, `${THEIRS} // first`])
  },

  async 'a broken or huge link gets a message, and the page opens on the draft'(page) {
    await paste(page, MINE)
    for (const [fragment, why] of [
      [fragmentOf(RED).slice(0, -9), /broken, or was cut short/],
      [`#shader=${MARKUP}`, /broken/],
      [fragmentOf(Buffer.alloc(50e6, ' ')), /larger than 500 KB/],
    ]) {
      await arrive(page, fragment)
      assert.match(await messageOf(page), why)
      assert.equal(await sourceText(page), MINE)
    }
    await paste(page, `// ${'many words\n// '.repeat(40_000)}`)
    await page.getByRole('button', { name: 'Share' }).click()
    assert.match(await messageOf(page), /too large for a link/)
  },
}
