import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { compile } from '@polyshade/compiler'
import { expect, onTestFinished, test, vi } from 'vitest'
import { helpOf } from '../../packages/cli/src/help.js'
import { main } from '../../packages/cli/src/main.js'
import { checkOptions } from '../../packages/unplugin/src/check-options.js'
import { DeclarationWriter } from '../../packages/unplugin/src/declarations.js'
import { ShaderLoader } from '../../packages/unplugin/src/loader.js'
import { derivedFiles } from '../../scripts/target-types.js'
import { createProject, removeProject } from '../bundlers/project.js'

// The line in the registry, and what `pnpm targets` then writes. Nothing else knows of the target.
vi.mock('../../packages/compiler/src/targets/registry.js', async (original) => ({
  ...(await original()),
  TARGETS: [...(await original()).TARGETS, (await import('./outline/description.js')).OUTLINE],
}))
vi.mock('../../packages/compiler/src/targets/backends.js', async (original) => ({
  BACKENDS: [...(await original()).BACKENDS, (await import('./outline/index.js')).outline],
}))

const SHADER = `
  fn unused() {}
  fn tint(x: f32) -> vec4f { return vec4f(x); }
  @fragment fn paint(@location(0) x: f32) -> @location(0) vec4f { return tint(x); }`

function project() {
  const root = createProject({ 'a.wgsl': SHADER })
  onTestFinished(() => removeProject(root))
  return { root, shader: join(root, 'a.wgsl'), read: (name) => readFileSync(join(root, name), 'utf8') }
}

test('the compiler runs its passes and its emitter, with its options', () => {
  expect(compile(SHADER, { target: 'outline' }).code).toBe('paint tint')
  expect(compile(SHADER, { target: 'outline', outline: { capitals: true } })).toMatchObject({
    code: 'PAINT TINT',
    entryPoints: [{ name: 'paint', outputName: 'PAINT' }],
  })
})

test('the compiler words its refusals, and checks its options', () => {
  expect(() => compile('\n@compute @workgroup_size(1) fn run() {}', { target: 'outline' })).toThrow(
    ':2:32: error: an outline cannot express compute shaders',
  )
  const wrong = { outline: { capitals: 1 } }
  const message = "option 'outline.capitals' must be true or false, not 1"
  expect(() => compile(SHADER, { target: 'outline', ...wrong })).toThrow(message)
  expect(() => checkOptions(wrong)).toThrow(message)
})

test('the plugin imports it, alone and in a set', async () => {
  const { root, shader } = project()
  const codeOf = async (search, options) => {
    checkOptions(options)
    const settings = { root, sourceMap: false, development: false }
    return (await new ShaderLoader(options).load(shader + search, settings)).module.code
  }
  expect(await codeOf('?outline', {})).toContain('paint tint')
  expect(await codeOf('?capitals&outline', {})).toContain('PAINT TINT')
  expect(await codeOf('', { target: 'outline', outline: { capitals: true } })).toContain('PAINT TINT')
  const set = await codeOf('?capitals&variants', { variants: ['wgsl', 'outline'] })
  expect(set.match(/a\.wgsl\?[\w&]+/g)).toEqual(['a.wgsl?wgsl', 'a.wgsl?capitals&outline'])
})

test('the command builds it, and its help has the target and its flag', async () => {
  const { root, shader, read } = project()
  const args = ['build', shader, '--target', 'outline', '--capitals', '--out-dir', join(root, 'out'), '--quiet']
  expect(await main(args)).toBe(0)
  expect(read('out/a.txt')).toBe('PAINT TINT')
  expect(helpOf('build')).toMatch(/spirv, outline\b.*--capitals +write in capitals/s)
})

test('the exact and the ambient types have it', async () => {
  const { root, read } = project()
  await new DeclarationWriter(new ShaderLoader({ dts: true }), root).update(() => undefined)
  expect(read('a.d.wgsl.queries.ts')).toContain('declare module ".*/a.wgsl?outline"')

  const files = derivedFiles()
  expect(files.get('packages/compiler/src/targets/interface.ts')).toContain("'spirv' | 'outline'")
  expect(files.get('packages/compiler/src/targets/backends.ts')).toContain('spirv, outline,')
  expect(files.get('packages/unplugin/client.d.ts')).toContain('outline: string')
  expect(files.get('packages/unplugin/client-modules.d.ts')).toContain("declare module '*&outline'")
})
