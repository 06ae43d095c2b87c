import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { shaderOf } from './fixtures.js'
import { createProject, removeProject } from './project.js'

const PACKAGE = fileURLToPath(new URL('../..', import.meta.url))
const ADAPTERS = ['vite', 'webpack', 'esbuild', 'rollup', 'rolldown', 'rspack', 'loader']

const linkPackage = (home) => symlinkSync(PACKAGE, home, 'junction')

function runInProject(files, args, install = linkPackage) {
  const root = createProject(files)
  onTestFinished(() => removeProject(root))
  mkdirSync(join(root, 'node_modules'))
  install(join(root, 'node_modules/polyshade'))
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' })
  return { status, output: stdout + stderr }
}

function typecheck(app, compilerOptions = {}) {
  const options = { strict: true, noEmit: true, module: 'nodenext', types: ['polyshade/client'], ...compilerOptions }
  const files = { 'app.mts': app, 'tsconfig.json': JSON.stringify({ compilerOptions: options, files: ['app.mts'] }) }
  return runInProject(files, [join(PACKAGE, 'node_modules/typescript/bin/tsc'), '--skipDefaultLibCheck'])
}

test.each(['nodenext', 'preserve'])('polyshade/client types every form of import under %s', (module) => {
  const app = `
    import plain, { entryPoints } from './a.wgsl'
    import msl from './a.wgsl?msl'
    import hlsl from './a.wgsl?entry=a,b&hlsl'
    import program, { vertex } from './a.wgsl?override.gain=2&glsl'
    export const texts: string[] = [plain, msl, hlsl, entryPoints[0].outputName, program.entryPoints[0].name]
    export const stages: (string | undefined)[] = [vertex, program.fragment]
    // @ts-expect-error
    export const notText: string = program
    // @ts-expect-error
    export const notNumber: number = hlsl
    // @ts-expect-error
    entryPoints[0].nothing`
  expect(typecheck(app, { module })).toEqual({ status: 0, output: '' })
})

test('polyshade/client types SPIR-V, sets of variants and updates', () => {
  const app = `
    import words from './a.wgsl?entry=a&spirv'
    import all, { entryPoints, glsl } from './a.wgsl?variants'
    import load, { onUpdate } from './a.wgsl?orientation=flipped&lazy-variants'
    import { onUpdate as onText } from './a.wgsl?msl'
    export const binary: Uint32Array = words
    export const texts: (string | undefined)[] = [all.wgsl, glsl.vertex, entryPoints.glsl[0].name, await load.wgsl()]
    export const stop: () => void = onUpdate(async (next, { structsChanged }) => structsChanged && (await next.glsl()).vertex)
    onText((next, { bindingsChanged }) => bindingsChanged && next.default.trim())
    // @ts-expect-error
    onText((next) => next.default.vertex)
    // @ts-expect-error
    all.msl
    // @ts-expect-error
    load.wgsl.trim()`
  expect(typecheck(app)).toEqual({ status: 0, output: '' })
})

test('polyshade/client types .wesl files, conditions and pieces', () => {
  const app = `
    import plain from './a.wesl'
    import program from './a.wesl?glsl'
    import lit from './a.wesl?if=FOG,SHADOWS&wgsl'
    import piece from './a.wgsl?unchecked'
    import other from './a.wesl?if=FOG&unchecked'
    export const texts: string[] = [plain, lit, piece, other, program.entryPoints[0].name]
    // @ts-expect-error
    export const notText: string = program`
  expect(typecheck(app)).toEqual({ status: 0, output: '' })
})

test('Config sets the targets of a set', () => {
  const app = `
    import words from './a.wgsl'
    import all, { spirv } from './a.wgsl?variants'
    declare module 'polyshade/client' { interface Config { target: 'spirv'; variants: ['msl', 'spirv'] } }
    export const values: [string, Uint32Array, Uint32Array] = [all.msl, spirv, words]
    // @ts-expect-error
    all.wgsl`
  expect(typecheck(app)).toEqual({ status: 0, output: '' })
})

test('Config sets the type of a plain import', () => {
  const app = `
    import program, { fragment } from './a.wgsl'
    declare module 'polyshade/client' { interface Config { target: 'glsl' } }
    export const stages: (string | undefined)[] = [program.vertex, fragment?.trim()]
    // @ts-expect-error
    export const notText: string = program`
  expect(typecheck(app)).toEqual({ status: 0, output: '' })
})

test('the plugin and the compiler are typed', () => {
  const app = `
    import { compile } from 'polyshade/compiler'
    import polyshade from 'polyshade/esbuild'
    export const texts: string[] = [compile('', { target: 'msl' }).code, polyshade({ names: 'mangled' }).name]
    // @ts-expect-error
    polyshade({ target: 'metal' })`
  expect(typecheck(app)).toEqual({ status: 0, output: '' })
})

test('vitest imports shaders', () => {
  const files = {
    'vitest.config.mjs': `import polyshade from 'polyshade/vite'\nexport default { plugins: [polyshade()], test: { globals: true } }`,
    'a.wgsl': shaderOf(11),
    'a.test.js': `
      import text, { onUpdate } from './a.wgsl'
      import all from './a.wgsl?variants'
      import load from './a.wgsl?lazy-variants'
      test('shaders', async () => {
        onUpdate(() => {})()
        expect(text).toContain('vec4f(11)')
        expect(all.glsl.fragment).toContain('11.0')
        expect(await load.glsl()).toEqual(all.glsl)
      })`,
  }
  const { status, output } = runInProject(files, [join(PACKAGE, 'node_modules/vitest/vitest.mjs'), 'run'])
  expect({ status, output }).toEqual({ status: 0, output: expect.stringContaining('1 passed') })
})

test('require gives each plugin as a function', () => {
  const script = `${JSON.stringify(ADAPTERS)}.map((name) => typeof require('polyshade/' + name)).join()`
  expect(runInProject({}, ['--no-warnings', '-p', script]).output).toBe(`${ADAPTERS.map(() => 'function')}\n`)
})

test("the compiler's two entry points share one ShaderError and one Shader", () => {
  const script = `
    const [all, wgsl] = [require('polyshade/compiler'), require('polyshade/compiler/wgsl')]
    const shader = wgsl.analyze('@compute @workgroup_size(7) fn run() {}')
    console.log(all.ShaderError === wgsl.ShaderError, all.compile(shader, { target: 'hlsl' }).code.includes('(7, 1, 1)'))
    console.log(wgsl.compile(shader, { target: 'wgsl', minify: true }).code)
    try { wgsl.compile(shader, { target: 'msl' }) } catch ({ name, message }) { console.log(name, message) }`
  expect(runInProject({}, ['--no-warnings', '-e', script]).output.split('\n')).toEqual([
    'true true',
    '@compute@workgroup_size(7)fn run(){}',
    expect.stringMatching(/^TypeError .* only the wgsl target/),
    '',
  ])
})

test('a stack trace names the functions of the compiler, beside a short line of its code', () => {
  const { output } = runInProject({}, ['-e', `require('polyshade/compiler').compile('', { target: 'metal' })`])
  expect(output).toContain('at checkCompileOptions')
  expect(output.length).toBeLessThan(3000)
})

test.each([
  [
    'an app that imports only WGSL never loads the other targets',
    'metal_stdlib',
    /^built\nCannot find module .*compiler-/,
  ],
  ['no app loads the language server', 'textDocument/hover', /^built\nbuilt\n/],
  ['no app loads the formatter', 'the length of the formatted source', /^built\nbuilt\n/],
])('%s', (_, text, expected) => {
  const without = (home) => {
    for (const name of ['package.json', 'dist']) cpSync(join(PACKAGE, name), join(home, name), { recursive: true })
    symlinkSync(join(PACKAGE, 'node_modules'), join(home, 'node_modules'), 'junction')
    const files = readdirSync(join(home, 'dist')).flatMap((name) =>
      name.endsWith('.js') ? join(home, 'dist', name) : [],
    )
    // The bundles' lines break even inside strings.
    rmSync(files.find((file) => readFileSync(file, 'utf8').replaceAll('\\\n', '').includes(text)))
  }
  const script = `
    import { build } from './node_modules/polyshade/node_modules/esbuild/lib/main.js'
    import polyshade from 'polyshade/esbuild'
    for (const name of ${JSON.stringify(ADAPTERS)}) await import('polyshade/' + name)
    for (const path of ['./a.wgsl', './a.wgsl?msl']) {
      const stdin = { contents: 'export * from ' + JSON.stringify(path), resolveDir: '.' }
      const plugins = [polyshade({ minify: true, sourceMap: true })]
      await build({ stdin, bundle: true, write: false, logLevel: 'silent', plugins }).then(
        () => console.log('built'),
        ({ errors }) => console.log(errors[0].text),
      )
    }`
  const { output } = runInProject({ 'a.wgsl': shaderOf(11), 'build.mjs': script }, ['build.mjs'], without)
  expect(output).toMatch(expected)
})
