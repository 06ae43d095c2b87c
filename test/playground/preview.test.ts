import { describe, expect, test } from 'vitest'
import { contentsOf, countingBytes, valuesOf } from '../../examples/playground/src/preview/buffers.js'
import { LOOP_LIMIT, limitedWgsl } from '../../examples/playground/src/preview/loop-limit.js'
import { resourceFor } from '../../examples/playground/src/preview/resources.js'
import { pixelsOf, texelsOf } from '../../examples/playground/src/preview/texels.js'
import { fromHalf, toHalf } from '../../packages/language/src/spirv/floats.js'
import { analyze, compile, reflect } from '../built.js'

describe('the limit on loops', () => {
  const minified = (source) => compile(source, { target: 'wgsl', minify: true }).code

  const limited = (body, more = '', counts = 'one') => {
    const source = `@group(0) @binding(0) var<storage, read_write> out: u32; ${more}
      @compute @workgroup_size(1) fn main() { ${body} }`
    return limitedWgsl(minified(source), { entryPoint: 'main', alarm: 1, counts })
  }

  async function instantiated(wgsl, bindings) {
    expect(analyze(wgsl).warnings).toEqual([])
    const { code } = compile(wgsl, { target: 'js' })
    return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default({ bindings })
  }

  async function run(wgsl) {
    const [out, alarm] = [new Uint32Array(1), new Uint32Array(1)]
    const shader = await instantiated(wgsl, { '0:0': out, '0:1': alarm })
    shader.dispatch('main')
    return [out[0], alarm[0]]
  }

  test.for([
    ['a loop that ends', 'for (var i = 0; i < 9; i++) { out++; } // for ever {', '', [9, 0]],
    ['one before an early return', 'while out < 1 {} if out < 1 { return; } out = 7;', '', [0, 1]],
    ['an endless one', 'while out < 1000000 || out > 0 { out++; }', '', [LOOP_LIMIT, 1]],
    ['one in a continuing block', 'loop { continuing { loop { if out > 9 { break; } } break if true; } }', '', [0, 1]],
    [
      'one that only returns',
      'out = f().n;',
      'struct S { n: u32 } fn f() -> S { loop { if out > 0 { return S(1); } } }',
      [0, 1],
    ],
    [
      'names like ours, or like keywords',
      'while out < éfor + limit_alarm { out++; }',
      'override éfor = 1u; override limit_alarm = 2u;',
      [3, 0],
    ],
  ])('%s', async ([, body, more, expected]) => {
    for (const counts of ['one', 'each']) expect(await run(limited(`${body}\n`, more, counts))).toEqual(expected)
  })

  test('a barrier stays uniform if each loop counts for itself', async () => {
    const body = 'for (var i = 0; i < 2; i++) { while out < 5 { out++; } workgroupBarrier(); }'
    expect(() => analyze(limited(body))).toThrow('uniform')
    expect(await run(limited(body, '', 'each'))).toEqual([5, 0])
  })

  test("a fragment shader's alarm follows the call that it returns", async () => {
    const source = `fn spin(p: vec4f) -> vec4f { loop { if p.x > 1 { return p; } } }
      @fragment fn main(@builtin(position) p: vec4f) -> @location(0) vec4f { return spin(p); }`
    const limit = { entryPoint: 'main', alarm: 0, counts: 'one' }
    const alarm = new Uint32Array(1)
    const shader = await instantiated(limitedWgsl(minified(source), limit), { '0:0': alarm })
    expect([shader.functions.main([2, 0, 0, 1]), alarm[0]]).toEqual([[2, 0, 0, 1], 0])
    shader.functions.main([0, 0, 0, 1])
    expect(alarm[0]).toBe(1)
  })
})

describe('resources', () => {
  const reflected = (type, more = '') => {
    const reflection = reflect(`enable f16; ${more} @group(0) @binding(0) var${type};`)
    return [reflection.bindings[0], reflection]
  }

  test('an array counts, in every kind of element, and an atomic is zero', () => {
    const structs = 'struct Cell { turn: mat2x3h, hits: atomic<i32> } struct All { count: u32, cells: array<Cell> }'
    const contents = contentsOf(...reflected('<storage, read_write> all: All', structs), 3)
    const { shown, count } = valuesOf('all', contents.part, countingBytes(contents))
    expect([contents.size, count]).toEqual([8 + 3 * 24, 7])
    expect(shown.slice(-2).map(({ path, text }) => `${path} ${text}`)).toEqual([
      '.cells[2].turn 2, 2, 2, 2, 2, 2',
      '.cells[2].hits 0',
    ])
  })

  test.for([
    ['bgra8unorm', [17, 36, 0, 255]],
    ['rgba16float', [17, 36, 0, 255]],
    ['rg32uint', [17, 36, 0, 255]],
    ['r32float', [17, 17, 17, 255]],
  ])('a picture comes back from %s', ([format, expected]) => {
    const texture = resourceFor(...reflected(` grid: texture_storage_2d<${format}, read>`), 1)
    const at = 4 * (40 * texture.width + 40)
    expect([...pixelsOf(texture, texelsOf(texture)).subarray(at, at + 4)]).toEqual(expected)
  })

  test('every finite f16 that is not negative keeps its bits', () => {
    const all = Array.from({ length: 0x7c00 }, (_, bits) => bits)
    expect(all.filter((bits) => toHalf(fromHalf(bits)) !== bits)).toEqual([])
    expect([0x3c00, 0xfc00, 0x7e00].map(fromHalf)).toEqual([1, Number.NEGATIVE_INFINITY, Number.NaN])
  })
})
