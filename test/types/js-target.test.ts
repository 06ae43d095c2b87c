import { expect, test } from 'vitest'
import { installedProject } from './project.js'

const SHADER = `struct Hit { found: bool, at: vec2f, trail: array<vec2i, 2> }
struct Input { @builtin(position) position: vec4f, @location(0) uv: vec2f }
struct js { a: u32 }
struct Params { dt: f32 }
@group(0) @binding(0) var<uniform> params: Params;
@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var edges: sampler;
@id(7) override steps = 1u;
override fast = true;
override valueOf = 1.0;
@group(2) @binding(0) var<uniform> toString: f32;
fn trace(in: vec2f, turn: mat3x3f) -> Hit { return Hit(); }
fn bump(count: ptr<function, u32>) { *count += steps; }
fn reflection() -> bool { return true; }
fn string() {}
fn delta() -> f32 { return params.dt; }
fn inner(tile: ptr<workgroup, u32>) {}
@if(TARGET_JS) fn onlyHere() {}
@compute @workgroup_size(1) fn step() {}
@fragment fn shade(input: Input) -> @location(0) vec4f { if fast { discard; } return vec4f(); }`

const SAME = `type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
const is = <Wanted>() => <Got>(_: Got, ..._same: Same<Got, Wanted> extends true ? [] : [never]) => {}
`

const EXACT = `import instantiate, { bump, js, onlyHere, Params, reflection$, string, trace } from './sim.wgsl?js'
// @ts-expect-error
import { delta } from './sim.wgsl?js'
import one, { js as packer } from './sim.wgsl?entry=step&strict&js'
import plain, { trace as plainTrace } from './sim.wgsl'
import set, { js as member, js$ } from './sim.wgsl?variants'
import lazy from './sim.wgsl?entry=step&lazy-variants'
import { pickVariant } from 'polyshade/runtime'
${SAME}
const hit = trace(new Float32Array(2), [1, 0, 0, 0, 1, 0, 0, 0, 1])
is<boolean>()(hit.found), is<[[number, number], [number, number]]>()(hit.trail)
is<boolean>()(reflection$())
export const sizes: [4, 4, 4] = [js.size, js$.size, packer.size]
bump({ value: 1 }), string(), onlyHere(), plainTrace([0, 0], new Float32Array(12))
// @ts-expect-error
trace([1, 2, 3], new Float32Array(9))
// @ts-expect-error
bump(1)

const image = { width: 1, height: 1, format: 'r8unorm', data: new Uint8Array(1) }
const sim = instantiate({
  bindings: { params: Params.pack({ dt: 1 }), '1:0': image, edges: { magFilter: 'linear' } },
  overrides: { 7: 2, fast: false },
})
sim.dispatch('step', 4)
is<number>()(sim.functions.delta())
is<[number, number, number, number] | null>()(sim.functions.shade({ position: [0, 0, 0, 1], uv: [0, 0] }))
is<Float32Array<ArrayBuffer>>()(sim.draw('shade', { width: 1, height: 1, inputs: { uv: (x, y) => [x, y] } }))
// @ts-expect-error
sim.dispatch('shade')
// @ts-expect-error
sim.draw('step', { width: 1, height: 1 })
// @ts-expect-error
sim.functions.inner
// @ts-expect-error
one().functions.trace
// @ts-expect-error
instantiate({ bindings: { params: image } })
// @ts-expect-error
plain({ bindings: { parms: new ArrayBuffer(4) } })
// @ts-expect-error
member({ overrides: { stpes: 1 } })

// @ts-expect-error
set.glsl.fragment
const picked = await pickVariant(set)
if (picked.target === 'js') is<number>()(picked.shader().functions.delta())
const loaded = await pickVariant(lazy, ['js', 'wgsl'])
if (loaded.target === 'js') loaded.shader().dispatch('step')
`

test('exact types give each function, binding and override', () => {
  const { polyshade, typecheck } = installedProject({ 'src/sim.wgsl': SHADER, 'src/app.ts': EXACT })
  expect(polyshade('types', 'src', '--target', 'js', '--variants', 'wgsl,glsl,js').stderr).toBe('')
  expect(typecheck('7', { lib: ['es2023', 'dom'] })).toEqual([])
})

const GENERAL = `import instantiate, { reflection } from './any.wgsl?js'
import strict from './any.wesl?strict&js'
import set from './any.wgsl?variants'
import type { Target } from 'polyshade/compiler'
import { type PickedVariant, pickVariant } from 'polyshade/runtime'
import polyshade, { type Options } from 'polyshade/esbuild'
${SAME}
instantiate({ bindings: { cells: new Float32Array(reflection.bindings.length) } }).dispatch('step')
is<Float32Array<ArrayBuffer>>()(strict().draw('shade', { width: 1, height: 1 }))
// @ts-expect-error
strict({ binding: {} })

// What was released keeps its types.
is<PickedVariant>()(await pickVariant(set))
is<PickedVariant>()(await pickVariant(JSON.parse('')))
is<Target | undefined>()(({} as Options).target)
set.glsl.entryPoints
polyshade({ variants: ['wgsl', 'js'], js: { strict: true } })
`

test('general types have `?js`, and a set without it has none', () => {
  const { typecheck } = installedProject({ 'src/app.ts': GENERAL })
  expect(typecheck('7', { lib: ['esnext', 'dom'], skipLibCheck: true })).toEqual([])
})
