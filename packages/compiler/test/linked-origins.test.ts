import { eachMapping, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { analyze, compile, reflect, ShaderError, validate } from '../src/index.js'
import { linked, placeOf } from './linking.js'

const FILES = {
  'main.wesl': `import package::light::shade as lit;
#include "common.wgsl"
@fragment fn main(@location(0) x: f32) -> @location(0) vec4f {
  @if(DEBUG) return vec4f(1);
  return vec4f(lit(x) * gain(x));
}`,
  'common.wgsl': '\uFEFF// Shared.\r\nfn gain(x: f32) -> f32 {\r\n  return sqrt(x);\r\n}',
  'light.wesl':
    'fn unused() {}\nfn gain(x: f32) -> f32 { return cos(x); }\nfn shade(x: f32) -> f32 {\n  return gain(x) + tan(x);\n}\n',
}

const edited = (file, from, to) => linked({ ...FILES, [file]: FILES[file].replace(from, to) })

test.each([
  ['common.wgsl', 'sqrt', 'sqr', 'common.wgsl:3:10', 'sqr'],
  ['light.wesl', 'tan(x)', 'tan(y)', 'light.wesl:4:24', 'y'],
  ['light.wesl', 'gain(x) +', 'gain(x, x) +', 'light.wesl:4:10', 'gain(x, x)'],
  ['main.wesl', 'lit(x)', 'package::light::shade', 'main.wesl:5:16', 'package::light::shade'],
])('an error in %s points at what the user wrote', async (file, from, to, place, underlined) => {
  const [error] = validate(await edited(file, from, to))
  expect([placeOf(error), error.length]).toEqual([place, underlined.length])
  expect(error.frame).toContain(underlined)
})

test('a note points into its own file', async () => {
  const [error] = validate(await linked({ 'main.wgsl': '#include common\nconst gain = 1;', ...FILES }))
  expect([error, error.notes[0].location].map(placeOf)).toEqual(['main.wgsl:2:7', 'common.wgsl:2:4'])
})

test('every function takes a linked source, even after a trip through JSON', async () => {
  const source = JSON.parse(JSON.stringify(await linked(FILES)))
  expect(analyze(source).filename).toBe('/app/main.wesl')
  expect(reflect(source).entryPoints[0].name).toBe('main')
  expect(compile(source, { target: 'wgsl' }).code).toBe(source.text)
})

test.each(['wgsl', 'msl', 'hlsl', 'glsl'])('the map of %s leads to each file', async (target) => {
  const { code, map } = compile(await linked(FILES), { target, sourceMap: true })
  expect(map.sources).toEqual(Object.keys(FILES).map((name) => `/app/${name}`))
  const found = {}
  eachMapping(new TraceMap(map), ({ generatedLine, generatedColumn, source, originalLine, originalColumn }) => {
    const [word] = /^\w*/.exec(code.split('\n')[generatedLine - 1].slice(generatedColumn))
    found[word] = placeOf({ filename: source, line: originalLine, column: originalColumn + 1 })
  })
  expect(found).toMatchObject({ sqrt: 'common.wgsl:3:10', cos: 'light.wesl:2:33', tan: 'light.wesl:4:20' })
})

test("SPIR-V's lines and map lead to each file", async () => {
  const { code, map } = compile(await linked(FILES), { target: 'spirv', sourceMap: true, spirv: { debugInfo: true } })
  const [OP_STRING, OP_LINE] = [7, 8]
  const strings = new Map()
  const lines = new Set()
  for (let at = 5; at < code.length; at += code[at] >>> 16) {
    const [first, ...operands] = code.slice(at, at + (code[at] >>> 16))
    if ((first & 0xffff) === OP_STRING)
      strings.set(
        operands[0],
        Buffer.from(new Uint32Array(operands.slice(1)).buffer)
          .toString()
          .split('\0')[0],
      )
    if ((first & 0xffff) === OP_LINE) lines.add(`${strings.get(operands[0])}:${operands[1]}`)
  }
  expect([...lines]).toEqual(expect.arrayContaining(['/app/main.wesl:5', '/app/common.wgsl:3', '/app/light.wesl:4']))
  expect([...strings.values()]).toContain(FILES['light.wesl'])
  expect(map.sources).toHaveLength(3)
})

test('mangled files are linked or refused, and each span names text that exists', async () => {
  const scraps = fc.constantFrom(
    '',
    '@',
    '::',
    '{',
    '}',
    '(',
    ')',
    ';',
    '/*',
    '//',
    '<',
    '>',
    ' import ',
    '@if(A)',
    '@else ',
    '#include ',
    '\n#include light\n',
    ' enable f16; ',
  )
  const change = fc.tuple(fc.constantFrom(...Object.keys(FILES)), fc.nat(200), fc.nat(6), scraps)
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 3 }), async (changes) => {
      const files = { ...FILES }
      for (const [file, at, cut, scrap] of changes)
        files[file] = files[file].slice(0, at) + scrap + files[file].slice(at + cut)
      const source = await linked(files).catch((thrown) => void expect(thrown).toBeInstanceOf(ShaderError))
      if (!source) return
      for (const { file, sourceStart, sourceEnd } of source.spans)
        expect(sourceStart >= 0 && sourceStart <= sourceEnd && sourceEnd <= source.contents[file].length).toBe(true)
      for (const { filename } of validate(source)) expect(source.files).toContain(filename)
    }),
    { seed: 1, numRuns: 1500 },
  )
})

test.each([
  ['\r', 2, 1],
  ['\r\n', 2, 1],
  ['\u2028', 1, 5],
])('the map of WGSL follows lines that end in %j', (end, line, column) => {
  const { map } = compile(`/* ${end}*/const a = 1;`, { target: 'wgsl', sourceMap: true })
  expect(originalPositionFor(new TraceMap(map), { line: 2, column: 2 })).toMatchObject({ line, column: column + 1 })
})
