import assert from 'node:assert/strict'
import { gzipSync } from 'node:zlib'
import { disassemble } from '../../../packages/language/src/spirv/disassemble.js'
import { compile } from '../../built.js'
import { choose, litIn, openTab, outputText, paint, paste, pointAt, rowsOf, settled, textOf } from './driver.js'

const STAGES = `struct Light { power: f32, tint: vec3f }
@group(1) @binding(2) var<uniform> light: Light;
@vertex fn place() -> @builtin(position) vec4f { return vec4f(light.power); }
${paint('return vec4(light.tint, 1); // größer')}`

const MAPPED = paint(`/* 🌒 */ let wave = sin(at.x);
  let slope = tan(at.y);
  return vec4(wave, slope, 0, 1);`)

const code = (options) => compile(STAGES, { filename: 'shader.wgsl', ...options }).code

async function assertLit(page, pointed, token, output) {
  await pointAt(page, '#source', pointed)
  assert.deepEqual(await litIn(page, '#source'), [token])
  // The listing draws a line only once it has scrolled there.
  await page.locator('#listing .match', { hasText: output }).first().waitFor()
}

export const OUTPUT_CASES = {
  async "each tab holds the compiler's output for its settings"(page) {
    const expectOutput = async (options) => assert.equal(await outputText(page), code(options))
    await paste(page, STAGES)
    await expectOutput({ target: 'glsl', entryPoint: 'paint' })
    await choose(page, 'Entry point', 'place (vertex)')
    await choose(page, 'Version', '450')
    await expectOutput({ target: 'glsl', entryPoint: 'place', glsl: { version: '450' } })
    await openTab(page, 'WebGL2')
    await expectOutput({ target: 'webgl2', entryPoint: 'place' })
    await openTab(page, 'MSL')
    await expectOutput({ target: 'msl' })
    await page.getByRole('checkbox', { name: 'Minify' }).check()
    await openTab(page, 'HLSL')
    await expectOutput({ target: 'hlsl', minify: true })
    await openTab(page, 'WGSL')
    await expectOutput({ target: 'wgsl', minify: true })
    await choose(page, 'Minify', 'keep module names')
    await expectOutput({ target: 'wgsl', minify: 'safe' })
    await openTab(page, 'SPIR-V')
    assert.equal(await outputText(page), disassemble(code({ target: 'spirv' })).text)
    await openTab(page, 'JS')
    await expectOutput({ target: 'js' })
    await page.getByRole('checkbox', { name: 'Strict' }).check()
    await openTab(page, 'MSL')
    await openTab(page, 'JS')
    await expectOutput({ target: 'js', js: { strict: true } })
  },

  async 'reflection and sizes are those of the shader'(page) {
    await paste(page, STAGES)
    await openTab(page, 'Reflection')
    const rows = (await rowsOf(page)).map((row) => row.join('|'))
    for (const row of ['light|wgsl_block_1_2||uniform-buffer|Light|1:2|32', 'tint|vec3<f32>|16|12|16'])
      assert(rows.includes(row), row)

    await openTab(page, 'Sizes')
    const sizes = await rowsOf(page)
    for (const [label, content] of [
      ['Source', STAGES],
      ['MSL', code({ target: 'msl' })],
      ['SPIR-V', code({ target: 'spirv' })],
    ]) {
      const [, raw, gzipped] = sizes.find(([name]) => name === label).map((cell) => Number(cell.replace(',', '')))
      assert.equal(raw, Buffer.byteLength(content))
      assert(Math.abs(gzipped / gzipSync(content).length - 1) < 0.03, `${label} gzips to ${gzipped}`)
    }
  },

  async "reflection gives the chosen target's names, minified ones too"(page) {
    const assertNames = async (options) => {
      const [{ outputName, resources }] = compile(STAGES, options).entryPoints.slice(-1)
      const names = new Map((await rowsOf(page)).map(([name, output]) => [name, output]))
      assert.deepEqual([names.get('paint'), names.get('light')], [outputName, resources[0].outputName], options.target)
      return names
    }
    await paste(page, STAGES)
    await openTab(page, 'MSL')
    await openTab(page, 'Reflection')
    await assertNames({ target: 'msl' })
    await page.getByRole('checkbox', { name: 'Minify' }).check()
    await settled(page)
    assert.notEqual((await assertNames({ target: 'msl', minify: true })).get('light'), 'light')
    await choose(page, 'Names in', 'WGSL')
    assert.notEqual((await assertNames({ target: 'wgsl', minify: true })).get('light'), 'light')
    await choose(page, 'Names in', 'GLSL')
    assert.equal((await assertNames({ target: 'glsl', minify: true, entryPoint: 'paint' })).get('place'), 'left out')
  },

  async 'a refusal stands in its own tab, and leads to its line'(page) {
    await paste(page, '\n@compute @workgroup_size(1) fn work() {}')
    await choose(page, 'Version', '300 es')
    assert.match(await textOf(page, '#sheet'), /2:32GLSL 300 es cannot express compute shaders/)
    assert.deepEqual(await page.locator('.refused').allTextContents(), ['GLSL'])
    assert.equal(await textOf(page, '#verdict'), 'No problems')
    await page.locator('#sheet button').click()
    assert.equal(await page.evaluate(() => String(getSelection())), 'work')
    await openTab(page, 'MSL')
    assert.match(await outputText(page), /kernel void work/)
  },

  async 'pointing lights the match on both sides, in every target'(page) {
    await paste(page, `\uFEFF${MAPPED.trimStart().replace('\n', '').replaceAll('\n', '\r\n')}`)
    for (const tab of ['WGSL', 'GLSL', 'MSL', 'HLSL']) {
      await openTab(page, tab)
      await pointAt(page, '#source', 'in(at.x')
      assert.deepEqual([await litIn(page, '#source'), await litIn(page, '#listing')], [['sin'], ['sin']], tab)
      await pointAt(page, '#listing', 'tan(')
      assert.deepEqual([await litIn(page, '#source'), await litIn(page, '#listing')], [['tan'], ['tan']], tab)
    }

    await openTab(page, 'SPIR-V')
    await pointAt(page, '#source', 'tan(')
    await page.locator('#listing .match', { hasText: 'Tan' }).waitFor()
    assert.doesNotMatch(String(await litIn(page, '#listing')), /Sin/)
    await pointAt(page, '#listing', 'Sin')
    assert.match(await textOf(page, '#source .match-line'), /let wave/)
    await page.mouse.move(0, 0)
    assert.equal(await page.locator('.match').count(), 0)
  },

  async 'an operator, a member and a texture call each light their own match'(page) {
    const declarations = '@group(0) @binding(0) var photo: texture_2d<f32>;'
    await paste(page, paint('return textureLoad(photo, vec2(0), 0) * f32(at.w <= uv.y);', declarations))
    for (const [tab, call, comparison, member] of [
      ['GLSL', /texelFetch/, /^<=$/, /^w$/],
      ['MSL', /read/, /^<=$/, /^w$/],
      ['HLSL', /Load/, /^<=$/, /^w$/],
      ['SPIR-V', /OpImageFetch/, /OpFOrdLessThanEqual/, /OpCompositeExtract .* 3$/],
    ]) {
      await openTab(page, tab)
      await assertLit(page, 'textureLoad', 'textureLoad', call)
      await assertLit(page, '<= uv', '<=', comparison)
      await assertLit(page, 'w <=', 'w', member)
    }
  },

  async 'a line that continues a statement lights its SPIR-V, and one after it does not'(page) {
    await paste(page, paint('let wave = sin(at.x)\n* // first; then\n7;\n// done\nreturn vec4(wave);'))
    await openTab(page, 'SPIR-V')
    await assertLit(page, '7;', '*', /OpFMul/)
    await pointAt(page, '#source', 'done')
    assert.equal(await page.locator('.match').count(), 0)
  },

  async 'the cursor lights a match far down the output, but not while the text is wrong'(page) {
    const sums = Array.from({ length: 1000 }, (_, i) => `sum += sin(at.x * ${i});`).join('\n')
    await paste(
      page,
      `@vertex fn place(@location(0) at: vec2f) -> @builtin(position) vec4f {
      var sum = 0.0;\n${sums}\nreturn vec4(\ncosh(sum));\n}`,
    )
    const toCosh = async () => {
      for (const key of ['Control+End', 'ArrowUp', 'Home']) await page.keyboard.press(key)
    }
    for (const tab of ['GLSL', 'WGSL']) {
      await openTab(page, tab)
      await page.getByLabel('WGSL source').focus()
      await toCosh()
      // The listing redraws its lines as it scrolls, so the match is found and measured in one step.
      await page.waitForFunction(() => {
        const lit = [...document.querySelectorAll('#listing .match')].find((each) => each.textContent === 'cosh')
        const [y, pane] = [lit?.getBoundingClientRect().y, document.querySelector('#listing').getBoundingClientRect()]
        return y > pane.top && y < pane.bottom
      })
    }

    await page.keyboard.type('$')
    await settled(page)
    await toCosh()
    assert.equal(await page.locator('.match').count(), 0)
  },
}
