// The app that the samples of the manual speak of. A page's named samples are written over it.
import { compile } from 'polyshade/compiler'

/** It is in every target's output for `sky.wgsl`, minified or not. */
export const MARK = '4321'

const SKY = `
struct Scene { time: f32, sun: vec3f }
@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var clouds: texture_2d<f32>;
@group(0) @binding(2) var tiled: sampler;
override gain = 1.0;
const COLOUR = vec4f(1);

@vertex fn place(@location(0) corner: vec2f) -> @builtin(position) vec4f { return vec4f(corner, 0, 1); }
@fragment fn shade(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  return textureSample(clouds, tiled, pixel.xy / ${MARK} + scene.time) * gain;
}`

const POST = `
override taps = 5u;
@vertex fn quad() -> @builtin(position) vec4f { return vec4f(1); }
@fragment fn blur() -> @location(0) vec4f { return vec4f(f32(taps)); }
@fragment fn sharpen() -> @location(0) vec4f { return vec4f(1); }`

const MAIN = `import shader from '../sky.wgsl'\nconsole.log(shader)`

/** What a sample may use without declaring it. */
const GLOBALS = `
declare const source: string, body: string
declare const canvas: HTMLCanvasElement, gl: WebGL2RenderingContext, cloudTexture: WebGLTexture
declare const adapter: GPUAdapter, device: GPUDevice, format: GPUTextureFormat, sceneBuffer: GPUBuffer, usage: number
declare const time: number, view: Float32Array, sun: [number, number, number]
declare function createPipeline(code: string): GPURenderPipeline
declare function recreateBuffers(): void
declare function rebuild(): void`

/** The values of those globals that need no browser, as JavaScript. */
export const VALUES = {
  body: JSON.stringify(POST),
  format: '"rgba8unorm"',
  time: '0',
  sun: '[0, 1, 0]',
  view: JSON.stringify(Array(16).fill(0)),
  createPipeline: 'String',
  rebuild: 'String',
  'console.log': 'String',
}

/** Stands in for Vitest in a sample that is a test. */
const TEST_AT_ONCE = `
export { expect } from '${new URL('../../node_modules/vitest/dist/index.js', import.meta.url)}'
export const test = (name, run) => run()`

export const APP = {
  'package.json': '{ "type": "module" }',
  'globals.d.ts': GLOBALS,
  'test-at-once.js': TEST_AT_ONCE,
  'index.html': '<script type="module" src="/src/main.js"></script>',
  'src/main.js': MAIN,
  'src/index.js': MAIN,
  'sky.wgsl': SKY,
  'post.wgsl': POST,
  'pbr.wgsl': `${POST}\n@if(FOG) const density = 0.1;`,
  'common.wgsl': 'var image: texture_storage_2d<{FORMAT}, write>;',
  'shaders/sea.wgsl': SKY,
  'shaders/lib/wave.wgsl': 'fn wave(x: f32) -> f32 { return sin(x); }',
  'in.spv': compile(SKY, { target: 'spirv' }).code,

  'noise.wgsl': 'fn noise() {}',
  'fog.wgsl': 'fn apply(colour: vec4f) -> vec4f { return colour; }',
  'lighting.wgsl': 'struct Light { power: f32 }\nfn pbr() {}',
  'lighting/pbr.wgsl': 'fn pbr() {}',
  'shared/colour.wgsl': 'fn colour() {}',
  'src/fog.wgsl': 'fn fog() {}',
  'node_modules/lygia/package.json': '{ "name": "lygia" }',
  'node_modules/lygia/generative/snoise.wgsl': 'fn snoise2() {}',
}
