// The editor's queries, each by the keyboard with no function key, and by its button on a phone.
import assert from 'node:assert/strict'
import { choose, linesOf, MARKUP, paste, pointAt, settled, textOf } from './driver.js'

const SOURCE = `struct Lamp { power: f32, tint: vec3f }
@group(0) @binding(0) var<uniform> lamp: Lamp;
/// Makes it \`dim\`. ${MARKUP}
fn dimmed(level: f32) -> f32 { return level / 2; }
fn other(level: f32) -> f32 { return level; }
@fragment fn paint() -> @location(0) vec4f {
  return vec4(lamp.tint * other(dimmed(lamp.power)), 1);
}`

const wholeText = async (page) => (await linesOf(page)).join('\n')
const cursorLine = (page) =>
  page.evaluate(() => getSelection().anchorNode.parentElement.closest('.cm-line').textContent)
const remark = (page, text) => page.locator('.remark', { hasText: text }).waitFor()
const lineWith = (page, text) => page.locator('#source .cm-line', { hasText: text }).waitFor()

async function clickOn(page, text) {
  await pointAt(page, '#source', text)
  await page.mouse.down()
  await page.mouse.up()
  await page.mouse.move(0, 0)
}

/** `ask` takes a button's name and its key. */
async function useEveryQuery(page, ask) {
  await paste(page, SOURCE)
  await clickOn(page, 'immed(lamp')
  await ask('Explain', 'Control+k')
  await remark(page, `fn dimmed(level: f32) -> f32Makes it dim. ${MARKUP}`)
  assert.deepEqual(await page.locator('.remark :is(code, img, b)').allTextContents(), ['dim'])

  await ask('Go to', 'Control+b')
  await page.waitForFunction(() => String(getSelection()) === 'dimmed')
  assert.match(await cursorLine(page), /^fn dimmed/)

  await clickOn(page, 'evel / 2')
  await ask('Rename', 'Control+e')
  await page.locator('#prompt input:focus').waitFor()
  await page.keyboard.type('amount\n')
  await lineWith(page, 'amount / 2')
  const renamed = SOURCE.replace('level', 'amount').replace('level', 'amount')
  assert.equal(await wholeText(page), renamed)

  await paste(page, SOURCE.replace('lamp.power', 'lamp.'))
  await clickOn(page, ')), 1')
  await page.keyboard.press('End')
  for (const _ of ')), 1);') await page.keyboard.press('ArrowLeft')
  await ask('Suggest', 'Control+Space')
  await page.getByRole('option', { name: /^tint/ }).waitFor()
  assert.deepEqual(await page.locator('.cm-completionLabel').allTextContents(), ['power', 'tint'])
  await page.getByRole('option', { name: /^power/ }).click()
  assert.equal(await wholeText(page), SOURCE)

  await paste(page, SOURCE.replace('other(dimmed', 'other(dimed'))
  await ask('Fix', 'Control+.')
  await page.locator('#prompt button:focus', { hasText: "Change to 'dimmed'" }).waitFor()
  await page.keyboard.press('Enter')
  assert.equal(await wholeText(page), SOURCE)

  await paste(page, 'fn  f( a:f32 )->f32{return a*2;}')
  for (const _ of 'a*2;}') await page.keyboard.press('ArrowLeft')
  await ask('Format', 'Control+s')
  await lineWith(page, 'a * 2')
  await page.keyboard.type('-')
  assert.equal(await wholeText(page), 'fn f(a: f32) -> f32 {\n  return -a * 2;\n}\n')
}

export const EDITOR_CASES = {
  async 'each query has a key that is no function key'(page) {
    await useEveryQuery(page, (_, key) => page.keyboard.press(key))
  },

  async 'each query has a button on a phone'(page) {
    await page.setViewportSize({ width: 360, height: 900 })
    await useEveryQuery(page, (name) => page.getByRole('button', { name, exact: true }).click())
  },

  async 'the pointer gets a description, a definition and the fix of a hint'(page) {
    await paste(page, SOURCE.replace('return level;', 'let spare = 1; return level;'))
    assert.equal(await textOf(page, '#verdict'), 'No problems')
    await pointAt(page, '#source', 'int * other')
    await remark(page, 'Offset 16')
    await page.keyboard.down('Control')
    await clickOn(page, 'int * other')
    await page.keyboard.up('Control')
    await page.waitForFunction(() => String(getSelection()) === 'tint')
    assert.match(await cursorLine(page), /^struct Lamp/)

    await pointAt(page, '#source', 'pare')
    await page.locator('.cm-diagnosticAction').click()
    assert.equal(await wholeText(page), SOURCE)
  },

  async 'typing brings completions, which the keys accept, and Esc then Tab still leaves'(page) {
    await paste(page, 'fn f() { _ = ')
    await page.keyboard.type('inverseSq')
    await page.getByRole('option', { name: /^inverseSqrt/, selected: true }).waitFor()
    // CodeMirror ignores a key that comes within 75 ms of the list.
    await page.waitForTimeout(100)
    await page.keyboard.press('Enter')
    await page.locator('#problems button').waitFor()
    await page.keyboard.type(' + co')
    await page.getByRole('option', { name: /^cosh/ }).waitFor()
    for (const key of ['Escape', 'Tab']) await page.keyboard.press(key)
    assert.equal(await wholeText(page), 'fn f() { _ = inverseSqrt + co')
    await settled(page)
    assert(await page.locator('#problems button:focus').isVisible(), 'the focus stays in the editor')
  },

  async 'a query that cannot be met says why, and changes nothing'(page) {
    const startRename = async () => {
      await clickOn(page, 'immed(lamp')
      await page.keyboard.press('F2')
      await page.locator('#prompt input:focus').waitFor()
    }
    await paste(page, SOURCE)
    for (const [name, why] of [
      ['other', /clash|already|declared/],
      ['<b>', "'<b>' is not a name"],
    ]) {
      await startRename()
      await page.keyboard.type(`${name}\n`)
      await remark(page, why)
    }
    await startRename()
    await page.keyboard.press('Escape')
    await page.locator('#source .cm-focused').waitFor()
    await page.keyboard.press('Control+.')
    await remark(page, 'no problem with a known fix')
    assert.equal(await wholeText(page), SOURCE)

    await paste(page, 'fn  f( {')
    await page.keyboard.press('Control+s')
    await remark(page, /not formatted.*1:\d/)
    assert.equal(await wholeText(page), 'fn  f( {')
  },

  async 'a late answer never edits another text'(page) {
    await paste(page, 'const  mine=1;')
    await page.evaluate(() => {
      document.querySelector('#commands button:last-child').click()
      const samples = document.querySelector('#samples')
      samples.value = 'Ripples: a small start'
      samples.dispatchEvent(new Event('change'))
    })
    await remark(page, 'nothing was done')
    await settled(page)
    assert.equal(await textOf(page, '#samples :checked'), 'Ripples: a small start')
    await choose(page, 'Sample', 'Your shader')
    assert.equal(await wholeText(page), 'const  mine=1;')
  },

  async 'the list of problems never hides the line that is being typed'(page) {
    await paste(page, `${'\n'.repeat(60)}const a = 1;`)
    await page.keyboard.type('$')
    await page.locator('#problems li').waitFor()
    await page.waitForFunction(() => {
      const [line, pane] = ['#source .cm-line:last-child', '#source'].map((each) =>
        document.querySelector(each).getBoundingClientRect(),
      )
      return line.bottom <= pane.bottom
    })
  },

  async 'a condition, which the playground does not link, is an error'(page) {
    await paste(page, '#ifdef FOG\nconst fog = 1;\n#endif')
    assert.match(await textOf(page, '#verdict'), /error/)
  },
}
