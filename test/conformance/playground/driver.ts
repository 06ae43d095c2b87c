// Works the playground as a user does: by keys, the clipboard and the pointer.
import assert from 'node:assert/strict'
import { pictureOf } from '../../browser/examples/pictures.js'
import { PATIENCE } from '../../browser/examples/visit.js'

export const paint = (body, declarations = '') => `${declarations}
@fragment fn paint(@builtin(position) at: vec4f, @location(3) uv: vec2f) -> @location(0) vec4f {
  ${body}
}`

export const RED = paint('return vec4(1, 0, 0, 1);')

export const MARKUP = '<img src=x onerror=alert(1)><b>&amp;</b>'

export const settled = (page) => page.locator('body:not(:has([aria-busy=true]))').waitFor()

export async function paste(page, text, wait = true) {
  await page.getByLabel('WGSL source').press('Control+a')
  await page.getByLabel('WGSL source').evaluate((editor, text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData }))
  }, text)
  if (wait) await settled(page)
}

export const sourceText = (page) => textOf(page, '#source .cm-content')

export const linesOf = (page) => page.locator('#source .cm-line').allTextContents()

export async function openTab(page, name) {
  await page.getByRole('tab', { name }).click()
  await settled(page)
}

export async function choose(page, name, label) {
  await page.getByRole('combobox', { name }).selectOption({ label })
  await settled(page)
}

/** The page holds only the lines in view, so the whole comes by the clipboard. */
export async function outputText(page) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.locator('#copy').click()
  return page.evaluate(() => navigator.clipboard.readText())
}

export const textOf = (page, selector) => page.locator(selector).textContent()

export const noticeOf = (page) => textOf(page, '#preview-notice')

export const valuesShown = (page) =>
  page
    .locator('#values dt')
    .evaluateAll((paths) => paths.map((path) => `${path.textContent} ${path.nextSibling.textContent}`))

/** Has the preview run on each in turn, and then leaves the choice to it again. */
export async function onEachApi(page, check, apis = ['WebGPU', 'WebGL2', 'JavaScript']) {
  for (const api of apis) {
    await choose(page, 'Runs on', api)
    assert.equal(await noticeOf(page), '', api)
    await check().catch((thrown) => assert.fail(`on ${api}: ${thrown.message}`))
  }
  await page.getByLabel('Runs on').selectOption({ index: 0 })
  await settled(page)
}

/** Gives a worker a function `lose`, which takes away the device or the context that it used last. */
export const WATCH_DEVICE = `{
  const watch = (Class, method, lose) => {
    const original = Class.prototype[method]
    Class.prototype[method] = function (...given) {
      globalThis.lose = () => lose(this)
      return original.apply(this, given)
    }
  }
  watch(GPUDevice, 'createCommandEncoder', (device) => (device.destroy(), device.lost.then(() => {})))
  watch(WebGL2RenderingContext, 'flush', (gl) => gl.getExtension('WEBGL_lose_context').loseContext())
}`

export const inWorkers = (page, script) => Promise.all(page.workers().map((worker) => worker.evaluate(script)))

const draftTitles = (page) => page.locator('#samples option', { hasText: 'Your shader' }).allTextContents()

/** The texts of all drafts, as a new visit finds them. */
export async function storedDrafts(page) {
  await page.reload()
  const texts = []
  for (const title of await draftTitles(page)) {
    await choose(page, 'Sample', title)
    texts.push(await sourceText(page))
  }
  return texts
}

export async function withSecondTab(page, before, use) {
  const other = await page.context().newPage()
  try {
    await other.addInitScript(before)
    await other.goto(page.url())
    await settled(other)
    await use(other)
  } finally {
    await other.close()
  }
}

export const rowsOf = (page) =>
  page
    .locator('#sheet tbody tr')
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent.trim())))

/** Points at the first letter of the first `text` in an editor. */
export async function pointAt(page, editor, text) {
  const { x, y } = await page.locator(`${editor} .cm-content`).evaluate((content, text) => {
    const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT)
    let offset = content.textContent.indexOf(text)
    if (offset < 0) throw new Error(`there is no ${text}`)
    while (offset >= walker.nextNode().length) offset -= walker.currentNode.length
    const range = new Range()
    range.setStart(walker.currentNode, offset)
    range.setEnd(walker.currentNode, offset + 1)
    const box = range.getBoundingClientRect()
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 }
  }, text)
  await page.mouse.move(x, y)
}

export const litIn = (page, editor) => page.locator(`${editor} .match`).allTextContents()

/** Waits for the preview to show a colour, at a place given in shares of its width and height. */
export async function assertColour(page, expected, [across, down] = [0.5, 0.75]) {
  let found
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; ) {
    const { width, height, pixels } = await pictureOf(page)
    const at = 4 * (Math.floor(down * height) * width + Math.floor(across * width))
    found = [...pixels.subarray(at, at + 3)]
    if (found.every((channel, i) => Math.abs(channel - 255 * expected[i]) <= 4)) return
  }
  assert.fail(`the preview shows ${found}, not ${expected.map((share) => Math.round(255 * share))}`)
}
