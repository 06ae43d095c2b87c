// Works the playground as a user does: by keys, the clipboard and the pointer.
import assert from 'node:assert/strict'
import { pictureOf } from '../../browser/examples/pictures.js'
import { PATIENCE } from '../../browser/examples/visit.js'

export const paint = (body, declarations = '') => `${declarations}
@fragment fn paint(@builtin(position) at: vec4f, @location(3) uv: vec2f) -> @location(0) vec4f {
  ${body}
}`

export const RED = paint('return vec4(1, 0, 0, 1);')

export const settled = (page) => page.locator('body:not(:has([aria-busy=true]))').waitFor()

export async function paste(page, text) {
  await page.getByLabel('WGSL source').press('Control+a')
  await page.getByLabel('WGSL source').evaluate((editor, text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData }))
  }, text)
  await settled(page)
}

export const sourceText = (page) => textOf(page, '#source .cm-content')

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
