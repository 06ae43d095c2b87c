// Shaders on each side of each rule of compatibility mode. Dawn judges them in the suite `compat/rules`.

const times = (count, line, separator = '\n') => Array.from({ length: count }, (_, i) => line(i)).join(separator)
const bound = (index, declaration) => `@group(0) @binding(${index}) var${declaration};`
const fragment = (body, inputs = '') => `@fragment fn main(${inputs}) { ${body} }`
const vertex = (body, inputs = '') =>
  `@vertex fn main(${inputs}) -> @builtin(position) vec4f { ${body} return vec4f(); }`
const compute = (size) => `@compute @workgroup_size(${size}) fn main() {}`
const passing = (members) =>
  `struct Out { @builtin(position) p: vec4f, ${members} }\n@vertex fn main() -> Out { return Out(); }`
const varyings = (count) => times(count, (i) => `@location(${i}) v${i}: f32`, ', ')
const using = (stage, count, declaration) =>
  `${times(count, (i) => bound(i, declaration.replace('#', `r${i}`)))}\n${stage(times(count, (i) => `_ = ${declaration.includes('<storage') ? '&' : ''}r${i};`))}`
const depth = (sampler, call, type = 'texture_depth_2d') =>
  `${bound(0, ` t: ${type}`)} ${bound(1, ` s: ${sampler}`)}\n${fragment(`_ = ${call};`)}`
const pairs = (textures, samplers, type = 'texture_2d<f32>', more = '') =>
  `${times(textures, (i) => bound(i, ` t${i}: ${type}`))} ${times(samplers, (i) => bound(50 + i, ` s${i}: sampler`))}
  ${bound(99, ' last: texture_2d<f32>')}
  fn read(t: ${type}, s: sampler) { _ = textureSampleBaseClampToEdge(t, s, vec2f()); }
  ${fragment(times(textures, (t) => times(samplers, (s) => `read(t${t}, s${s});`)) + more)}`
const clipping = (count, members) =>
  `enable clip_distances; ${passing(`@builtin(clip_distances) c: array<f32, ${count}>, ${members}`)}`

/** Each with a part of the one message that it gets. */
export const REFUSED = {
  'flat output': [passing('@location(0) @interpolate(flat) v: u32'), "without 'either'"],
  'flat input': [fragment('', '@location(0) @interpolate(flat, first) v: u32'), "without 'either'"],
  linear: [passing('@location(0) @interpolate(linear) v: f32'), 'linear interpolation'],
  sample: [fragment('', '@location(0) @interpolate(perspective, sample) v: f32'), 'sample interpolation'],
  sample_index: [fragment('', '@builtin(sample_index) i: u32'), 'sample_index'],
  'sample_mask output': ['@fragment fn main() -> @builtin(sample_mask) u32 { return 1; }', 'sample_mask'],
  dpdxFine: [`fn f() { _ = dpdxFine(1.0); } ${fragment('f();')}`, 'dpdxFine'],
  'dpdyFine that never runs': [`override on = false; ${fragment('if on { _ = dpdyFine(1.0); }')}`, 'dpdyFine'],
  fwidthFine: [fragment('_ = fwidthFine(1.0);'), 'fwidthFine'],
  'depth load': [depth('sampler', 'textureLoad(t, vec2i(), 0)'), 'textureLoad of a depth'],
  'multisampled depth load': [
    depth('sampler', 'textureLoad(t, vec2i(), 0)', 'texture_depth_multisampled_2d'),
    'textureLoad of a depth',
  ],
  'depth sample': [depth('sampler', 'textureSample(t, s, vec2f())'), 'without a comparison'],
  'depth gather': [depth('sampler', 'textureGather(t, s, vec2f())'), 'without a comparison'],
  rg32: [using(fragment, 1, ' #: texture_storage_2d<rg32float, write>'), 'rg32float'],
  'vertex buffer': [using(vertex, 1, '<storage> #: f32'), "buffer 'r0' in a vertex"],
  'vertex texture': [using(vertex, 1, ' #: texture_storage_2d<r32float, read>'), "texture 'r0' in a vertex"],
  'five buffers': [using(fragment, 5, '<storage> #: f32'), '5 storage buffers'],
  'wide workgroup': [compute(129), '129 by 1 by 1'],
  'square workgroup': [`override side = 16; ${compute('side, side')}`, '16 by 16 by 1'],
  'output location': [passing('@location(15) v: f32'), 'location 15'],
  'input location': [fragment('', '@location(15) v: f32'), 'location 15'],
  'clip distances': [clipping(5, varyings(14)), 'location 13'],
  'clip distances and a high location': [clipping(1, '@location(14) v: f32'), 'location 14'],
  'built-in input': [fragment('', `${varyings(15)}, @builtin(front_facing) f: bool`), '16 inputs'],
  'colour output': ['@fragment fn main() -> @location(4) vec4f { return vec4f(); }', 'location 4'],
  attributes: [vertex('', `${varyings(16)}, @builtin(vertex_index) i: u32`), '17 attributes'],
  pairs: [pairs(4, 4, undefined, '_ = textureLoad(last, vec2i(), 0);'), '17 pairs'],
  'pairs of a video': [pairs(1, 6, 'texture_external'), '19 pairs'],
}

/** The pipeline is built, and fails later or with another shader. */
export const WARNED = {
  'cube array': [using(fragment, 1, ' #: texture_cube_array<f32>'), 'cube array'],
  'depth cube array': [using(fragment, 1, ' #: texture_depth_cube_array'), 'cube array'],
  'large uniform': [using(fragment, 1, '<uniform> #: array<vec4f, 1025>'), '16400 bytes'],
  'unread flat output': [
    `${passing('@location(0) @interpolate(flat) v: u32')} @fragment fn paint() {}`,
    'no fragment shader can read',
  ],
}

export const ACCEPTED = {
  either: passing('@location(0) @interpolate(flat, either) v: u32'),
  centroid: fragment('', '@location(0) @interpolate(perspective, centroid) v: f32'),
  'flat attribute': vertex('', '@location(0) @interpolate(flat) v: u32'),
  'flat colour': '@fragment fn main() -> @location(0) @interpolate(flat) vec4u { return vec4u(); }',
  coarse: fragment('_ = dpdxCoarse(1.0);'),
  unused: `${bound(0, ' t: texture_cube_array<f32>')} fn f() { _ = dpdxFine(1.0); _ = t; } ${fragment('')}`,
  'depth comparison': depth('sampler_comparison', 'textureSampleCompare(t, s, vec2f(), 0)'),
  'depth size': depth('sampler', 'textureDimensions(t)'),
  'four buffers': using(fragment, 4, '<storage> #: f32'),
  uniform: using(fragment, 1, '<uniform> #: array<vec4f, 1024>'),
  workgroup: compute('16, 8'),
  'open workgroup': `override side: u32; ${compute('side')}`,
  outputs: passing(varyings(15)),
  'outputs and clip distances': clipping(4, varyings(14)),
  inputs: fragment('', `${varyings(15)}, @builtin(position) p: vec4f`),
  'last colour output': '@fragment fn main() -> @location(3) vec4f { return vec4f(); }',
  'most attributes': vertex('', `${varyings(15)}, @builtin(vertex_index) i: u32`),
  'most pairs': pairs(4, 4, undefined, '_ = textureLoad(t0, vec2i(), 0);'),
  'most pairs of a video': pairs(1, 5, 'texture_external'),
}
