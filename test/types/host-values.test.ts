import { expect, test } from 'vitest'
import { installedProject } from './project.js'

const SHADER = `@if(TARGET_GLSL) struct Stars { list: array<vec4f, 4> }
@else struct Sun { power: f32 }
@if(TARGET_WGSL) @compute @workgroup_size(1) fn step() {}
@fragment fn paint() -> @location(0) vec4f { return vec4f(); }
`

const APP = `import { Sun } from './sky.wgsl'
import { Stars } from './sky.wgsl?glsl'
// @ts-expect-error
import { Sun as Absent } from './sky.wgsl?glsl'
import set, { entryPoints, Sun as Shared } from './sky.wgsl?variants'
import { Only } from './gl.wgsl?glsl'
import { Only as OnWebGl2, compute as none } from './gl.wgsl?webgl2'
import { Lights } from './lit.wgsl'
import { Lights as Eight } from './lit.wgsl?const.N=4 + 4&wgsl'

export const lights: [16, 32] = [Lights.size, Eight.size]
export const sizes: [4, 64, 4, 4] = [Sun.size, Stars.size, Shared.size, Only.size]
export const forWebGl2: [4, undefined] = [OnWebGl2.size, none]
export const inGlsl: 'paint' = entryPoints.glsl[0].name
export const inWgsl: (typeof entryPoints.wgsl)[number]['name'][] = ['step', 'paint']
export const fragment: string = set.glsl.fragment
// @ts-expect-error
export const compute: string = set.glsl.compute
`

test('the types of an import follow its target and its constants', () => {
  const { polyshade, typecheck } = installedProject({
    'src/sky.wgsl': SHADER,
    'src/gl.wgsl': '@if(TARGET_GLSL) alias Real = f32; struct Only { a: Real }',
    'src/lit.wgsl': 'struct Lights { power: array<f32, constants::N> }',
    'src/app.ts': APP,
  })
  // It is wrong as WGSL, and yet gets the types of the targets that it is right for.
  expect(polyshade('types', 'src', '--const', 'N=4').stderr).toMatch(/^src\/gl\.wgsl:1:\d+: error: unknown name 'Real'/)
  expect(typecheck('7')).toEqual([])
})
