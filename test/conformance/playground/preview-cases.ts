import assert from 'node:assert/strict'
import { colourCount, pictureOf } from '../../browser/examples/pictures.js'
import {
  assertColour,
  choose,
  inWorkers,
  noticeOf,
  onEachApi,
  paint,
  paste,
  RED,
  textOf,
  valuesShown,
  WATCH_DEVICE,
} from './driver.js'

const UNIFORMS = `struct Inputs { other: vec3f, iTime: f32, u_mouse: vec2f }
@group(2) @binding(5) var<uniform> inputs: Inputs;
@group(0) @binding(0) var<uniform> resolution: vec2f;`

const UNDRAWABLE = [
  ['const alone = 1;', /@compute function, and this shader has none/],
  ['@compute @workgroup_size(1) fn work() {}', /nothing to show/],
  [
    paint('return textureLoad(photo, vec2(0), 0);', '@group(0) @binding(0) var photo: texture_multisampled_2d<f32>;'),
    /'photo'/,
  ],
  [paint('return data[0];', '@group(0) @binding(0) var<storage> data: array<vec4f, 100000000>;'), /'data'.*16 MiB/],
  [paint('return vec4(gain);', 'override gain: f32;'), /Line \d: .*'gain'/],
  ['@fragment fn paint(@location(0) tint: vec4f) -> @location(0) vec4f { return tint; }', /takes 'tint'/],
  ['@fragment fn paint() -> @location(0) vec4u { return vec4u(); }', /no colour/],
]

async function keepsPictureOn(page, api) {
  await choose(page, 'Runs on', api)
  for (const [body, why] of [
    ['return green;', /has errors/],
    ['var x = 0.0; while at.x > 0 { x += 1; } return vec4(0, x, 0, 1);', /never end/],
    ['var x = 0.0; for (var i = 0; i < 9;) { loop { x += 1; if x < 0 { break; } } } return vec4(x);', /never end/],
  ]) {
    await paste(page, paint(body))
    assert.match(await noticeOf(page), /^Last good picture/)
    assert.match(await noticeOf(page), why)
    await assertColour(page, [1, 0, 0])
  }
  // These names are the ones that the limit on loops adds.
  const names = 'var<private> wgsl_turns = 0.0; fn wgsl_main(wgsl_trial: f32) { wgsl_turns += wgsl_trial; }'
  await paste(
    page,
    paint('for (var i = 0; i < 100; i++) { wgsl_main(0.005); } return vec4(0, wgsl_turns, 0, 1);', names),
  )
  assert.equal(await noticeOf(page), '')
  await assertColour(page, [0, 0.5, 0])
}

export const PREVIEW_CASES = {
  async 'every sample is free of problems, and all but the mesh have a preview'(page) {
    const titles = (await page.locator('#samples option').allTextContents()).slice(0, -1)
    assert(titles.length > 3, 'samples are missing')
    for (const title of titles) {
      await choose(page, 'Sample', title)
      assert.equal(await textOf(page, '#verdict'), 'No problems', title)
      const refusing = title.startsWith('Histogram') ? ['WebGL2'] : []
      assert.deepEqual(await page.locator('.refused').allTextContents(), refusing, title)
      if (title.startsWith('Lit mesh')) continue
      assert.equal(await noticeOf(page), '', title)
      if (await page.locator('canvas').isHidden()) assert.equal((await valuesShown(page)).length, 256, title)
      else assert(colourCount(await pictureOf(page)) > 300, `${title} is not drawn`)
    }
  },

  async 'the preview is upright, and is given the resolution, the pointer and the time'(page) {
    await paste(page, paint('return vec4(at.xy / resolution, uv.y, 1) + inputs.other.x;', UNIFORMS))
    await onEachApi(page, () => assertColour(page, [0.25, 0.75, 0.75], [0.25, 0.75]))
    assert.match(await textOf(page, '#feeds'), /left at zero: inputs\.other$/)

    await paste(page, paint('return vec4(inputs.u_mouse / resolution, step(0.2, inputs.iTime), 1);', UNIFORMS))
    const { x, y, width, height } = await page.locator('canvas').boundingBox()
    await page.mouse.move(x + 0.2 * width, y + 0.9 * height)
    await assertColour(page, [0.2, 0.9, 0])
    await page.locator('canvas').press('ArrowUp')
    await page.getByRole('button', { name: 'Pause' }).press('Enter')
    await assertColour(page, [0.2, 0.85, 1])
    await page.getByRole('button', { name: 'Pause' }).press('Enter')
    await page.getByRole('button', { name: 'Rewind' }).press('Enter')
    await assertColour(page, [0.2, 0.85, 0])
  },

  async 'the last good picture stays through an error and through endless loops'(page) {
    await keepsPictureOn(page, 'WebGPU')
  },

  async 'so it does on WebGL2'(page) {
    await keepsPictureOn(page, 'WebGL2')
  },

  async "the last good picture is never another shader's"(page) {
    const assertNothingKept = async () => {
      assert.match(await noticeOf(page), /^No preview/)
      assert(await page.locator('canvas').isHidden(), 'an earlier picture shows')
    }
    const endless = paint('var x = 0.0; while at.x > 0 { x += 1; } return vec4(x);')
    for (const source of [paint('return green;'), endless]) {
      await paste(page, source)
      await choose(page, 'Sample', 'Ripples: a small start')
      await choose(page, 'Sample', 'Your shader')
      await assertNothingKept()
      assert(await page.locator('#outdated').isHidden(), "another shader's output shows")
    }
    for (const between of [UNDRAWABLE[0][0], RED.replace('paint', 'other')]) {
      for (const source of [RED, between, endless]) await paste(page, source)
      await assertNothingKept()
    }
  },

  async 'the preview says why it cannot draw a shader'(page) {
    for (const [source, why] of UNDRAWABLE) {
      await paste(page, source)
      assert.match(await noticeOf(page), /^No preview/)
      assert.match(await noticeOf(page), why)
      assert(await page.locator('canvas').isHidden(), 'an earlier picture shows')
    }
    await paste(page, RED)
    await assertColour(page, [1, 0, 0])
  },

  async 'the preview goes on after its device or its context is lost'(page) {
    await inWorkers(page, WATCH_DEVICE)
    await paste(page, paint('return vec4(inputs.u_mouse / resolution, 0, 1);', UNIFORMS))
    let across = 0.5
    const loseAndPoint = async () => {
      await inWorkers(page, 'globalThis.lose?.()')
      await page.locator('canvas').press('ArrowRight')
      across += 0.05
      await assertColour(page, [across, 0.5, 0])
      assert.equal(await noticeOf(page), '')
    }
    await onEachApi(page, loseAndPoint, ['WebGPU', 'WebGL2'])
  },
}
