// Textures and compute shaders in the preview, on each API.
import assert from 'node:assert/strict'
import {
  assertColour,
  choose,
  inWorkers,
  noticeOf,
  onEachApi,
  paint,
  paste,
  RED,
  settled,
  textOf,
  valuesShown,
  WATCH_DEVICE,
} from './driver.js'

const bound = (...variables) => variables.map((variable, i) => `@group(1) @binding(${i}) var${variable};`).join('\n')

const kernel = (declarations, body, size = '64') => `${declarations}
@compute @workgroup_size(${size}) fn work(@builtin(global_invocation_id) id: vec3u) { ${body} }`

const NUMBERS = bound('<storage, read_write> numbers: array<u32>')

/** The square of the grid at a quarter of its width and three quarters of its height, or just past them. */
const SQUARE = [4 / 15, 6 / 7, 0]
const IN_SQUARE = [0.28, 0.8]

/** In each of the first four strips of the canvas, one way to read that square. */
const KINDS_OF_TEXTURE = paint(
  `let place = vec2(0.28, 0.8);
  let texel = vec2u(place * vec2f(512, 256));
  let strips = array(
    textureSample(gridLayers, smoothly, place, 1).rgb,
    textureSample(gridCube, smoothly, vec3(2 * place.x - 1, 1 - 2 * place.y, 1)).rgb,
    vec3f(textureLoad(gridNumbers, texel, 0).rgb) / 255,
    vec3(textureLoad(gridDepth, texel, 0), textureSample(gridVolume, smoothly, place.xyy).gb),
  );
  return vec4(strips[u32(4 * uv.x)], 1);`,
  bound(
    ' smoothly: sampler',
    ' gridLayers: texture_2d_array<f32>',
    ' gridCube: texture_cube<f32>',
    ' gridNumbers: texture_2d<u32>',
    ' gridDepth: texture_depth_2d',
    ' gridVolume: texture_3d<f32>',
  ),
)

const ENDLESS = kernel(NUMBERS, 'var n = 1u; while n > 0 { n |= id.x; } numbers[id.x] = n;')

export const RESOURCE_CASES = {
  async 'a texture holds its picture upright, on each API'(page) {
    await paste(page, paint('return textureSample(grid, s, uv);', bound(' grid: texture_2d<f32>', ' s: sampler')))
    assert.equal(await textOf(page, '#feeds .chip'), 'grid')
    await onEachApi(page, () => assertColour(page, SQUARE, IN_SQUARE))
  },

  async 'so do arrays, cubes, volumes, integers and depths'(page) {
    await paste(page, KINDS_OF_TEXTURE)
    await onEachApi(page, async () => {
      for (const across of [0.1, 0.4, 0.6, 0.9]) await assertColour(page, SQUARE, [across, 0.5])
    })
  },

  async 'a fragment shader reads a storage buffer, on each API'(page) {
    await paste(page, paint('return vec4(ramp[51] / 255, ramp[255] / 255, 0, 1);', bound('<storage> ramp: array<f32>')))
    await onEachApi(page, () => assertColour(page, [0.2, 1, 0]))
  },

  async 'a storage texture is shown as a picture, on each API'(page) {
    for (const format of ['rgba8unorm', 'rgba32float']) {
      const declarations = bound(` image: texture_storage_2d<${format}, write>`, '<uniform> resolution: vec2f')
      await paste(
        page,
        kernel(declarations, 'textureStore(image, id.xy, vec4(step(resolution / 2, vec2f(id.xy)), 0.5, 1));', '8, 8'),
      )
      assert.equal(await textOf(page, '#clock'), '512 × 256')
      await onEachApi(page, () => assertColour(page, [0, 1, 0.5], [0.4, 0.7]))
    }
  },

  async 'a buffer is shown as values, on each API'(page) {
    const declarations = `struct Body { speed: vec2f, id: i32 }
      ${bound('<storage> given: array<f32>', '<storage, read_write> bodies: array<Body>')}`
    await paste(page, kernel(declarations, 'bodies[id.x].speed.y = given[id.x] / 4; bodies[id.x].id *= -3;'))
    await onEachApi(page, async () => {
      assert.equal(await textOf(page, '#values h3'), 'bodies the first 256 of 512 values')
      assert.deepEqual((await valuesShown(page)).slice(-2), ['[127].speed 127, 31.75', '[127].id -381'])
      assert(await page.locator('canvas').isHidden(), 'a picture shows')
    })
  },

  async 'the samples of buffers give the known results'(page) {
    await choose(page, 'Sample', 'Collatz: a buffer')
    await onEachApi(page, async () => assert.equal((await valuesShown(page))[27], '[27] 111'))
    await choose(page, 'Sample', 'Histogram: compute')
    await onEachApi(page, async () => {
      const counts = (await valuesShown(page)).map((value) => Number(value.split(' ')[1]))
      assert.equal(
        counts.reduce((sum, count) => sum + count),
        512 * 256,
      )
    }, ['WebGPU', 'JavaScript'])
  },

  async 'without WebGPU the preview takes WebGL2, and without either JavaScript'(page) {
    await inWorkers(page, WATCH_DEVICE)
    await paste(page, paint('return vec4(0, 0, 1, 1);'))
    assert.equal(await textOf(page, '#api :checked'), 'Auto: WebGPU')
    await inWorkers(page, 'delete WorkerNavigator.prototype.gpu; globalThis.lose?.()')
    await paste(page, paint('return vec4(0, 1, 0, 1);'))
    assert.equal(await textOf(page, '#api :checked'), 'Auto: WebGL2')
    await assertColour(page, [0, 1, 0])
    // WebGL2 cannot run this one.
    const counter = bound('<storage, read_write> counter: atomic<u32>', '<storage, read_write> order: array<u32>')
    await paste(page, kernel(counter, 'order[atomicAdd(&counter, 1)] = 7;'))
    assert.equal(await textOf(page, '#api :checked'), 'Auto: JavaScript')
    assert.deepEqual((await valuesShown(page)).slice(0, 2), [' 256', '[0] 7'])
  },

  async 'an endless kernel is refused, even among barriers, and the last values stay'(page) {
    const barriers = (condition) =>
      kernel(
        NUMBERS,
        `for (var i = 0u; ${condition}; i++) { while numbers[id.x] > 9 { numbers[id.x] -= 9; } storageBarrier(); }`,
      )
    await paste(page, barriers('i < 2'))
    assert.equal(await textOf(page, '#api :checked'), 'Auto: WebGPU')
    for (const source of [ENDLESS, barriers('i >= 0')]) {
      await paste(page, source)
      assert.match(await noticeOf(page), /^Last good values Loops take over 20,000 turns for one invocation/)
      assert.equal((await valuesShown(page))[20], '[20] 2')
    }
    await paste(page, ENDLESS)
    await choose(page, 'Runs on', 'WebGL2')
    assert.match(await noticeOf(page), /^No preview Loops take over/)
  },

  async 'an endless loop in JavaScript is stopped by the next edit, or after ten seconds'(page) {
    await choose(page, 'Runs on', 'JavaScript')
    await page.evaluate(() => {
      const later = setTimeout
      globalThis.setTimeout = (run, delay) => {
        if (delay !== 10_000) return later(run, delay)
        globalThis.overdue = run
      }
    })
    const startEndless = async () => {
      const [worker] = await Promise.all([page.waitForEvent('worker'), paste(page, ENDLESS, false)])
      return { closed: worker.waitForEvent('close') }
    }
    const first = await startEndless()
    await paste(page, RED)
    await first.closed
    await assertColour(page, [1, 0, 0])

    const second = await startEndless()
    await page.evaluate(() => overdue())
    await Promise.all([second.closed, settled(page)])
    assert.match(await noticeOf(page), /^No preview A frame was stopped after 10 seconds/)
  },
}
