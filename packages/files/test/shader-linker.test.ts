import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createProject, removeProject } from '../../../test/bundlers/project.js'
import { ShaderLinker } from '../src/shader-linker.js'

test.each([
  ['@if(FOG) const a = 1;', {}, [0, 0, 0, 0]],
  ['@if(TARGET_GLSL) const a = 1;', {}, [0, 1, 0, 1]],
  ['@if(TARGET_WGSL) const a = 1;', {}, [0, 1, 1, 1]],
  ['@if(TARGET_GLSL) const a = 1;', { conditions: { TARGET_MSL: false } }, [0, 0, 0, 0]],
  ['@if(TARGET_GLSL) const a = 1;', { unchecked: true }, [0, 0, 0, 0]],
])('targets that %j does not tell apart under %j share one link', async (text, options, firsts) => {
  const root = createProject({ 'a.wgsl': text })
  onTestFinished(() => removeProject(root))
  const linker = new ShaderLinker(join(root, 'a.wgsl'), { root, ...options })
  const sources = []
  for (const target of ['wgsl', 'glsl', 'msl', 'glsl']) sources.push(await linker.linkFor(target))
  expect(sources.map((source) => sources.indexOf(source))).toEqual(firsts)
})
