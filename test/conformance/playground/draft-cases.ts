import assert from 'node:assert/strict'
import { choose, linesOf, paste, settled, sourceText, storedDrafts, textOf, withSecondTab } from './driver.js'

const SAMPLE = 'Histogram: compute'

export const DRAFT_CASES = {
  async 'an edit to a sample starts a new draft, and each keeps what can be undone'(page) {
    await paste(page, 'const mine = 1;')
    await choose(page, 'Sample', SAMPLE)
    await paste(page, 'const next = 2;')
    await choose(page, 'Sample', 'Your shader')
    assert.equal(await sourceText(page), 'const mine = 1;')
    await page.getByLabel('WGSL source').press('Control+z')
    assert.match(await sourceText(page), /fn paint/)
    await page.keyboard.press('Control+y')
    assert.deepEqual(await storedDrafts(page), ['const mine = 1;', 'const next = 2;'])
  },

  async 'the last key press before a pick is kept, and a visit opens on it'(page) {
    await choose(page, 'Sample', SAMPLE)
    await paste(page, 'const next = 2;')
    await choose(page, 'Sample', 'Your shader')
    await paste(page, 'const mine = 1;')
    await page.getByLabel('WGSL source').evaluate((editor) => {
      editor.dispatchEvent(new KeyboardEvent('keydown', { key: 'Backspace', keyCode: 8 }))
      const samples = document.querySelector('#samples')
      samples.value = 'Histogram: compute'
      samples.dispatchEvent(new Event('change'))
    })
    await page.reload()
    assert.equal(await sourceText(page), 'const mine = 1')
  },

  async 'a draft that is emptied, or undone to its sample, is gone'(page) {
    await choose(page, 'Sample', SAMPLE)
    for (const key of ['x', 'Control+z']) await page.getByLabel('WGSL source').press(key)
    await choose(page, 'Sample', SAMPLE)
    await paste(page, 'const next = 2;')
    for (const key of ['Control+a', 'Delete']) await page.keyboard.press(key)
    assert.equal((await storedDrafts(page)).length, 1)
  },

  async 'a second tab never writes over newer work'(page) {
    await paste(page, 'const old = 0;')
    await withSecondTab(page, '', async (other) => {
      await paste(page, 'const newer = 1;')
      await other.locator('#samples option:checked', { hasText: 'Your shader 2' }).waitFor({ state: 'attached' })
      await other.getByRole('tab', { name: 'MSL' }).click()
      await settled(other)
      await page.reload()
      assert.equal(await sourceText(page), 'const newer = 1;')
      await paste(other, 'const other = 2;')
      await page.waitForFunction(() => localStorage['polyshade-draft-2'] === 'const other = 2;')
    })
    assert.deepEqual(await storedDrafts(page), ['const newer = 1;', 'const other = 2;'])
  },

  async 'nor does a tab that slept through it'(page) {
    await withSecondTab(
      page,
      "addEventListener('storage', (event) => event.stopImmediatePropagation())",
      async (other) => {
        await paste(page, 'const newer = 1;')
        await other.waitForFunction(() => localStorage['polyshade-draft'] === 'const newer = 1;')
        await paste(other, 'const other = 2;')
        await page.waitForFunction(() => localStorage['polyshade-draft-2'] === 'const other = 2;')
      },
    )
    assert.deepEqual(await storedDrafts(page), ['const newer = 1;', 'const other = 2;'])
  },

  async 'where storage is full, the page says so, keeps the text and asks before it closes'(page) {
    const asksToStay = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })))
    await page.evaluate(() => {
      globalThis.setItem = Storage.prototype.setItem
      Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError')
      }
    })
    await paste(page, 'const mine = 1;')
    await choose(page, 'Sample', SAMPLE)
    await choose(page, 'Sample', 'Your shader')
    assert.equal(await sourceText(page), 'const mine = 1;')
    assert.deepEqual([await page.getByText('Not saved').isVisible(), await asksToStay()], [true, true])

    await page.evaluate(() => void Object.assign(Storage.prototype, { setItem }))
    await page.getByLabel('WGSL source').press('Backspace')
    assert.deepEqual([await page.getByText('Not saved').isVisible(), await asksToStay()], [false, false])
  },

  async 'a draft and a theme stored by version 0.1.0 open whole, and stay as they are'(page) {
    const stored = { 'polyshade-draft': '\t/* größer 🌒 "<b>" */ const mine = 1;  ', 'polyshade-theme': 'dark' }
    await page.evaluate((stored) => void Object.assign(localStorage, stored), stored)
    await page.reload()
    await settled(page)
    assert.equal(await sourceText(page), stored['polyshade-draft'])
    assert.equal(await textOf(page, '#samples :checked'), 'Your shader')
    assert.equal(await page.locator('html').getAttribute('data-theme'), 'dark')
    assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), stored)
  },

  async 'several drafts, and the note of the last edited, open as they were stored'(page) {
    const stored = {
      'polyshade-draft': 'const first = 1;',
      'polyshade-draft-2': '\t// größer 🌒\n\nconst second = 2;\n',
      'polyshade-draft-10': 'fn broken( {',
      'polyshade-latest': '2',
      'polyshade-theme': 'light',
    }
    await page.emulateMedia({ colorScheme: 'dark' })
    await page.evaluate((stored) => void Object.assign(localStorage, stored), stored)
    await page.reload()
    await settled(page)
    assert.deepEqual(await linesOf(page), stored['polyshade-draft-2'].split('\n'))
    assert.equal(await page.locator('html').getAttribute('data-theme'), 'light')
    assert.deepEqual(await storedDrafts(page), ['const first = 1;', '\t// größer 🌒const second = 2;', 'fn broken( {'])
    assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), stored)
  },
}
