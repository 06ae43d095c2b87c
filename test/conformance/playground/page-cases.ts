import assert from 'node:assert/strict'
import {
  assertColour,
  inWorkers,
  MARKUP,
  openTab,
  outputText,
  paint,
  paste,
  RED,
  settled,
  sourceText,
  textOf,
} from './driver.js'

/** Comparisons of variables that a parser of HTML would take for tags. */
const TAG_NAMES = `struct script { img: f32 }
@group(0) @binding(0) var<uniform> iframe: array<vec4<u32>, 2>;
@group(0) @binding(1) var<storage> style: array<script>;`

const BAD_TEXTS = {
  'binary junk': String.fromCharCode(...Array.from({ length: 5000 }, (_, i) => (i * 7919) % 0xd900)),
  'an open comment': '/* /* */',
  'deep brackets': `const x = ${'('.repeat(5000)}`,
  'thousands of errors': 'fn f() { nothing(); }\n'.repeat(2000),
  'a fault at the very end': 'fn f() {\n',
}

const focused = (page) =>
  page.evaluate(() => {
    const { id, ariaLabel, textContent } = document.activeElement
    return id || ariaLabel || textContent
  })
const lightness = (page) =>
  page.locator('#editor').evaluate((pane) => Number(getComputedStyle(pane).backgroundColor.match(/\d+/)[0]))

export const PAGE_CASES = {
  async 'a diagnostic is underlined, explained and listed, and goes when it is mended'(page) {
    await paste(page, paint('/* 🌒 */ return vec4(lenght(uv));'))
    assert.equal(await textOf(page, '.cm-lintRange-error'), 'lenght')
    assert.equal(await textOf(page, '#verdict'), '1 error')
    assert(await page.getByText('From the last text without errors').isVisible())
    await page.locator('.cm-lintRange-error').hover()
    assert.match(await textOf(page, '.cm-tooltip-lint'), /'length'.*unknown-identifier/s)

    await page.locator('#problems button').press('Enter')
    await page.keyboard.type('length')
    await settled(page)
    assert.equal(await page.locator('.cm-lintRange, #problems li').count(), 0)
    assert.match(await outputText(page), /length\(uv\)/)

    await paste(page, paint('return vec4(1); return vec4(0);'))
    assert.equal(await textOf(page, '#verdict'), '1 warning')
    await assertColour(page, [1, 1, 1])
  },

  async 'markup in comments, names and diagnostics stays text'(page) {
    const assertText = async (selector, text) => {
      assert((await textOf(page, selector)).includes(text), `${selector} lacks ${text}`)
      const made = page.locator('main :is(img:not(.cm-widgetBuffer), b, script, style, iframe, u32, f32)')
      assert.equal(await made.count(), 0, `${selector} made elements`)
    }
    await paste(page, `${paint(`return style[0].img * vec4f(iframe[0]); // ${MARKUP}`, TAG_NAMES)}`)
    await assertText('#source', MARKUP)
    await assertText('#sheet', 'var<storage> style: array<script>')
    await openTab(page, 'Reflection')
    await page.getByText('as JSON').click()
    await assertText('#sheet table:nth-of-type(2)', 'array<script>')
    await assertText('#sheet pre:not(:empty)', 'array<script>')
    await openTab(page, 'MSL')
    await assertText('#listing', '<metal_stdlib>')

    await paste(page, `${TAG_NAMES}\nfn f() { let x: f32 = &style; } // ${MARKUP}`)
    await assertText('#problems', 'array<script>')
    await page.locator('.cm-lintRange-error').first().hover()
    await assertText('.cm-tooltip-lint', 'array<script>')

    await openTab(page, 'GLSL')
    await paste(page, `override gain: f32; /* ${MARKUP} */ @compute @workgroup_size(1) fn f() { let x = gain; }`)
    await assertText('#sheet', MARKUP)
  },

  async 'bad text gets errors, and the page goes on'(page) {
    for (const [name, text] of Object.entries(BAD_TEXTS)) {
      await paste(page, text)
      assert.match(await textOf(page, '#verdict'), /^\d+ errors?$/, name)
    }
    await assertColour(page, [1, 0, 0])
    await page.reload()
    await settled(page)
    assert.match(await textOf(page, '#sheet'), /once the shader has no errors/)
    await page.getByLabel('WGSL source').press('Control+a')
    await page.keyboard.press('Delete')
    await settled(page)
    assert.equal(await textOf(page, '#verdict'), 'No problems')
    await paste(page, RED)
    await assertColour(page, [1, 0, 0])
  },

  async 'the keyboard reaches every control, and leaves the editor'(page) {
    const stops = []
    while (stops.length < 20) {
      if (stops.at(-1) === 'WGSL source') await page.keyboard.press('Escape')
      await page.keyboard.press('Tab')
      stops.push(await focused(page))
    }
    assert.equal(
      stops.join(', '),
      'share, theme, canvas, pause, rewind, api, samples, Explain, Suggest, Go to, Rename, Fix, Format, WGSL source, tab-glsl, entry-point, version, minify, GLSL output, copy',
    )
    await page.getByRole('tab', { selected: true }).press('ArrowRight')
    await page.keyboard.press('ArrowRight')
    await settled(page)
    assert.match(await textOf(page, '#listing'), /metal_stdlib/)
    for (const key of ['Home', 'ArrowLeft']) await page.keyboard.press(key)
    assert.equal(await focused(page), 'tab-sizes')
  },

  async 'Esc then Tab leaves the editor, from a selection or a search, and after any wait'(page) {
    await paste(page, 'const mine = 1;')
    const editor = page.getByLabel('WGSL source')
    const preparations = [
      () => editor.press('Control+a'),
      () => editor.press('Control+f').then(() => editor.focus()),
      () => editor.press('End'),
    ]
    for (const prepare of preparations) {
      await prepare()
      await page.keyboard.press('Escape')
      await page.evaluate(() => {
        const { now } = Date
        Date.now = () => now() + 60_000
      })
      await page.keyboard.press('Tab')
      assert.deepEqual([await focused(page), await sourceText(page)], ['tab-glsl', 'const mine = 1;'])
    }
    await editor.press('Tab')
    assert.equal(await sourceText(page), '  const mine = 1;')
  },

  async 'a long compile shows that it is running'(page) {
    // Each build awaits its gzipped sizes.
    await inWorkers(
      page,
      `{
      const { promise, resolve } = Promise.withResolvers()
      const { arrayBuffer } = Response.prototype
      Response.prototype.arrayBuffer = function () { return promise.then(() => arrayBuffer.call(this)) }
      globalThis.finish = resolve
    }`,
    )
    await page.getByLabel('WGSL source').press('Space')
    await page.getByText('Compiling…').waitFor()
    await inWorkers(page, 'finish()')
    await settled(page)
    assert(await page.getByText('Compiling…').isHidden(), 'it stays')
  },

  async 'the theme follows the system until it is chosen'(page) {
    assert((await lightness(page)) > 200, 'it starts dark')
    await page.emulateMedia({ colorScheme: 'dark' })
    await page.getByRole('button', { name: 'Dark theme', pressed: true }).waitFor()
    assert((await lightness(page)) < 50, 'it stays light')
    await page.getByRole('button', { name: 'Dark theme' }).click()
    await page.reload()
    assert((await lightness(page)) > 200, 'the choice is forgotten')
  },

  async 'a narrow screen cuts nothing off, and its controls fit a finger'(page) {
    await page.setViewportSize({ width: 360, height: 640 })
    const cutOff = await page
      .locator('section, button:visible, select:visible, canvas, .cm-line')
      .evaluateAll((all) =>
        all.filter((each) => each.getBoundingClientRect().right > 360).map((each) => each.outerHTML),
      )
    assert.deepEqual(cutOff, [])
    const small = await page
      .locator(':is(button, select, label):visible')
      .evaluateAll((all) => all.filter((each) => each.offsetHeight < 44).map((each) => each.outerHTML))
    assert.deepEqual(small, [])
    for (const part of ['canvas', '#source', '#listing']) {
      const { width, height } = await page.locator(part).boundingBox()
      assert(width > 320 && height > 180, `${part} is ${width} by ${height}`)
    }
  },

  async 'the page loads only files from its own folder'(page) {
    const list = () => performance.getEntriesByType('resource').map(({ name }) => name)
    const loaded = (await Promise.all([page, ...page.workers()].map((scope) => scope.evaluate(list)))).flat()
    assert(
      loaded.some((url) => url.endsWith('.woff2')),
      'no font is among the files',
    )
    assert.deepEqual(
      loaded.filter((url) => !url.startsWith(page.url())),
      [],
    )
  },
}
