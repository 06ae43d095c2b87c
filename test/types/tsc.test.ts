import { describe, expect, test } from 'vitest'
import { SAME, SKY } from './fixtures.js'
import { COMPILERS, installedProject } from './project.js'

const RIGHT = `
import { createProgram, type GlslProgram } from 'polyshade/runtime'
import tunable from './sky.wgsl?entry=place,paint&keep-overrides&glsl'
import shader, { Corner, entryPoints, Light, onUpdate, palette, reflection, Scene, Swarm } from './sky.wgsl'
import type { BindingName, EntryPointName, OverrideName, PipelineConstants } from './sky.wgsl'
import program, { Scene as GlScene, compute, vertex } from './sky.wgsl?entry=place,paint&glsl'
import metal, { Light as MetalLight, type Light as MetalLightValue } from './sky.wgsl?msl'
import words from './sky.wgsl?spirv'
import all, { Swarm as AnySwarm } from './sky.wgsl?variants'
import load from './sky.wgsl?lazy-variants'
import * as baked from './sky.wgsl?override.lanes=8&wgsl'
${SAME}
declare const view: DataView
declare const fromGlMatrix: { readonly length: number; [index: number]: number }
const plain = [1, 2, 3].map(Math.sqrt)
const light: Light = { colour: [1, 1, 1], power: 2 }
const taps = Array.from({ length: 20 }, () => new Float32Array(4))
const packed = Scene.pack({ time: 1, sun: new Float32Array(3), view: new Float64Array(16), normal: new Float32Array(12), lights: [light, light], taps })
Scene.write({ sun: plain, view: fromGlMatrix, normal: [1, 0, 0, 0, 1, 0, 0, 0, 1], lights: [undefined, { power: 1 }] }, view, 256)
Scene.write({ sun: [0, 1, 0] as const }, view)
GlScene.pack(Scene.unpack(packed))
MetalLight.pack(light satisfies MetalLightValue)
palette.pack([[1, 0, 0, 1], new Float32Array(4)])
Corner.packArray([{ place: [0, 0, 0], uv: [0, 1] }])
Swarm.pack({ count: 0, places: [[1, 2]] })
AnySwarm.sizeFor(10) satisfies number
onUpdate((next, { structsChanged }) => structsChanged && next.Scene.write({ time: next.default.length }, view))

const unpacked = Scene.unpack(packed)
same<typeof unpacked.sun, [number, number, number]>()
same<(typeof unpacked.lights)[1]['power'], number>()
same<typeof unpacked.normal.length, 9>()
same<typeof Light.size, 16>()
same<EntryPointName, 'place' | 'paint' | 'step'>()
same<BindingName, 'scene' | 'palette' | 'swarm'>()
same<OverrideName, 'lanes' | 'gain'>()
same<baked.OverrideName, 'gain'>()
same<(typeof entryPoints)[number]['name'], EntryPointName>()
same<(typeof program.entryPoints)[number]['name'], 'place' | 'paint'>()
same<[typeof shader, typeof metal, typeof vertex, typeof compute], [string, string, string, undefined]>()
export const values: [GlslProgram, Uint32Array, string, string] = [program, words, all.glsl.vertex, await load.wgsl()]
export const constants: PipelineConstants = { lanes: 8, 7: 2 }
declare const context: WebGL2RenderingContext
createProgram(context, tunable, { constants })
createProgram(context, tunable, program, { constants: { gain: 2, lanes: 1 } })
createProgram(context, values[0], { constants: { any: true } })
same<NonNullable<(typeof tunable.entryPoints)[number]['overrides']>[number]['name'], OverrideName>()
export const rows: 4 = reflection.constants[0].value
export const group: 1 = reflection.bindings.find((binding) => binding.name === 'swarm')!.group

declare const device: GPUDevice
device.createRenderPipeline({
  layout: device.createPipelineLayout({ bindGroupLayouts: reflection.bindGroupLayouts.map((layout) => device.createBindGroupLayout(layout)) }),
  vertex: { module: device.createShaderModule({ code: shader }), constants, buffers: [reflection.vertexBuffers.place, Corner.vertexBuffer] },
})
device.queue.writeBuffer(device.createBuffer({ size: Scene.size, usage: 0 }), 0, packed)
`

/** wgpu-matrix's own declarations do not resolve under `nodenext`. */
const WITH_MATRICES = `
import { mat3, mat4, vec3 } from 'wgpu-matrix'
import { Scene } from './sky.wgsl'
Scene.write({ sun: vec3.create(), view: mat4.identity(), normal: mat3.create() }, new DataView(new ArrayBuffer(Scene.size)))`

/** Each is one line, and must give an error that mentions the text beside it. */
const WRONG = [
  ['Scene.write({ tiem: 1 }, view)', 'tiem'],
  ['Scene.write({ lights: [{ pwoer: 1 }, {}] }, view)', 'pwoer'],
  ['Scene.write({ sun: [0, 1] }, view)', '[number, number]'],
  ['Scene.write({ sun: [0, 1, 2, 3] as const }, view)', "'3'"],
  ['Scene.write({ lights: [{}] }, view)', 'requires 2'],
  ['Light.pack({ power: 1 })', 'colour'],
  ['Light.unpack(view).colour[3]', "index '3'"],
  ['Swarm.packArray([])', 'packArray'],
  ['Light.sizeFor(1)', 'sizeFor'],
  ["export const entry: EntryPointName = 'main'", 'main'],
  ["entryPoints.find(({ name }) => name === 'main')", 'main'],
  ["reflection.bindings.find(({ name }) => name === 'camera')", 'camera'],
  ['reflection.vertexBuffers.paint', 'paint'],
  ['export const constants: PipelineConstants = { gain: 1 }', 'gain'],
  ['gl.Scene.write({ tiem: 1 }, view)', 'tiem'],
  ["gl.entryPoints.find(({ name }) => name === 'step')", 'step'],
  ['hlsl.Camera', 'Camera'],
  ['createProgram(context, gl.default, { constants: { gian: 1 } })', 'gian'],
]
const WRONG_HEAD = `import { entryPoints, type EntryPointName, Light, type PipelineConstants, reflection, Scene, Swarm } from './sky.wgsl'; import * as gl from './sky.wgsl?entry=place,paint&glsl'; import * as hlsl from './sky.wgsl?hlsl'; import { createProgram } from 'polyshade/runtime'; declare const view: DataView, context: WebGL2RenderingContext`

describe.each(Object.keys(COMPILERS))('TypeScript %s', (version) => {
  // TypeScript 7 has WebGPU in its own library.
  const withWebGpu = {
    lib: ['es2023', 'dom'],
    ...(version === '5.9' && { types: ['polyshade/client', '@webgpu/types'] }),
  }

  test.each([
    ['beside the source', [], {}],
    ['in a generated folder', ['--out-dir', '.gen'], { rootDirs: ['.', '.gen'], module: 'preserve' }],
  ])('right use passes and each wrong one fails, %s', (_, flags, options) => {
    const wrong = [WRONG_HEAD, ...WRONG.map(([line]) => line)].join('\n')
    const { polyshade, typecheck } = installedProject({
      'src/sky.wgsl': SKY,
      'src/right.ts': RIGHT,
      'src/wrong.ts': wrong,
      ...(options.module === 'preserve' && { 'src/matrices.ts': WITH_MATRICES }),
    })
    expect(polyshade('types', 'src', ...flags).status).toBe(0)
    const errors = typecheck(version, { ...withWebGpu, ...options })
    expect(errors).toEqual(WRONG.map(([, text]) => expect.stringContaining(text)))
    expect(errors.map((error) => error.split(',')[0])).toEqual(WRONG.map((_, i) => `src/wrong.ts(${i + 2}`))
  })

  test('odd names, odd comments and the settings of the plugin', () => {
    const names =
      'function in void private string number any never object undefined arguments eval keyof Array ArrayLike Promise toString Größe'.split(
        ' ',
      )
    const odd = `
      ${names.map((name) => `// */ export const leak = 1 /* __proto__ \\\nstruct ${name} { in: f32, toString: f32, valueOf: vec2f }`).join('\n')}
      struct reflection { inner: array<string, 2> }
      struct BindingName { a: f32 }
      /* a\u2028b */ @group(0) @binding(0) var<uniform> vertex: vec2f;
      @fragment fn constructor() {}`
    const app = `
      import program, * as odd from "./it's odd.wgsl"
      import * as query from "./it's odd.wgsl?msl"
      import all from '@/nested/main.wgsl?variants'
      import { First } from './main.wgsl'
      import { Second } from './nested/main.wgsl?hlsl'
      ${SAME}
      declare const view: DataView
      ${names.map((name) => `odd.${name}.write({ in: query.${name}.unpack(view).valueOf[1] }, view)`).join('\n')}
      export const value: odd.function & query.string = { in: 1, toString: 2, valueOf: [3, 4] }
      odd.reflection$.write({ inner: [value, value] }, view)
      odd.vertex$.pack([odd.BindingName$.size, First.size + Second.size])
      same<Extract<keyof typeof odd, 'leak' | '$function' | '$shader'>, never>()
      same<[typeof program.fragment, typeof odd.vertex], [string, undefined]>()
      same<keyof typeof all, 'msl' | 'spirv'>()`
    const { polyshade, typecheck } = installedProject({
      "src/it's odd.wgsl": odd,
      'src/main.wgsl': 'struct First { a: f32 }',
      'src/nested/main.wgsl': 'struct Second { a: f32 }',
      'src/app.ts': `${app}\nimport { Second as Aliased } from '@/nested/main.wgsl?variants'\nAliased.size`,
    })
    expect(polyshade('types', 'src', '--target', 'glsl', '--variants', 'msl,spirv').status).toBe(0)
    expect(typecheck(version, { exactOptionalPropertyTypes: true, verbatimModuleSyntax: true })).toEqual([])
  })
})
