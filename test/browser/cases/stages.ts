import type { RenderCase } from '../render-case.js'
import { cover, floats, onePass, painting, resources, TARGET } from './parts.js'

const CORNER = 'let corner = vec2f(vec2u(i & 1, i >> 1)) * 4 - 1;'

/** The two files agree on locations, bindings and layouts, and on no name. */
const VERTEX_FILE = `
struct Lamp { colour: vec4f } struct Camera { shift: vec4f, lamp: Lamp }
@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<uniform> params: vec4f;
struct Out { @location(3) warm: vec2f, @builtin(position) at: vec4f, @location(1) cold: vec2f, @location(0) spare: f32 }
@vertex fn place(@builtin(vertex_index) i: u32) -> Out {
  ${CORNER}
  return Out(corner * 0.5 + camera.shift.xy, vec4f(corner, 0.5, 1), camera.lamp.colour.xy * params.xy, 1);
}`

const FRAGMENT_FILE = `
struct View { offset: vec4f, light: Light } struct Light { rgba: vec4f }
@group(1) @binding(0) var<uniform> params: vec4f;
@group(0) @binding(0) var<uniform> view: View;
@fragment fn paint(@location(1) a: vec2f, @location(3) b: vec2f) -> @location(0) vec4f {
  return vec4f(b, a) * view.light.rgba + params * 0.25;
}`

const camera = { words: floats(8, 5) }
const TWO_FILES = {
  wgsl: VERTEX_FILE,
  fragmentFile: FRAGMENT_FILE,
  bindings: { camera, view: camera, '0:1': { words: floats(4, 20) }, '1:0': { words: floats(4, 30) } },
}

const interpolating = (attribute: string, value: string, w = '1'): string => `
struct Out { @builtin(position) at: vec4f, @location(0) @interpolate(${attribute}) value: vec2f }
@vertex fn place(@builtin(vertex_index) i: u32) -> Out { ${CORNER} return Out(vec4f(corner, 0.5, 1) * ${w}, ${value}); }
@fragment fn paint(in: Out) -> @location(0) vec4f { return vec4f(in.value, 0, 1); }`

/** Each instance is a square of four pixels, or with `points` one pixel. */
const SQUARES = `
struct Out { @builtin(position) at: vec4f, @location(0) @interpolate(flat, either) number: u32 }
@vertex fn place(@builtin(vertex_index) i: u32, @builtin(instance_index) number: u32, @location(0) start: vec2f) -> Out {
  return Out(vec4f((start + vec2f(vec2u(i & 1, i >> 1)) * 2) / vec2f(8, 6) - 1, 0.5, 1), number);
}
@fragment fn paint(in: Out) -> @location(0) vec4f { return vec4f(f32(in.number) / 4, 1, 0, 1); }`

const squares = { wgsl: SQUARES, indices: [0, 1, 2, 2, 1, 3], perInstance: [1, 1, 5, 2, 9, 7, 13, 4], instances: 4 }

export const stageCases: RenderCase[] = [
  onePass('linking two files', TWO_FILES, { vertex: [/wgsl_location_1/g, 'cold'], rejected: /wgsl_location_1/ }),
  onePass(
    'linking two minified files',
    { ...TWO_FILES, compile: { names: 'minified' } },
    { fragment: [/\bm16\b/g, 'a'], rejected: /wgsl_block_0_0/ },
  ),
  onePass(
    'linking two mangled files',
    { ...TWO_FILES, compile: { names: 'mangled' } },
    { fragment: [/wgsl_block_1_0/, 'type0'] },
  ),
  onePass(
    'linear interpolation',
    { wgsl: interpolating('linear', 'corner * 0.5 + 0.5', 'f32(1 + 2 * i)') },
    { vertex: [/noperspective out/, 'out'], fragment: [/noperspective in/, 'in'] },
  ),
  onePass('instances', squares, { vertex: [/uint\(gl_InstanceID\)/, '0u'] }),
  onePass('the first instance', { ...squares, instances: 2, options: { firstInstance: 2 } }, { skip: 'uniform1ui' }),
  onePass(
    'the base vertex',
    { wgsl: interpolating('perspective', 'vec2f(f32(i)) / 4'), indices: [0, 1, 2], options: { baseVertex: 1 } },
    { skip: 'uniform1ui' },
  ),
  onePass(
    'points',
    { ...squares, points: true, indices: [0], perInstance: squares.perInstance.map((at) => at + 0.5) },
    { vertex: [/gl_PointSize = 1/, 'gl_PointSize = 3'] },
  ),
  onePass(
    'clip distances',
    {
      wgsl: `enable clip_distances;
        struct Out { @builtin(position) at: vec4f, @builtin(clip_distances) distances: array<f32, 2> }
        @vertex fn place(@builtin(vertex_index) i: u32) -> Out { ${CORNER} return Out(vec4f(corner, 0.5, 1), array(corner.x, corner.y)); }
        @fragment fn paint() -> @location(0) vec4f { return vec4f(1); }`,
    },
    { report: { clipDistances: 1 } },
  ),
  {
    id: 'several render targets',
    textures: { first: TARGET, second: TARGET },
    passes: [
      {
        wgsl: `${cover()} struct Out { @location(1) b: vec4f, @location(0) a: vec4f }
          @fragment fn paint(in: Point) -> Out { return Out(in.uv.xyxy, 1 - in.uv.yyxx); }`,
        colours: ['first', 'second'],
      },
      {
        wgsl: painting(
          'return vec4f(textureLoad(first, pixel, 0).xy, textureLoad(second, pixel, 0).zw);',
          resources('var first: texture_2d<f32>', 'var second: texture_2d<f32>'),
        ),
        bindings: { first: 'first', second: 'second' },
      },
    ],
    broken: { fragment: [/location = 1([\s\S]*)location = 0/, 'location = 0$1location = 1'] },
  },
]
