import { compile, reflect, reflectJs } from '@polyshade/compiler'
import { expect, test } from 'vitest'
import { helpersFor } from '../../compiler/src/targets/js/runtime/index.js'
import { exportsOfJs, standaloneJs } from '../src/js-module.js'
import { SUPPORT } from '../src/packing/support.js'

const SHADER = `struct Größe { a: f32 }
@group(0) @binding(0) var<storage, read_write> sizes: array<Größe>;
var<private> seed: u32;
var<workgroup> tile: u32;
override gain = 1.0;
fn übel() -> f32 { return gain; }
fn then(state: ptr<private, u32>) {}
fn first() -> f32 { return sizes[0].a; }
fn indirect() -> f32 { return first(); }
fn clear(cell: ptr<workgroup, u32>) { *cell = 0; }
fn wait() { workgroupBarrier(); clear(&tile); then(&seed); }
@compute @workgroup_size(1) fn run() { wait(); }`

test.each([{}, { entryPoint: 'run' }])('the signatures are those of the module, with %o', async (options) => {
  const { code, entryPoints } = compile(SHADER, { target: 'js', ...options })
  const text = standaloneJs(code, entryPoints, reflect(SHADER, options), 'module')
  const module = await import(`data:text/javascript,${encodeURIComponent(text)}`)
  const { functions } = reflectJs(SHADER, options)
  expect(functions.map(({ name }) => name)).toEqual(Object.keys(module.default().functions))

  const free = functions.flatMap(({ name, needsBinding }) => (needsBinding ? [] : name.replace('then', 'then$')))
  expect(exportsOfJs(code).map(([name]) => name)).toEqual(['default', ...free])
  expect(Object.keys(module)).toEqual(expect.arrayContaining([...free, 'Größe', 'entryPoints', 'reflection']))
})

test("no helper of the packers has the name of one of the target's, as they share a module", () => {
  expect(helpersFor([...Object.keys(SUPPORT), '$packer'], [])).toBe('')
})
