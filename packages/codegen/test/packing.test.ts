import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { mat3, mat4, vec3 } from 'wgpu-matrix'
import { likelyExports } from '../src/packing/packers.js'
import { packersOf } from './packers.js'
import { randomLayout } from './random-layout.js'

const floats = (buffer) => [...new Float32Array(buffer)]
const { Scene, Light, Swarm, trail, speed, raw, Turn } = packersOf(`
  struct Light { colour: vec3f, power: f32 }
  struct Scene { time: f32, sun: vec3f, lights: array<Light, 2>, view: mat2x2f }
  struct Swarm { centre: vec4f, ages: array<f32> }
  struct Turn { normal: mat3x3f, model: mat4x4f, axis: vec3f }
  @group(0) @binding(0) var<storage> trail: array<vec3f>;
  @group(0) @binding(1) var<uniform> speed: f32;
  @group(0) @binding(2) var<storage> raw: buffer;`)
const light = { colour: [5, 6, 7], power: 8 }
const scene = { time: 1, sun: [2, 3, 4], lights: [light, light], view: [9, 10, 11, 12] }

describe('pack', () => {
  test("puts each member at WGSL's offset", () => {
    expect(Scene.size).toBe(80)
    expect(floats(Scene.pack(scene))).toEqual([1, 0, 0, 0, 2, 3, 4, 0, 5, 6, 7, 8, 5, 6, 7, 8, 9, 10, 11, 12])
    expect(floats(speed.pack(3))).toEqual([3])
  })

  test('packs an array of a struct, each element whole', () => {
    expect(floats(Light.packArray([light, { ...light, power: 9 }]))).toEqual([5, 6, 7, 8, 5, 6, 7, 9])
    expect(() => Light.packArray([light, { power: 1 }])).toThrow('Light.colour')
    expect(() => Light.packArray(light)).toThrow('needs an array')
  })

  test('follows @size and @align, and takes atomics as numbers', () => {
    const { S } = packersOf('struct S { @size(8) a: atomic<u32>, b: atomic<i32>, @align(16) c: u32 }')
    expect([...new Int32Array(S.pack({ a: 1, b: -2, c: 3 }))]).toEqual([1, 0, -2, 0, 3, 0, 0, 0])
  })

  test("takes wgpu-matrix's values, and a mat3 with or without padding", () => {
    const value = { normal: mat3.create(1, 2, 3, 4, 5, 6, 7, 8, 9), model: mat4.identity(), axis: vec3.create(1, 2, 3) }
    const normal = [1, 2, 3, 4, 5, 6, 7, 8, 9]
    expect(Turn.unpack(Turn.pack(value))).toEqual({ normal, model: [...value.model], axis: [1, 2, 3] })
    expect(floats(Turn.pack({ ...value, normal }))).toEqual(floats(Turn.pack(value)))
  })

  test.each([
    [{ sun: [1, 2] }, 'Scene.sun needs 3 numbers, but got a length of 2'],
    [{ sun: new Float32Array(4) }, 'Scene.sun needs 3 numbers, but got a length of 4'],
    [{ time: undefined }, 'Scene.time needs a number, but got nothing'],
    [{ time: '1' }, 'Scene.time needs a number, but got string'],
    [{ view: mat4.create() }, 'Scene.view needs 4 numbers, but got a length of 16'],
    [{ lights: [light] }, 'Scene.lights needs 2 elements, but got a length of 1'],
    [{ lights: [light, null] }, 'Scene.lights[1] needs an object, but got null'],
    [{ lights: [light, { power: 1 }] }, 'Light.colour needs 3 numbers, but got nothing'],
  ])('names the member in %j', (change, message) => {
    expect(() => Scene.pack({ ...scene, ...change })).toThrow(message)
  })
})

describe('write', () => {
  test('touches only the members given, at any depth', () => {
    const words = new Float32Array(24).fill(-1)
    Scene.write({ time: 2, lights: [undefined, { power: 3 }] }, new DataView(words.buffer, 4), 12)
    expect([...words.entries()].filter(([, word]) => word !== -1)).toEqual([
      [4, 2],
      [19, 3],
    ])
  })

  test('refuses a small buffer before it writes, and names what does not fit', () => {
    const buffer = new ArrayBuffer(48)
    expect(() => Scene.write(scene, new DataView(buffer))).toThrow(
      'Scene needs 80 bytes from byte 0, but the buffer has 48: no room for Scene.lights, Scene.view',
    )
    expect(() => Swarm.write({ ages: Array(9).fill(1) }, new DataView(buffer))).toThrow(/no room for Swarm.ages$/)
    expect(() => trail.write(Array(4).fill([1, 1, 1]), new DataView(buffer))).toThrow(/^trail needs 64 bytes.*48$/)
    expect(() => Light.unpack(buffer, 36)).toThrow(/no room for Light.power$/)
    expect(floats(buffer)).toEqual(Array(12).fill(0))
  })

  test.each([-4, 0.5, Number.NaN])('refuses the offset %d', (offset) => {
    expect(() => Light.write({ power: 1 }, new DataView(new ArrayBuffer(64)), offset)).toThrow('cannot start at byte')
  })

  test('does not take what every object inherits for a member', () => {
    const { Odd } = packersOf('struct Odd { toString: f32, constructor: array<f32, 1>, length: f32 }')
    const words = new Float32Array([1, 2, 3])
    Odd.write({ length: 4 }, new DataView(words.buffer))
    expect([...words]).toEqual([1, 2, 4])
    expect(floats(Odd.pack({ toString: 5, constructor: [6], length: 7 }))).toEqual([5, 6, 7])
  })
})

describe.each(['f32', 'f16', 'i32', 'u32'])('each number of a value in %s', (scalar) => {
  const matrices = scalar.startsWith('f') ? `, m: mat2x2<${scalar}>, n: mat3x3<${scalar}>, o: mat2x3<${scalar}>` : ''
  const { Outer } = packersOf(`enable f16;
    struct Inner { s: ${scalar}, v: vec3<${scalar}>, a: array<array<vec2<${scalar}>, 2>, 1>${matrices} }
    struct Middle { inners: array<Inner, 2> }
    struct Outer { v: vec4<${scalar}>, middle: Middle, tail: array<${scalar}> }`)
  const zeros = () => Outer.unpack(new ArrayBuffer(Outer.sizeFor(8)))
  /** The value, with each number replaced by what `change` gives for its path. */
  const mapped = (change, value = zeros(), path = 'Outer') => {
    if (typeof value === 'number') return change(path)
    if (Array.isArray(value)) return value.map((each, i) => mapped(change, each, `${path}[${i}]`))
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, mapped(change, each, `${path}.${key}`)]))
  }
  const paths = []
  mapped((path) => paths.push(path))
  const withOne = (path, one, others) => mapped((each) => (each === path ? one : others))

  test('is written alone, where the others are undefined', () => {
    for (const path of paths) {
      const bytes = Outer.pack(mapped(() => 1))
      Outer.write(withOne(path, 9, undefined), new DataView(bytes))
      expect(Outer.unpack(bytes)).toEqual(withOne(path, 9, 1))
    }
  })

  test('is named by its whole path, if it is no number', () => {
    const view = new DataView(Outer.pack(zeros()))
    for (const path of paths) {
      expect(() => Outer.pack(withOne(path, undefined, 1))).toThrow(path)
      for (const wrong of ['1', null, true, 1n, [1]]) {
        expect(() => Outer.pack(withOne(path, wrong, 1))).toThrow(path)
        expect(() => Outer.write(withOne(path, wrong, undefined), view)).toThrow(path)
      }
    }
  })

  test('may be NaN', () => {
    expect(Outer.unpack(Outer.pack(mapped(() => Number.NaN)))).toEqual(mapped(() => (matrices ? Number.NaN : 0)))
  })
})

test.each([
  [() => Light.pack({ colour: 'red', power: 1 }), 'Light.colour needs 3 numbers, but got string'],
  [() => Light.write({ colour: (r, g, b) => r + g + b }, Light.pack(light)), 'Light.colour needs 3 numbers'],
  [() => trail.pack(''), 'trail needs an array, but got string'],
  [() => raw.pack([1, 'x', 3, 4]), 'raw[1] needs a number, but got string'],
  [
    () => Scene.packArray([scene, { ...scene, lights: [light, { colour: [1, undefined, 3] }] }]),
    /^Light.colour\[1\] needs a number, but got nothing \(at Scene\[1\].lights\[1\].colour\[1\]\)$/,
  ],
])('refuses what only looks like numbers: %s', (pack, message) => {
  expect(pack).toThrow(message)
})

describe('a runtime-sized array', () => {
  test('has the size for n elements, and never less than can be bound', () => {
    expect([trail.stride, trail.sizeFor(0), trail.sizeFor(3)]).toEqual([16, 16, 48])
    expect([Swarm.size, Swarm.sizeFor(1), Swarm.sizeFor(5)]).toEqual([32, 32, 36])
    expect(Swarm.pack({ centre: [0, 0, 0, 0], ages: new Float32Array(5) }).byteLength).toBe(36)
  })

  test('unpacks as many elements as fit, or as are asked for', () => {
    const words = Float32Array.from({ length: 13 }, (_, i) => i)
    expect(trail.unpack(words.subarray(4))).toEqual([
      [4, 5, 6],
      [8, 9, 10],
    ])
    expect(Swarm.unpack(words.buffer, 16, 2)).toEqual({ centre: [4, 5, 6, 7], ages: [8, 9] })
  })

  test('of an untyped buffer holds bytes', () => {
    expect(raw.unpack(raw.pack([1, 2, 3, 255]), 1)).toEqual(new Uint8Array([2, 3, 255]))
  })
})

describe('f16', () => {
  const { half } = packersOf('enable f16; @group(0) @binding(0) var<storage> half: f16;')
  const bitsOf = (value) => new Uint16Array(half.pack(value))[0]
  const valueOf = (bits) => half.unpack(Uint16Array.of(bits))

  // biome-ignore format: a table
  test.each([
    [1, 0x3c00], [-2, 0xc000], [-0, 0x8000], [65504, 0x7bff], [2 ** -14, 0x400], [2 ** -24, 1],
    [Infinity, 0x7c00], [-Infinity, 0xfc00], [NaN, 0x7e00],
  ])('%d has the bits %d', (value, bits) => {
    expect([bitsOf(value), valueOf(bits)]).toEqual([bits, value])
  })

  test('rounds once, to the nearest, and a tie to the even one', () => {
    const wrong = []
    for (let bits = 0; bits < 0x7c00; bits++) {
      const middle = (valueOf(bits) + (bits === 0x7bff ? 65536 : valueOf(bits + 1))) / 2
      const found = [valueOf(bits), middle * (1 - 2 ** -52), middle, middle * (1 + 2 ** -52)].map(bitsOf)
      if (String(found) !== String([bits, bits, bits + (bits & 1), bits + 1])) wrong.push(bits)
    }
    expect(wrong).toEqual([])
  })
})

test('unpack returns what was packed or written, for random structs', () => {
  const property = fc.property(randomLayout, ({ declarations, value }) => {
    const { Root } = packersOf(declarations)
    const packed = Root.pack(value)
    expect(Root.unpack(packed)).toEqual(value)
    const view = new DataView(new ArrayBuffer(packed.byteLength + 6))
    Root.write(value, view, 6)
    expect(new Uint8Array(view.buffer, 6)).toEqual(new Uint8Array(packed))
  })
  fc.assert(property, { seed: 7, numRuns: 200 })
})

test('a name that the module has already gets a dollar sign, and a struct with a bool has no packer', () => {
  const source = `
    struct reflection { a: f32 } struct function { in: f32 } struct DataView { a: f32 } struct Flags { on: bool }
    @group(0) @binding(0) var<uniform> vertex: vec2f;
    @group(0) @binding(1) var<uniform> whole: DataView;`
  const names = Object.keys(packersOf(source))
  expect(names).toEqual(['reflection$', 'function', 'DataView', 'vertex$'])
  expect(likelyExports(`${source} broken`)).toEqual(expect.arrayContaining(names))
})
