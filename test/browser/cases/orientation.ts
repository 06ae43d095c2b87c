import type { GlslOrientation } from '../../built.js'
import type { Breakage, RenderCase } from '../render-case.js'
import { HEIGHT } from '../scene.js'
import { painting, resources, TARGET } from './parts.js'

/** The left half winds anticlockwise, and the right half clockwise. */
const TWO_FACES = `
@vertex fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4f(array(vec2f(0, -1), vec2f(0, 3), vec2f(-2, -1), vec2f(2, -1))[i], 0.5, 1);
}
@fragment fn paint(@builtin(front_facing) front: bool) -> @location(0) vec4f { return vec4f(f32(front), 0.5, 0, 1); }`

const indices = [0, 1, 2, 0, 1, 3]

const SHADERS = {
  geometry: { wgsl: painting('return vec4f(uv, 0, 1);') },
  position: { wgsl: painting('return vec4f(in.position.xy / 16, 0, 1);') },
  derivatives: {
    wgsl: painting('return vec4f(0.5 + 4 * vec3f(dpdx(uv.x), dpdy(uv.y), dpdyCoarse(-uv).y), fwidth(uv.y));'),
  },
  front_facing: { wgsl: TWO_FACES, indices },
}

type Breakages = Record<keyof typeof SHADERS, Breakage>

const OTHER_WAY: [RegExp, string] = [/wgsl_orientation ==/g, 'wgsl_orientation !=']
const DYNAMIC = {
  geometry: { vertex: OTHER_WAY },
  position: { fragment: OTHER_WAY },
  derivatives: { fragment: OTHER_WAY },
}
const OTHER_FACE: Breakage = { fragment: [/gl_FrontFacing/, '!$&'] }

const WAYS: [GlslOrientation, 'canvas' | 'texture', Breakages][] = [
  ['dynamic', 'canvas', { ...DYNAMIC, front_facing: OTHER_FACE }],
  ['dynamic', 'texture', { ...DYNAMIC, front_facing: { skip: 'frontFace' } }],
  [
    'upright',
    'canvas',
    {
      geometry: { vertex: [/position\w*\.y/, '-$&'] },
      position: { skip: 'uniform1f' },
      derivatives: { fragment: [/-dFdy/g, 'dFdy'] },
      front_facing: OTHER_FACE,
    },
  ],
  [
    'flipped',
    'texture',
    {
      geometry: { vertex: [/-(position\w*\.y)/, '$1'] },
      position: { fragment: [/gl_FragCoord\.y/, `${HEIGHT}.0 - $&`] },
      derivatives: { fragment: [/dFdy/g, '-dFdy'] },
      front_facing: { skip: 'frontFace' },
    },
  ],
]

const inTexture = { textures: { target: TARGET }, shown: 'target' }

export const orientationCases: RenderCase[] = [
  ...WAYS.flatMap(([orientation, where, breakages]) =>
    Object.entries(SHADERS).map(([feature, pass]) => ({
      id: `${orientation} to a ${where}: ${feature}`,
      ...(where === 'texture' && inTexture),
      passes: [{ ...pass, compile: { glsl: { orientation } }, colours: where === 'texture' ? ['target'] : undefined }],
      broken: breakages[feature as keyof Breakages],
    })),
  ),
  {
    id: 'upright in a framebuffer',
    ...inTexture,
    passes: [{ ...SHADERS.position, colours: ['target'], options: { flipped: false, height: HEIGHT } }],
    broken: { skip: 'uniform1f' },
  },
  {
    id: 'culling in a texture',
    ...inTexture,
    passes: [{ wgsl: TWO_FACES, indices, colours: ['target'], cullBack: true }],
    broken: { skip: 'frontFace' },
  },
  {
    id: 'culling with clockwise front faces',
    passes: [{ wgsl: TWO_FACES, indices, cullBack: true, options: { frontFace: 'cw' } }],
    broken: { skip: 'frontFace' },
  },
  {
    id: 'post-processing: drawn to a texture, and sampled onto the canvas',
    textures: { scene: TARGET },
    passes: [
      { ...SHADERS.geometry, colours: ['scene'] },
      {
        wgsl: painting(
          'return textureSample(scene, crisp, uv) * vec4f(1, uv.y, 1, 1);',
          resources('var scene: texture_2d<f32>', 'var crisp: sampler'),
        ),
        bindings: { scene: 'scene', crisp: {} },
      },
    ],
    broken: { skip: 'uniform1f' },
  },
]
