import { rmSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { reflect } from 'polyshade/compiler'
import { describe, expect, test } from 'vitest'
import { SKY } from './fixtures.js'
import { installedProject } from './project.js'

const OF_SKY = ['src/sky.d.wgsl.queries.ts', 'src/sky.d.wgsl.ts']

describe('polyshade reflect', () => {
  test('prints the reflection, of all or of some entry points', () => {
    const { polyshade } = installedProject({ 'sky.wgsl': SKY })
    expect(JSON.parse(polyshade('reflect', 'sky.wgsl').stdout)).toEqual(reflect(SKY))
    const { stdout } = polyshade('reflect', 'sky.wgsl', '--entry', 'step', '--override', 'lanes=2', '--comments')
    expect(JSON.parse(stdout)).toEqual(reflect(SKY, { entryPoint: 'step', overrides: { lanes: 2 }, comments: true }))
  })

  test.each([
    [['bad.wgsl'], 1, 'bad.wgsl:1:11'],
    [['sky.wgsl', '--entry', 'main'], 1, 'main'],
    [['none.wgsl'], 2, 'cannot read none.wgsl'],
    [['sky.wgsl', 'bad.wgsl'], 1, 'bad.wgsl:1:11'],
  ])('%j fails, and prints no JSON', (args, status, message) => {
    const { polyshade } = installedProject({ 'sky.wgsl': SKY, 'bad.wgsl': 'const a = b;' })
    expect(polyshade('reflect', ...args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) })
  })
})

describe('polyshade types', () => {
  test("keeps the WGSL's comments as doc comments", () => {
    const { polyshade, read } = installedProject({ 'src/sky.wgsl': SKY })
    polyshade('types', 'src/*.wgsl')
    const text = read('src/sky.d.wgsl.ts')
    expect(text).toContain('/** A source of light. */\nexport interface Light {\n  /** Linear, not sRGB. */\n  colour:')
    expect(text).toContain('/** All that changes in a frame. /* Nested *\\/ text. */\nexport const Scene:')
    expect(text).toMatch(/Invocations in a row. \*\/\s+lanes\?/)
    expect(text).toMatch(/Paints the sky. \*\/\s+name: "paint"/)
  })

  test('writes only what differs, and --check writes nothing', () => {
    const { polyshade, root, read, write, declarations } = installedProject({ 'src/sky.wgsl': SKY })
    expect(polyshade('types', 'src', '--check')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('sky.d.wgsl.ts'),
    })
    expect(declarations()).toEqual([])
    expect(polyshade('types', 'src').status).toBe(0)
    expect(declarations()).toEqual(OF_SKY)

    // None of this changes a type.
    write('src/sky.wgsl', `\uFEFF${SKY.replace('1u);', '2u);').replaceAll('\n', '\r\n')}`)
    write(OF_SKY[0], read(OF_SKY[0]).replaceAll('\n', '\r\n'))
    utimesSync(join(root, OF_SKY[1]), 1, 1)
    expect(polyshade('types', 'src', '--check').status).toBe(0)
    expect(polyshade('types', 'src')).toEqual({ status: 0, stdout: '', stderr: '' })
    expect(statSync(join(root, OF_SKY[1])).mtimeMs).toBe(1000)

    write('src/sky.wgsl', SKY.replace('power', 'watts'))
    expect(polyshade('types', 'src', '--check').status).toBe(1)
    expect(read(OF_SKY[1])).toContain('power')
    polyshade('types', 'src')
    expect(read(OF_SKY[1])).toContain('watts')
  })

  test.each([
    ['', []],
    ['.gen/', ['--out-dir', '.gen']],
  ])("removes declarations with their shader, and no others, in '%s'", (folder, flags) => {
    const own = `${folder}src/own.d.wgsl.ts`
    const files = { 'src/sky.wgsl': SKY, 'src/old.wgsl': '', 'src/new.wgsl': '', [own]: 'export {}' }
    const { polyshade, root, declarations } = installedProject(files)
    polyshade('types', 'src/sky.wgsl', 'src/old.wgsl', ...flags)
    rmSync(join(root, 'src/old.wgsl'))
    expect(polyshade('types', 'src/sky.wgsl', '--check', ...flags).stderr).toContain('old.d.wgsl.ts has no shader')
    expect(polyshade('types', 'src/new.wgsl', ...flags).status).toBe(0)
    expect(declarations().filter((name) => !name.includes('new'))).toEqual([
      own,
      ...OF_SKY.map((name) => folder + name),
    ])
  })

  test('types a shader whose extension is in capitals, and removes its declarations with it', () => {
    const { polyshade, root, read } = installedProject({ 'src/SKY.WGSL': SKY, 'src/h#1?.wgsl': SKY })
    expect(polyshade('types', 'src').status).toBe(0)
    for (const name of ['SKY.d.WGSL.ts', 'h#1?.d.wgsl.ts']) expect(read(`src/${name}`)).toContain('interface Light')
    rmSync(join(root, 'src/SKY.WGSL'))
    expect(polyshade('types', 'src').stdout).toContain('removed src/SKY.d.WGSL.ts')
  })

  test('a shader with errors keeps its declarations, and does not stop the others', () => {
    const { polyshade, write, declarations } = installedProject({ 'src/sky.wgsl': SKY })
    polyshade('types', 'src')
    write('src/sky.wgsl', 'const a = b;')
    write('src/z.wgsl', '')
    expect(polyshade('types', 'src')).toMatchObject({ status: 1, stderr: expect.stringContaining('sky.wgsl:1:11') })
    expect(declarations()).toEqual([...OF_SKY, 'src/z.d.wgsl.queries.ts', 'src/z.d.wgsl.ts'])
  })

  test('types what includes and conditions make of a shader, and passes over its pieces', () => {
    const { polyshade, write, typecheck, declarations } = installedProject({
      'src/lit.wesl': 'import package::fog::Fog;\n#include ./members.wgsl\nstruct Lit { @if(FOG) fog: Fog, a: Part }',
      'src/fog.wesl': '// How thick.\nstruct Fog { density: f32 }',
      'src/members.wgsl': 'struct Part { a: f32 } fn f(lit: Lit) {}',
    })
    write(
      'src/app.ts',
      `import { Lit } from './lit.wesl'
      import { Lit as Foggy } from './lit.wesl?if=FOG&wgsl'
      Foggy.pack({ fog: { density: 1 }, a: { a: 1 } })
      Lit.pack({ fog: { density: 1 }, a: { a: 1 } })`,
    )
    expect(polyshade('types', 'src')).toMatchObject({ status: 0, stderr: '' })
    expect(declarations().join()).not.toContain('members')
    expect(typecheck('7')).toEqual([expect.stringMatching(/^src\/app.ts\(4,.*'fog'/)])
  })

  test('leaves a file that someone wrote, and reports a folder that it cannot write', () => {
    const { polyshade, read } = installedProject({ 'src/sky.wgsl': SKY, [OF_SKY[1]]: 'export {}', taken: '' })
    expect(polyshade('types', 'src')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('will not overwrite'),
    })
    expect(read(OF_SKY[1])).toBe('export {}')
    expect(polyshade('types', 'src', '--out-dir', 'taken')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^polyshade: cannot/),
    })
  })
})
