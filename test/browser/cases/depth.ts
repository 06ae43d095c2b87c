import type { Breakage, RenderCase, Sources } from '../render-case.js'
import type { PassSpec } from '../scene.js'
import { cover, DEPTH, onePass, painting, resources } from './parts.js'

const UNMAPPED: Breakage = { vertex: [/ \* 2\.0 - position\w*\.w/, ''] }
const SHOW_DEPTH = 'return vec4f(in.position.zw, 1, 1);'

/** A vertex stage alone, which fills `map` with a slope. */
const SLOPE = { wgsl: cover('0.1 + 0.2 * uv.x + 0.6 * uv.y'), depth: 'map' }

const reading = (body: string, type = 'texture_depth_2d'): PassSpec & Sources => ({
  wgsl: painting(body, resources(`var map: ${type}`, 'var nearer: sampler_comparison', 'var crisp: sampler')),
  bindings: { map: 'map', nearer: { compare: 'less' }, crisp: {} },
})

const LOAD = reading('return vec4f(textureLoad(map, pixel, 0));')

const afterSlope = (id: string, pass: PassSpec & Sources, broken: Breakage): RenderCase => ({
  id,
  textures: { map: DEPTH },
  passes: [SLOPE, pass],
  broken,
})

export const depthCases: RenderCase[] = [
  onePass(
    'clip space: the near and far planes',
    { wgsl: painting('return vec4f(1);', '', cover('uv.x * 2 - 0.5')) },
    UNMAPPED,
  ),
  onePass(
    'clip space: position.z and w',
    { wgsl: painting(SHOW_DEPTH, '', cover('uv.x').replace('uv.x, 1)', 'uv.x, 1) * 2')) },
    UNMAPPED,
  ),
  onePass(
    'clip space: clip control',
    { wgsl: painting(SHOW_DEPTH, '', cover('uv.x')), compile: { glsl: { clipControl: true } } },
    { report: { clipControl: false } },
  ),
  {
    id: "frag_depth is clamped to the viewport's range",
    textures: { map: DEPTH },
    passes: [
      {
        wgsl: `${cover()} @fragment fn paint(in: Point) -> @builtin(frag_depth) f32 { return in.uv.x; }`,
        depth: 'map',
        depthRange: [0.25, 0.75],
      },
      LOAD,
    ],
    broken: { fragment: [/gl_DepthRange\.near/, '0.0'] },
  },
  afterSlope('depth texture: loaded', LOAD, UNMAPPED),
  afterSlope('depth texture: sampled with no comparison', reading('return vec4f(textureSample(map, crisp, uv));'), {
    fragment: [/sampler2D/, 'sampler2DShadow'],
    rejected: /no matching overloaded function/,
  }),
  afterSlope('depth texture: compared', reading('return vec4f(textureSampleCompare(map, nearer, uv, 0.503));'), {
    skip: 'samplerParameterf',
    rejected: /GL error 0x502/,
  }),
  afterSlope(
    'depth texture: compared, sampled and loaded in one shader',
    reading(`return vec4f(textureSampleCompareLevel(map, nearer, uv, 0.503, vec2i(1, -2)),
      textureSampleLevel(map, crisp, uv, 0), textureLoad(map, pixel.yx % 12, 0), 1);`),
    { skip: 'uniform1i', rejected: /GL error 0x502/ },
  ),
  {
    id: 'depth texture: an array, compared at level 0 and with an offset',
    textures: { map: { ...DEPTH, view: '2d-array', size: [16, 12, 2] } },
    passes: [
      { ...SLOPE, depthLayer: 1 },
      reading(
        `return vec4f(textureSampleCompareLevel(map, nearer, uv, 1, 0.503),
          textureSampleCompare(map, nearer, uv, 1, 0.503, vec2i(0, 3)), 0, 1);`,
        'texture_depth_2d_array',
      ),
    ],
    broken: { fragment: [/ivec2\(0, 3\)/, 'ivec2(0)'] },
  },
]
