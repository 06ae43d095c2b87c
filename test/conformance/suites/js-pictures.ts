// What `draw` of the JavaScript target gives, beside what Chromium's WebGPU draws.
import { readFileSync } from 'node:fs'
import { withDrawingPage } from '../../browser/open-page.js'
import { HEIGHT, sizeOf, type TextureSpec, WIDTH } from '../../browser/scene.js'
import { compile, reflect } from '../../built.js'
import { toWords } from '../../oracles/bytes.js'
import { failedWithMessage, judgeEach } from '../outcome.js'
import { Dice } from '../random/dice.js'
import { importCode } from '../targets/js.js'

const TOLERANCE = 2

/** As `draw` feeds a `vec2f` that no vertex stage gives. */
const cover = (depth = 0, members = '@location(0) uv: vec2f', values = 'uv', w = '1') => `
struct Corner { @builtin(position) position: vec4f, ${members} }
@vertex fn cover(@builtin(vertex_index) i: u32) -> Corner {
  let uv = 2 * vec2f(vec2(i & 1, i >> 1));
  return Corner(vec4(2 * uv.x - 1, 1 - 2 * uv.y, ${depth}, 1) * ${w}, ${values});
}`

const floats = (...values: number[]) => ({ words: [...toWords(Float32Array.from(values))] })

function image(levelCount: number, view: TextureSpec['view'] = '2d', layers = 1): TextureSpec {
  const spec: TextureSpec = { format: 'rgba8unorm', view, size: [8, view === 'cube' ? 8 : 4, layers] }
  const dice = new Dice('image')
  const levels = Array.from({ length: levelCount }, (_, level) =>
    Array.from({ length: sizeOf(spec, level).reduce((a, b) => a * b, 4) }, () => dice.between(64, 191)),
  )
  return { ...spec, levels }
}

const sample = (name: string) =>
  readFileSync(new URL(`../../../examples/playground/src/samples/${name}.wgsl`, import.meta.url), 'utf8')

const LINEAR = { magFilter: 'linear', minFilter: 'linear', mipmapFilter: 'linear' }

function playgroundCases() {
  const size = [WIDTH, HEIGHT]
  const pointer = [0.3 * WIDTH, 0.6 * HEIGHT]
  const timed = [0, 2.5].flatMap((time) => [
    ...['aurora', 'pearls'].map((name) => ({
      id: `${name} at ${time} s`,
      source: sample(name),
      bindings: { frame: floats(...size, ...pointer, time, 0) },
    })),
    {
      id: `ripples at ${time} s`,
      source: sample('ripples'),
      bindings: { time: floats(time), resolution: floats(...size), pointer: floats(...pointer) },
    },
  ])
  const members = '@location(0) normal: vec3f, @location(1) uv: vec2f, @location(2) fromSun: vec3f'
  const mesh = {
    id: 'mesh, on a triangle in perspective',
    source: sample('mesh'),
    vertex: cover(0.5, members, 'vec3(uv, 1), uv * 1.3, vec3(uv, uv.x * 0.93)', '(1 + f32(i) / 4)'),
    textures: { albedo: image(1), shadows: { format: 'depth32float' } },
    bindings: {
      camera: floats(...new Array(32).fill(0), 0.6, 0, 0.8, 0.2),
      shadows: 'shadows',
      nearer: { compare: 'less' },
      albedo: 'albedo',
      tiled: { ...LINEAR, addressModeU: 'repeat', addressModeV: 'repeat' },
    },
  }
  return [...timed, mesh]
}

const sampling = (id: string, t: TextureSpec, s: object, call: string) => ({
  id,
  source: `@group(0) @binding(0) var t: texture_${t.view.replace('-', '_')}<f32>;
@group(0) @binding(1) var s: sampler;
@fragment fn shade(@location(0) given: vec2f) -> @location(0) vec4f {
  let uv = given * 3 - vec2(1.013, 0.987);
  return ${call};
}`,
  textures: { t },
  bindings: { t: 't', s },
})

function samplerCases() {
  const filters = ['nearest', 'linear']
  const modes = ['clamp-to-edge', 'repeat', 'mirror-repeat']
  /** Scales the coordinates so that a pixel spans this many texels. */
  const spanning = (texels: number) => `textureSample(t, s, uv * vec2f(${(texels * WIDTH) / 24}, ${HEIGHT / 48}))`
  return [
    ...filters.flatMap((filter) =>
      modes.flatMap((addressModeU) =>
        modes.map((addressModeV) => {
          const s = { magFilter: filter, minFilter: filter, addressModeU, addressModeV }
          return sampling(Object.values(s).slice(1).join(', '), image(1), s, 'textureSample(t, s, uv)')
        }),
      ),
    ),
    ...filters.flatMap((magFilter) =>
      filters.flatMap((minFilter) =>
        filters.flatMap((mipmapFilter) =>
          [0.5, 2, 2.5].map((texels) => {
            const s = { magFilter, minFilter, mipmapFilter, addressModeU: 'repeat', addressModeV: 'repeat' }
            const id = `mag ${magFilter}, min ${minFilter}, mipmap ${mipmapFilter}, ${texels} texels a pixel`
            return sampling(id, image(3), s, spanning(texels))
          }),
        ),
      ),
    ),
    ...modes.map((addressModeW) =>
      sampling(`3d, ${addressModeW}`, image(1, '3d', 4), { ...LINEAR, addressModeW }, 'textureSample(t, s, uv.xyx)'),
    ),
    sampling(
      'clamped levels',
      image(3),
      { ...LINEAR, lodMinClamp: 0.5, lodMaxClamp: 1.25 },
      'textureSampleLevel(t, s, uv, uv.x * 2)',
    ),
    sampling(
      'cube',
      image(1, 'cube', 6),
      LINEAR,
      'textureSample(t, s, vec3(cos(uv.x * 2), given.y - 0.5, sin(uv.x * 2)))',
    ),
  ]
}

const plain = (id: string, body: string) => ({
  id,
  source: `@fragment fn shade(@builtin(position) p: vec4f) -> @location(0) vec4f { let v = sin(p.x * p.y / 40); ${body} }`,
})

const QUADS = [
  ...['', 'Coarse', 'Fine'].map((how) =>
    plain(
      `dpdx${how}, dpdy${how} and fwidth${how}`,
      `return vec4(dpdx${how}(v), dpdy${how}(v), fwidth${how}(v), 1) * 0.7 + 0.3;`,
    ),
  ),
  plain('a derivative after a discard', 'if (u32(p.x + p.y) % 3 == 0) { discard; } return vec4(dpdxFine(v) + 0.5);'),
]

/** What the pass before the case leaves in each depth texture. */
const DEPTH = 0.5

async function ours({ source, vertex = '', textures = {}, bindings = {} }, entry: string) {
  const resourceOf = (spec) => {
    if (typeof spec !== 'string') return spec.words ? Uint32Array.from(spec.words) : spec
    const { format, levels } = textures[spec]
    const [width, height, depthOrArrayLayers] = sizeOf(textures[spec])
    const data = levels?.map((bytes) => Uint8Array.from(bytes)) ?? new Float32Array(width * height).fill(DEPTH)
    return { width, height, depthOrArrayLayers, format, data }
  }
  const { default: instantiate } = await importCode(compile(source + vertex, { target: 'js' }).code)
  const given = Object.fromEntries(Object.entries(bindings).map(([name, spec]) => [name, resourceOf(spec)]))
  const pixels = instantiate({ bindings: given }).draw(entry, { width: WIDTH, height: HEIGHT })
  return Uint8ClampedArray.from(pixels, (value: number) => 255 * value)
}

async function faultOf(page, test) {
  const { source, vertex = cover(), textures = {}, bindings } = test
  const { name, resources } = reflect(source).entryPoints.find(({ stage }) => stage === 'fragment')
  const depths = Object.keys(textures).filter((key) => !textures[key].levels)
  const passes = [
    ...depths.map((depth) => ({ vertex: cover(DEPTH), depth, resources: [] })),
    { vertex, fragment: source, resources, bindings },
  ]
  const expected = await page.evaluate((scene) => polyshadePage.drawWebGpu(scene), { textures, passes })
  if ('error' in expected) return `WebGPU: ${expected.error}`
  if (new Set(expected.pixels).size < 8) return 'WebGPU draws a picture that is too plain to judge by'
  const actual = await ours(test, name)
  const wrong = [...actual.keys()].filter((i) => !(Math.abs(actual[i] - expected.pixels[i]) <= TOLERANCE))
  const at = wrong[0] >> 2
  const [got, wanted] = [actual, expected.pixels].map((pixels) => pixels.slice(4 * at, 4 * at + 4))
  return (
    wrong.length > 0 &&
    `${wrong.length} channels differ; pixel (${at % WIDTH}, ${Math.floor(at / WIDTH)}) is ${got}, not ${wanted}`
  )
}

export const suites = [
  {
    name: 'pictures/js',
    slow: true,
    rowsPerSample: 1 / 20,
    rows: () => [...playgroundCases(), ...samplerCases(), ...QUADS],
    run: (rows) => withDrawingPage((page) => judgeEach(rows, (row) => faultOf(page, row), failedWithMessage)),
  },
]
