// spirv-val and lavapipe judge the output in the conformance run. These tests cover what they cannot see.
import { decode } from '@jridgewell/sourcemap-codec'
import { describe, expect, test } from 'vitest'
import { compile, fixForwardReferences } from '../src/index.js'
import { Debug, Decoration, Opcode } from '../src/targets/spirv/binary/grammar.js'
import { readInstructions } from '../src/targets/spirv/binary/reader.js'
import { failure, kernel } from './helpers.js'

const spirv = (source, options = {}, rest = {}) => compile(source, { target: 'spirv', spirv: options, ...rest })
const all = (code, opcode) =>
  readInstructions(code)
    .filter((found) => found.opcode === opcode)
    .map(({ words }) => words)
const textOf = (words) => Buffer.from(words.slice().buffer).toString().replace(/\0+$/, '')
const extensionsOf = (code) => all(code, Opcode.Extension).map((words) => textOf(words.subarray(1)))
const decorations = (code, kind) =>
  all(code, Opcode.Decorate)
    .filter((words) => words[2] === kind)
    .map((words) => words[3])

const TWO_BUFFERS = `@group(1) @binding(2) var<uniform> a: i32;\n${kernel('out[0] = a;')}`

test.each([
  ['1.3', 0x10300],
  ['1.4', 0x10400],
  ['1.5', 0x10500],
  ['1.6', 0x10600],
])('version %s is in the header', (version, word) => expect(spirv(kernel(''), { version }).code[1]).toBe(word))

test('a shader with no entry point is refused', () =>
  expect(failure(() => spirv('fn f() {}')).code).toBe('unsupported-on-target'))

test.each([{ version: '1.0' }, { debug: true }, { bindings: [{ group: 0, slot: 1 }] }])(
  '%j is a TypeError',
  (options) => expect(() => spirv(kernel(''), options)).toThrow(TypeError),
)

describe('bindings', () => {
  const slots = ({ entryPoints }) => entryPoints[0].resources.map(({ name, space, slot }) => `${name} ${space} ${slot}`)

  test('follow group and binding', () => expect(slots(spirv(TWO_BUFFERS))).toEqual(['out 0 0', 'a 1 2']))

  test('follow the map, in the report and in the code', () => {
    const output = spirv(TWO_BUFFERS, { bindings: [{ group: 1, binding: 2, space: 3, slot: 7 }] })
    expect(slots(output)).toEqual(['out 0 0', 'a 3 7'])
    expect(decorations(output.code, Decoration.DescriptorSet).sort()).toEqual([0, 3])
    expect(decorations(output.code, Decoration.Binding).sort()).toEqual([0, 7])
  })

  test('may not clash', () =>
    expect(failure(() => spirv(TWO_BUFFERS, { bindings: [{ group: 1, binding: 2, slot: 0 }] })).message).toContain(
      "both 'out' and 'a' at set 0, binding 0",
    ))
})

describe('the report', () => {
  test('has only the capabilities in use', () => {
    expect(spirv(kernel('')).entryPoints[0].spirv).toEqual({
      version: '1.3',
      capabilities: ['Shader'],
      extensions: [],
      pushConstantSize: 0,
      flipsY: 'host',
    })
    const { capabilities } = spirv(kernel('out[0] = i32(subgroupAdd(f16(out[1])));', 'enable f16, subgroups;'))
      .entryPoints[0].spirv
    expect(capabilities.toSorted()).toEqual(['Float16', 'GroupNonUniformArithmetic', 'Shader'])
  })

  test('puts the depth range after the immediate data', () => {
    const [entry] = spirv(
      'var<immediate> near: f32; @fragment fn main() -> @builtin(frag_depth) f32 { return near; }',
    ).entryPoints
    expect(entry.resources.map(({ purpose, offset }) => [purpose, offset])).toEqual([
      ['immediates', undefined],
      ['depth-range', 8],
    ])
    expect(entry.spirv.pushConstantSize).toBe(16)
  })
})

test('the source map leads from the bytes of an instruction to its line', () => {
  const { code, map } = spirv(kernel('\nlet x = out[0];\nout[1] = x / x;'), {}, { sourceMap: true })
  const [segments] = decode(map.mappings)
  expect(segments.map(([byte, , line]) => [code[byte / 4] & 0xffff, line])).toEqual([
    [Opcode.AccessChain, 3],
    [Opcode.Load, 3],
    [Opcode.AccessChain, 4],
    [Opcode.FunctionCall, 4],
    [Opcode.Store, 4],
  ])
})

describe('debug info', () => {
  const SOURCE = `struct Zählung { n: i32 }\nfn twice(x: Zählung) -> i32 {\n  return 2 * x.n;\n}${kernel('\nvar c = Zählung(out[0]);\nout[1] = twice(c);')}`
  const { code } = spirv(SOURCE, { debugInfo: true })

  test('is left out by default', () => {
    const plain = spirv(SOURCE).code
    expect([Opcode.Name, Opcode.Source, Opcode.Line, Opcode.Extension].flatMap((opcode) => all(plain, opcode))).toEqual(
      [],
    )
  })

  test('has names and lines', () => {
    expect(all(code, Opcode.Name).map((words) => textOf(words.subarray(2)))).toEqual(
      expect.arrayContaining(['Zählung', 'twice', 'x', 'c', 'out', 'main']),
    )
    expect(all(code, Opcode.Line).map((words) => words[2])).toEqual([2, 3, 6, 7, 8])
  })

  test('is the same for a file with CRLF and a byte-order mark', () =>
    expect(spirv(`\uFEFF${SOURCE.replaceAll('\n', '\r\n')}`, { debugInfo: true }).code).toEqual(code))

  test('splits a long source between characters', () => {
    const long = `// ${'€'.repeat(200_000)}\n${SOURCE}`
    const split = spirv(long, { debugInfo: true }).code
    const pieces = [
      all(split, Opcode.Source)[0].subarray(4),
      ...all(split, Opcode.SourceContinued).map((words) => words.subarray(1)),
    ]
    expect(pieces).toHaveLength(3)
    expect(pieces.map(textOf).join('')).toBe(long)
  })

  describe('forward references', () => {
    const RELAXED = 'SPV_KHR_relaxed_extended_instruction'
    /** The binary with its first two records of these kinds in each other's place. */
    function swapped(binary) {
      const runs = readInstructions(binary).map(({ words }) => [...words])
      const [a, b] = [Debug.TypeMember, Debug.TypeComposite].map((kind) =>
        runs.findIndex(
          (words) =>
            [Opcode.ExtInst, Opcode.ExtInstWithForwardRefsKHR].includes(words[0] & 0xffff) && words[4] === kind,
        ),
      )
      ;[runs[a], runs[b]] = [runs[b], runs[a]]
      return Uint32Array.from([...binary.subarray(0, 5), ...runs.flat()])
    }

    test('our own records have none', () => {
      expect(extensionsOf(code)).toEqual(['SPV_KHR_non_semantic_info'])
      expect(fixForwardReferences(code)).toEqual(code)
    })

    test('only the record that refers forward changes, and it changes back', () => {
      const broken = swapped(code)
      const before = broken.slice()
      const fixed = fixForwardReferences(broken)
      expect(broken).toEqual(before)
      expect(all(fixed, Opcode.ExtInstWithForwardRefsKHR).map((words) => words[4])).toEqual([Debug.TypeComposite])
      expect(extensionsOf(fixed)).toEqual(['SPV_KHR_non_semantic_info', RELAXED])
      expect(fixForwardReferences(fixed)).toEqual(fixed)
      expect(fixForwardReferences(swapped(fixed))).toEqual(code)
    })

    test('a binary keeps its byte order', () => {
      const reversed = (words) => new Uint32Array(Buffer.from(words.slice().buffer).swap32().buffer)
      expect(fixForwardReferences(reversed(swapped(code)))).toEqual(reversed(fixForwardReferences(swapped(code))))
    })

    test('a binary that is cut anywhere is refused', () => {
      for (let length = 1; length < code.length; length++)
        expect(() => fixForwardReferences(code.subarray(0, length))).toThrow(/truncated/)
    })

    test('foreign data is refused', () => {
      expect(() => fixForwardReferences(Uint32Array.of(0x6d736100, 1, 0, 0, 0))).toThrow(/not a SPIR-V binary/)
      expect(() => fixForwardReferences(new Uint8Array(code.buffer))).toThrow(/Uint32Array/)
      expect(() => fixForwardReferences(Uint32Array.from([...code, 0]))).toThrow(/damaged/)
    })
  })
})
