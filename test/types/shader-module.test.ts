import { expect, test } from 'vitest'
import { SAME, SKY } from './fixtures.js'
import { COMPILERS, installedProject } from './project.js'

/** `sky.wgsl` has exact declarations, and `other.wesl` the general ones. */
const usesOf = (file, name) => `
import * as ${name}Text from './${file}'
import * as ${name}Gl from './${file}?entry=place,paint&glsl'
import * as ${name}Words from './${file}?spirv'
import * as ${name}All from './${file}?variants'
import * as ${name}Lazy from './${file}?lazy-variants'
;[${name}Text, ${name}Gl, ${name}Words, ${name}All, ${name}Lazy] satisfies ShaderModule[]
${name}Text satisfies ShaderModule<string>
${name}Gl satisfies ShaderModule<GlslProgram>
${name}All satisfies ShaderModule<Variants>
// @ts-expect-error
${name}Gl satisfies ShaderModule<string>`

const APP = `
import type { GlslProgram, ShaderModule, Variants } from 'polyshade/client'
${usesOf('sky.wgsl', 'exact')}
${usesOf('other.wesl', 'general')}
${SAME}
declare const text: ShaderModule<string>
text.onUpdate((next) => next.default.trim() + next.entryPoints[0].outputName)
generalLazy.onUpdate((next) => same<typeof next.wgsl, () => Promise<string>>())
same<typeof generalAll.glsl, GlslProgram>()
same<typeof generalAll.msl, never>()`

test.each(Object.keys(COMPILERS))('ShaderModule takes every form of import, in TypeScript %s', (version) => {
  const { polyshade, typecheck } = installedProject({ 'src/sky.wgsl': SKY, 'src/app.ts': APP })
  expect(polyshade('types', 'src')).toMatchObject({ status: 0 })
  expect(typecheck(version)).toEqual([])
})
