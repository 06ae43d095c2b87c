// Layouts that the corpus has few of.

const compute = (declarations, body) => `${declarations}\n@compute @workgroup_size(1) fn main() { ${body} }`
const storage = (type, structs = '') => compute(`${structs} @group(0) @binding(0) var<storage> b: ${type};`, '_ = &b;')
const viewing = (body, functions = '') =>
  compute(`struct Tail { a: vec4f, b: array<f32> } ${functions} @group(0) @binding(0) var<storage> b: buffer;`, body)
const sampling = (texture, call) =>
  compute(`@group(0) @binding(0) var t: ${texture}; @group(2) @binding(0) var s: sampler;`, `_ = ${call};`)

export const LAYOUT_CASES = {
  'padded-element': storage('array<vec3f>'),
  'padded-tail': storage('S', 'struct S { a: vec4f, b: array<f32> }'),
  'aligned-tail': storage('S', 'struct S { a: f32, @align(64) b: array<vec2f> }'),
  halves: storage('array<f16>', 'enable f16;'),
  'sized-buffer': storage('buffer<40>'),
  'buffer-unviewed': viewing('_ = bufferLength(&b);'),
  'buffer-view': viewing('_ = *bufferView<vec3f>(&b, 0);'),
  'buffer-view-at-offset': viewing('_ = *bufferView<vec2f>(&b, 32); _ = *bufferView<mat2x2f>(&b, 0);'),
  'buffer-view-at-run-time': viewing('let at = 64u; _ = *bufferView<vec2f>(&b, at);'),
  'buffer-view-of-tail': viewing('_ = bufferView<Tail>(&b, 16).a;'),
  'buffer-array-view': viewing('_ = bufferArrayView<array<u32>>(&b, 8, 40)[0];'),
  'buffer-view-in-callee': viewing(
    'let p = &b; f(p);',
    'fn f(p: ptr<storage, buffer>) { _ = *bufferView<mat4x4f>(p, 16); }',
  ),
  'depth-sampled': sampling('texture_depth_2d', 'textureSampleLevel(t, s, vec2f(), 0)'),
  'integers-gathered': sampling('texture_2d<u32>', 'textureGather(0, t, s, vec2f())'),
  external: sampling('texture_external', 'textureSampleBaseClampToEdge(t, s, vec2f())'),
  'halves-in-vertices': `enable f16;
    @vertex fn main(@location(3) a: f16, @location(1) b: vec3h, @location(2) c: f16, @location(5) d: vec2u)
      -> @builtin(position) vec4f { return vec4f(); }`,
  'one-slot-in-two-stages': `
    @group(0) @binding(0) var<uniform> small: f32;
    @group(0) @binding(0) var<uniform> large: vec4f;
    @vertex fn place() -> @builtin(position) vec4f { return vec4f(small); }
    @fragment fn paint() -> @location(0) vec4f { return large; }`,
}
