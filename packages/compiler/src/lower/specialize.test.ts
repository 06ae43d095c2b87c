import { expect, test } from 'vitest'
import { firstInput } from '../../test/passes.js'

const TWO_KERNELS = `
  var<private> a: i32;
  var<private> b: i32;
  fn set_b() { b = 2; }
  @compute @workgroup_size(1) fn first() { a = 1; }
  @compute @workgroup_size(1) fn second() { set_b(); }`

const SIZED = `
  override side = 2u;
  override area = side * side;
  var<workgroup> tile: array<u32, area>;
  @compute @workgroup_size(1) fn main() { tile[0] = area + 1; }`

test('only what the chosen entry point reaches is kept', () => {
  expect(firstInput(TWO_KERNELS, { entryPoint: 'second' })).toMatchInlineSnapshot(`
    "var<private> b: i32
    fn set_b() {
      b = 2i
    }
    @compute fn second() {
      set_b()
    }"
  `)
})

test('a given override is folded into code, other overrides and array lengths', () => {
  expect(firstInput(SIZED, { overrides: { side: 3 } })).toMatchInlineSnapshot(`
    "var<workgroup> tile: array<u32, 9>
    @compute fn main() {
      tile[0i] = 10u
    }"
  `)
})

test('overrides stay for a target that has them', () => {
  expect(firstInput(SIZED, { target: 'wgsl' })).toMatchInlineSnapshot(`
    "override side: u32 = 2u
    override area: u32 = (side * side)
    var<workgroup> tile: array<u32, area>
    @compute fn main() {
      tile[0i] = (area + 1u)
    }"
  `)
})

test('the overrides that stay mention none that is baked', () => {
  const source = `${SIZED.replace('side * side', 'side * rows').replace('u32, area', 'u32, area + side')} override rows: u32;`
  expect(firstInput(source, { target: 'wgsl', overrides: { side: 3 } })).toContain('override area: u32 = (3u * rows)')
})

test('a module with no entry point keeps everything', () => {
  expect(firstInput('var<private> unused: i32; fn idle() {}')).toMatchInlineSnapshot(`
    "var<private> unused: i32
    fn idle() {
    }"
  `)
})
