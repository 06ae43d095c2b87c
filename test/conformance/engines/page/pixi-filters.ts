// The filters of pixi-filters, with their own programs or with others in their place.
import { BufferImageSource, Container, Filter, GlProgram, GpuProgram, Sprite, Texture } from 'pixi.js'
import * as exported from 'pixi-filters'
import { differenceOf, painted, pictureOf } from './pictures.js'
import { rendererFor } from './pixi.js'

const library = { ...exported }

function textureOf(width, height, shade) {
  const resource = new Uint8Array(painted({ width, height }, shade).pixels)
  return new Texture({ source: new BufferImageSource({ resource, width, height, format: 'rgba8unorm' }) })
}

const photo = textureOf(24, 24, (x, y) => [x / 24, y / 24, 0.5 + 0.4 * Math.sin(x / 2) * Math.cos(y / 3)])

/** For those that need some, or that would otherwise change nothing. */
const OPTIONS = {
  AdjustmentFilter: { gamma: 1.4, saturation: 0.5 },
  ColorGradientFilter: {
    type: 0,
    stops: [
      { offset: 0, color: 'red', alpha: 1 },
      { offset: 1, color: 'blue', alpha: 0.5 },
    ],
  },
  ColorMapFilter: { colorMap: textureOf(16, 4, (x, y) => [y / 4, x / 16, (x % 4) / 4]) },
  ConvolutionFilter: { matrix: [0, 0.25, 0, 0.25, 0, 0.25, 0, 0.25, 0], width: 16, height: 16 },
  HslAdjustmentFilter: { hue: 40, saturation: 0.2 },
  MotionBlurFilter: { velocity: { x: 4, y: 2 } },
  MultiColorReplaceFilter: { replacements: [[0x808080, 0xff0000]], tolerance: 0.3 },
  RadialBlurFilter: { angle: 20, center: { x: 20, y: 20 } },
  SimpleLightmapFilter: { lightMap: photo },
}

/** Some are random, so each is made from the same seed. */
function create(name) {
  const { random } = Math
  let seed = 1
  Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647
  try {
    return new library[name](OPTIONS[name])
  } finally {
    Math.random = random
  }
}

/** A filter and those inside it, as far as they have programs. */
const partsOf = (filter) =>
  [
    filter.gpuProgram ? filter : [],
    Object.values(filter)
      .filter((value) => value instanceof Filter)
      .flatMap(partsOf),
  ].flat()

export const sourcesOf = (name) =>
  partsOf(create(name)).map(({ gpuProgram: { vertex, fragment } }) => ({ vertex, fragment }))

/** `shaders` has one for each of `sourcesOf`. */
function sceneOf(name, shaders, size) {
  const filter = create(name)
  for (const [i, part] of (shaders ? partsOf(filter) : []).entries())
    Object.assign(part, { glProgram: GlProgram.from(shaders[i].gl), gpuProgram: GpuProgram.from(shaders[i].gpu) })
  const sprite = new Sprite({ texture: photo, x: size / 5, y: size / 5, scale: size / 40, filters: [filter] })
  return new Container({ children: [sprite] })
}

async function draw(api, name, shaders) {
  const renderer = await rendererFor(api)
  renderer.resize(40, 40, 1)
  // A filter that reads the backdrop needs this on WebGL.
  if (api === 'webgl') renderer.backBuffer.useBackBuffer = name === 'BackdropBlurFilter'
  renderer.render(sceneOf(name, shaders, 40))
  return pictureOf(renderer.canvas)
}

/** How each picture differs from what the filter's own WGSL draws. */
export async function compare(name, shaders) {
  const expected = await draw('webgpu', name)
  const differenceOn = async (api, programs) => differenceOf(await draw(api, name, programs), expected)
  return {
    isBlank: new Set(expected.pixels).size <= 2,
    theirs: await differenceOn('webgl'),
    ours: shaders && ((await differenceOn('webgl', shaders)) ?? (await differenceOn('webgpu', shaders))),
  }
}

/** The milliseconds of each frame on WebGL, with our GLSL and with the filter's own in turn. */
export async function timeFrames(name, shaders, { size, rounds }) {
  const renderer = await rendererFor('webgl')
  renderer.resize(size, size, 1)
  const { gl } = renderer
  const scenes = [sceneOf(name, shaders, size), sceneOf(name, undefined, size)]
  const times = [[], []]
  for (let round = -2; round < rounds; round++)
    for (const side of round % 2 === 0 ? [0, 1] : [1, 0]) {
      const start = performance.now()
      renderer.render(scenes[side])
      // It waits for the frame.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
      if (round >= 0) times[side].push(performance.now() - start)
    }
  return times
}
