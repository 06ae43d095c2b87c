import type { Breakage, RenderCase } from '../render-case.js'
import type { BindingSpec, TextureSpec } from '../scene.js'
import { cover, noise, onePass, painting, resources } from './parts.js'

const image = (view: TextureSpec['view'], size: [number, number, number], seed = 1): TextureSpec => ({
  format: 'rgba8unorm',
  view,
  size,
  levels: [noise(4 * size[0] * size[1] * size[2], seed)],
})

const TEXTURES: Record<string, TextureSpec> = {
  first: image('2d', [4, 4, 1]),
  second: image('2d', [4, 4, 1], 99),
  mipped: { format: 'rgba8unorm', size: [4, 4, 1], levels: [noise(64), noise(16, 70), noise(4, 90)] },
  counts: { ...image('2d', [4, 4, 1]), format: 'rgba8uint' },
  ramp: image('1d', [8, 1, 1]),
  layers: image('2d-array', [4, 4, 3]),
  volume: image('3d', [4, 4, 4]),
  sky: image('cube', [1, 1, 6]),
}

const DECLARATIONS = resources(
  ...Object.entries(TEXTURES).map(
    ([name, { view = '2d', format }]) =>
      `var ${name}: texture_${view.replace('-', '_')}<${format === 'rgba8uint' ? 'u32' : 'f32'}>`,
  ),
  ...['crisp', 'soft', 'tiled'].map((name) => `var ${name}: sampler`),
)

const bindings: Record<string, BindingSpec> = {
  ...Object.fromEntries(Object.keys(TEXTURES).map((name) => [name, name])),
  crisp: {},
  soft: { magFilter: 'linear', minFilter: 'linear', mipmapFilter: 'linear' },
  tiled: { magFilter: 'linear', addressModeU: 'repeat', addressModeV: 'mirror-repeat' },
}

const sampling = (id: string, body: string, broken: Breakage, more = '', vertex = cover()): RenderCase =>
  onePass(id, { wgsl: painting(body, DECLARATIONS + more, vertex), bindings }, broken, TEXTURES)

const ONE_UNIT: Breakage = { skip: 'uniform1i' }

export const textureCases: RenderCase[] = [
  sampling(
    'one texture with two samplers',
    'return vec4f(textureSample(first, crisp, uv).xy, textureSample(first, soft, uv).zw);',
    ONE_UNIT,
  ),
  sampling(
    'two textures with one sampler',
    'return vec4f(textureSample(first, soft, uv).xy, textureSample(second, soft, uv).zw);',
    ONE_UNIT,
  ),
  sampling(
    'textures and samplers through parameters',
    'return vec4f(look(first, soft, uv), look(second, crisp, uv));',
    ONE_UNIT,
    'fn look(t: texture_2d<f32>, s: sampler, at: vec2f) -> vec2f { return textureSample(t, s, at).xy; }',
  ),
  sampling(
    'a texture in each stage',
    'return vec4f(in.position.z, textureSample(first, crisp, uv).yzw);',
    ONE_UNIT,
    '',
    cover('textureSampleLevel(second, crisp, vec2f(0.6), 0).x'),
  ),
  sampling('address modes', 'return textureSample(first, tiled, uv * 2 - 0.5);', { skip: 'bindSampler' }),
  sampling('explicit levels', 'return textureSampleLevel(mipped, soft, uv, f32(pixel.x / 4) * 0.5);', {
    fragment: [/textureLod\((.*), float.*\);/, 'textureLod($1, 0.0);'],
  }),
  sampling(
    'gradients, bias and offsets',
    `return vec4f(textureSampleGrad(mipped, crisp, uv, dpdx(uv) * 8, dpdy(uv) * 6).xy,
      textureSampleBias(mipped, crisp, uv, 2.5, vec2i(1, 0)).zw);`,
    { skip: 'getTexParameter' },
  ),
  sampling(
    'sizes and the count of levels',
    'return vec4f(vec4u(textureDimensions(mipped, 1), textureNumLevels(mipped), textureNumLayers(layers))) / 4;',
    { skip: 'uniform1ui' },
  ),
  sampling('loads from a level', 'return textureLoad(mipped, pixel / 8, 1);', { fragment: [/, 1\)/, ', 0)'] }),
  sampling('loads from an integer texture', 'return vec4f(textureLoad(counts, pixel / 4, 0)) / 255;', {
    skip: 'bindSampler',
  }),
  sampling('a 1D texture', 'return textureSample(ramp, crisp, uv.x) * textureLoad(ramp, pixel.y % 8, 0);', {
    fragment: [/, 0\), 0\)/, ', 1), 0)'],
  }),
  sampling(
    'array, 3D and cube textures',
    `return vec4f(textureSample(layers, crisp, uv, pixel.x % 3).x, textureSample(volume, crisp, uv.xyx).y,
      textureSample(sky, crisp, vec3f(uv * 4 - 2, 1.01)).zw);`,
    { skip: 'activeTexture' },
  ),
  sampling('clamping to the edge', 'return textureSampleBaseClampToEdge(first, tiled, uv);', {
    fragment: [/half_texel = .*;/, 'half_texel = vec2(0);'],
  }),
]
