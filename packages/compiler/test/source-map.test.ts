import { decodedMappings, TraceMap } from '@jridgewell/trace-mapping'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SourceFile } from '../src/diagnostics/source-file.js'
import { compile, link, sourceMapOf } from '../src/index.js'
import { Mappings } from '../src/targets/shared/source-map.js'
import { Opcode } from '../src/targets/spirv/binary/grammar.js'
import { kernel } from './helpers.js'

const linesOf = (text) => text.split(/\r\n?|\n/)

/** For each segment, the rest of its line in the output and in the source. */
function restsOf({ code, map }) {
  const output = code.split(/\r\n?|[\n\u2028\u2029]/)
  return decodedMappings(new TraceMap(map)).flatMap((segments, i) =>
    segments.map(([at, source, line, column]) => [
      output[i].slice(at),
      linesOf(map.sourcesContent[source])[line].slice(column),
    ]),
  )
}

test('an outside decoder reads back every mark, in maps of any length', () => {
  const lineLengths = fc.array(fc.nat(3000), { minLength: 1, maxLength: 40 })
  const property = fc.property(lineLengths, lineLengths, fc.integer({ min: 1, max: 999 }), (outputs, sources, step) => {
    const [code, text] = [outputs, sources].map((lengths) => lengths.map((length) => 'x'.repeat(length)).join('\n'))
    const [output, file] = [new SourceFile('out', code), new SourceFile('in', text)]
    const mappings = new Mappings()
    const expected = []
    for (let at = 0; at < code.length; at += 1 + (step % 50)) {
      const [from, name] = [(at * step) % (text.length + 1), at % 3 ? undefined : `n${at % 100}`]
      mappings.add(at, from, name)
      expected.push([output.position(at), file.position(from), name])
    }
    const map = mappings.toMap(code, 0, file)
    const found = decodedMappings(new TraceMap(map)).flatMap((segments, i) =>
      segments.map(([at, , line, column, name]) => [{ line: i, column: at }, { line, column }, map.names[name]]),
    )
    expect(JSON.stringify(found)).toBe(JSON.stringify(expected))
  })
  fc.assert(property, { seed: 3, numRuns: 40 })
})

test('plain WGSL maps the start of each line, word and operator', () => {
  const output = compile('const a=\r\n\t größe+-1;\n\nconst größe = 2;', { target: 'wgsl', sourceMap: true })
  const rests = ['const a=', 'a=', '=', '\t größe+-1;', 'größe+-1;', '+-1;', '-1;', '1;']
  const more = ['const größe = 2;', 'größe = 2;', '= 2;', '2;']
  expect(restsOf(output)).toEqual([...rests, ...more].map((rest) => [rest, rest]))
})

test('the map follows the text past what is baked and what is dropped', () => {
  const source = 'fn unused() {\n}override n = 1; @compute @workgroup_size(n) fn main() {}'
  const options = { target: 'wgsl', entryPoint: 'main', overrides: { n: 64 }, sourceMap: true }
  const [baked, ...others] = restsOf(compile(source, options))
  expect(baked).toEqual([expect.stringMatching(/^const n: i32 = 64;/), expect.stringMatching(/^override n = 1;/)])
  expect(others.length).toBe(6)
  for (const [output, written] of others) expect(output).toBe(written)
})

test('the map of a linked text goes back and forth between its files', async () => {
  const files = { a: `${'\n'.repeat(40)}one\n#include "b.wgsl"\nthree`, 'b.wgsl': 'two' }
  const source = await link('a', { resolve: () => 'b.wgsl', read: (name) => files[name] }, { unchecked: true })
  const rests = restsOf({ code: source.text, map: sourceMapOf(source) })
  expect(rests).toEqual(['one', 'two', 'three'].map((word) => [word, word]))
})

test('plain WGSL maps each word of a long line once, and none of a line comment', () => {
  const words = Array.from({ length: 700 }, (_, i) => `name${i}`)
  const source = `${words.map((word) => `const ${word}=1;`).join('')} // no words`
  const rests = restsOf(compile(source, { target: 'wgsl', sourceMap: true }))
  expect(rests.flatMap(([output]) => output.match(/^\w+/) ?? [])).toEqual(words.flatMap((word) => ['const', word, '1']))
  for (const [output, written] of rests) expect(output).toBe(written)
})

test.each(['msl', 'hlsl', 'glsl'])('the map of %s holds to the end of a long output', (target) => {
  const lines = Array.from({ length: 600 }, (_, i) => `let name${i} = out[0]; out[1] += name${i} * name${i};`)
  const output = compile(kernel(lines.join('\n')), { target, sourceMap: true })
  const names = restsOf(output).map((rests) => rests.map((rest) => rest.match(/^name\d+/)?.[0]))
  const mapped = new Set(names.filter(([printed, written]) => printed && printed === written).map(([name]) => name))
  expect(mapped.size).toBe(600)
})

const TARGETS = [
  { target: 'msl' },
  { target: 'hlsl' },
  { target: 'glsl', glsl: { version: '450' } },
  { target: 'spirv' },
  { target: 'wgsl' },
  { target: 'wgsl', minify: 'safe' },
]

/** The rest of the output's line from each place that maps to the start of `text`, which stands once in the source. */
function outputsFor(source, options, text) {
  const { code, map } = compile(source, { ...options, sourceMap: true })
  const isBinary = typeof code !== 'string'
  const rests = restsOf({ code: isBinary ? '' : code, map })
  return rests.filter(([, written]) => written.startsWith(text)).map(([output]) => output)
}

const TEXTURE_CALLS = {
  'textureSample(t, s, uv).x': /^(sample|Sample|texture)\(/,
  'textureSampleBias(t, s, uv, 1).x': /^(sample|SampleBias|texture)\(/,
  'textureSampleLevel(t, s, uv, 1).x': /^(sample|SampleLevel|textureLod)\(/,
  'textureSampleLevel(d, s, uv, 1)': /^(sample|SampleLevel|textureLod)\(/,
  'textureSampleGrad(t, s, uv, uv, uv).x': /^(sample|SampleGrad|textureGrad)\(/,
  'textureSampleBaseClampToEdge(t, s, uv).x': /^(sample|SampleLevel|textureLod)\(/,
  'textureSampleCompare(d, c, uv, 1)': /^(sample_compare|SampleCmp|texture)\(/,
  'textureSampleCompareLevel(d, c, uv, 1)': /^(sample_compare|SampleCmpLevelZero|textureLod)\(/,
  'textureGather(1, t, s, uv).x': /^(gather|GatherGreen|textureGather)\(/,
  'textureGatherCompare(d, c, uv, 1).x': /^(gather_compare|GatherCmp|textureGather)\(/,
  'textureLoad(t, vec2i(), 0).x': /^(read|Load|texelFetch)\(/,
  'textureDimensions(t).x': /^(get_width|GetDimensions|textureSize)\(/,
  'textureDimensions(w).x': /^(get_width|GetDimensions|imageSize)\(/,
  'textureNumLayers(a)': /^(get_array_size|GetDimensions|textureSize)\(/,
  'textureNumLevels(t)': /^(get_num_mip_levels|GetDimensions|textureQueryLevels)\(/,
  'textureNumSamples(m)': /^(get_num_samples|GetDimensions|textureSamples)\(/,
  'textureStore(w, vec2i(), uv.xyxy)': /^(write\(|= |imageStore\()/,
}

function textured(call) {
  // biome-ignore format: a table
  const resources = {
    t: 'texture_2d<f32>', a: 'texture_2d_array<f32>', m: 'texture_multisampled_2d<f32>', d: 'texture_depth_2d',
    w: 'texture_storage_2d<rgba8unorm, write>', s: 'sampler', c: 'sampler_comparison',
  }
  const declarations = Object.entries(resources).map(
    ([name, type], i) => `@group(0) @binding(${i}) var ${name}: ${type};`,
  )
  const body = call.startsWith('textureStore') ? `${call}; return 0;` : `return uv.x * f32(${call});`
  return `${declarations.join('\n')}\n@fragment fn shade(@location(0) uv: vec2f) -> @location(0) f32 { ${body} }`
}

test.each(TARGETS)('every texture function maps to its call in %o', (options) => {
  for (const [call, translated] of Object.entries(TEXTURE_CALLS)) {
    const expected = options.target === 'spirv' ? /^$/ : options.target === 'wgsl' ? /^texture/ : translated
    expect(outputsFor(textured(call), options, call), call).toContainEqual(expect.stringMatching(expected))
  }
})

test('a count of levels that GLSL ES reads from a uniform maps to its call', () => {
  const call = 'textureNumLevels(t)'
  expect(outputsFor(textured(call), { target: 'glsl' }, call)).toEqual([expect.stringMatching(/^\w*levels/)])
})

const OPERATORS = `struct Light { tint: vec4f, power: f32 }
@fragment fn shade(@location(0) uv: vec4f, @location(1) @interpolate(flat) n: vec2i) -> @location(0) vec4f {
  var light = Light(uv, uv.w /* - */ * uv.z);
  var count = n.x / n.y;
  light.power += (-uv.y) - uv.x;
  light.tint.zx = uv.ww;
  count++;
  if count >= 2 && !(uv.x < 0) { light.power *= 3; }
  return mat4x4f(uv, uv, uv, uv) * light.tint.wzyx + light.power;
}`

// biome-ignore format: a table
const OWN_TOKENS = {
  '* uv.z': /^\*/, '/ n.y': /^(\/|\w*div)/, '+= (': /^\+=/, '-uv.y': /^-/, '- uv.x': /^-/, '++': /^(\+|\w*add)/,
  '>= 2': /^>=/, '&& !': /^&&/, '!(': /^!/, '*= 3': /^\*=/, '* light': /^(\*|mul\()/, '+ light': /^\+/,
  'power +=': /^power/, 'power;': /^power/, 'zx =': /^z/, 'ww;': /^ww/, wzyx: /^wzyx/,
}

test.each(TARGETS)('operators and members have mappings of their own in %o', (options) => {
  for (const [text, token] of Object.entries(OWN_TOKENS))
    expect(outputsFor(OPERATORS, options, text), text).toContainEqual(
      expect.stringMatching(options.target === 'spirv' ? /^$/ : token),
    )
})

test('in SPIR-V, an operator and a texture call map to their own instructions', () => {
  const opcodesFor = (source, text) => {
    const { code, map } = compile(source, { target: 'spirv', sourceMap: true })
    return decodedMappings(new TraceMap(map))[0]
      .filter(([, , line, column]) => linesOf(source)[line].startsWith(text, column))
      .map(([at]) => code[at / 4] & 0xffff)
  }
  expect(opcodesFor(OPERATORS, '* uv.z')).toEqual([Opcode.FMul])
  expect(opcodesFor(OPERATORS, '>= 2')).toEqual([Opcode.SGreaterThanEqual])
  expect(opcodesFor(OPERATORS, 'wzyx')).toEqual([Opcode.VectorShuffle])
  expect(opcodesFor(textured('textureLoad(t, vec2i(), 0).x'), 'textureLoad')).toContain(Opcode.ImageFetch)
})
