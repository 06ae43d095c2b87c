import { decodedMappings, TraceMap } from '@jridgewell/trace-mapping'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SourceFile } from '../src/diagnostics/source-file.js'
import { compile, link, sourceMapOf } from '../src/index.js'
import { Mappings } from '../src/targets/shared/source-map.js'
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

test('plain WGSL maps the start of each line and of each word', () => {
  const output = compile('const a=\r\n\t größe+-1;\n\nconst größe = 2;', { target: 'wgsl', sourceMap: true })
  const rests = ['const a=', 'a=', '\t größe+-1;', 'größe+-1;', '1;']
  const more = ['const größe = 2;', 'größe = 2;', '2;']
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
