// A stranger's app. `names` says what its packages are called.
export const ROOT_NAMES = { plugin: 'polyshade', compiler: 'polyshade/compiler', runtime: 'polyshade/runtime' }
export const WORKSPACE_NAMES = {
  plugin: 'unplugin-polyshade',
  compiler: '@polyshade/compiler',
  runtime: '@polyshade/runtime',
}

const tsconfigOf = (compilerOptions, include) =>
  JSON.stringify({ compilerOptions: { strict: true, noEmit: true, module: 'preserve', ...compilerOptions }, include })

export const appOf = ({ plugin, compiler, runtime }) => ({
  'src/tint.wgsl': 'fn tint() -> vec4f { return vec4f(0.375); }\n',
  'src/sky.wgsl': `#include "./tint.wgsl"
struct Scene { time: f32, sun: vec3f }
@group(0) @binding(0) var<uniform> scene: Scene;
@fragment fn paint() -> @location(0) vec4f { return tint() * scene.time; }
`,
  'src/main.js': `
    import wgsl, { Scene } from './sky.wgsl'
    import msl from './sky.wgsl?msl'
    import hlsl from './sky.wgsl?hlsl'
    import { fragment as glsl } from './sky.wgsl?glsl'
    import spirv from './sky.wgsl?spirv'
    import { createProgram } from '${runtime}'
    console.log(JSON.stringify({ wgsl, msl, hlsl, glsl, magic: spirv[0], size: Scene.size, link: typeof createProgram }))`,
  'wrong.wgsl': 'const a = 1;\nconst b = aa;\n',

  'vitest.config.mjs': `
    import polyshade from '${plugin}/vite'
    export default { plugins: [polyshade()] }`,
  'sky.test.js': `
    import { expect, test } from 'vitest'
    import instantiate, { Scene, tint } from './src/sky.wgsl?js'
    test('a function', () => expect(tint()).toEqual([0.375, 0.375, 0.375, 0.375]))
    test('a picture', () => {
      const sky = instantiate({ bindings: { scene: Scene.pack({ time: 2, sun: [0, 1, 0] }) } })
      expect(sky.draw('paint', { width: 1, height: 1 })[0]).toBe(0.75)
    })`,

  'vite.config.mjs': `
    import polyshade from '${plugin}/vite'
    const lib = { entry: 'src/main.js', formats: ['cjs'], fileName: () => 'main.js' }
    export default { plugins: [polyshade()], build: { lib, outDir: 'vite' } }`,
  'webpack.config.js': `
    const polyshade = require('${plugin}/webpack')
    const output = { path: __dirname + '/webpack' }
    module.exports = { mode: 'production', entry: './src/main.js', output, plugins: [polyshade()] }`,
  'esbuild.mjs': `
    import { build } from 'esbuild'
    import polyshade from '${plugin}/esbuild'
    await build({ entryPoints: ['src/main.js'], outdir: 'esbuild', bundle: true, plugins: [polyshade()] })`,

  // The manifest needs the libraries that the compiler loads on demand.
  'compile.mjs': `
    import { compile, link } from '${compiler}'
    import { analyze } from '${compiler}/wgsl'
    const files = {
      '/wesl.toml': '[package]\\nroot = "."',
      '/main.wesl': 'import package::size::SIZE; @compute @workgroup_size(SIZE) fn run() {}',
      '/size.wesl': 'const SIZE = 24;',
    }
    const host = { resolve: (path) => path.slice(1), read: (name) => files[name] }
    console.log(compile(analyze(await link('/main.wesl', host)), { target: 'hlsl' }).code)`,

  'typed.mts': `
    import { compile } from '${compiler}'
    import { validate } from '${compiler}/wgsl'
    import { createProgram } from '${runtime}'
    import text, { Scene } from './src/sky.wgsl'
    import program from './src/sky.wgsl?glsl'
    export const words: Uint32Array = compile(text, { target: 'spirv' }).code
    export const line: number = validate(text)[0].line
    export const draw = (gl: WebGL2RenderingContext) => createProgram(gl, program)
    Scene.pack({ time: 1, sun: [0, 1, 0] })
    // @ts-expect-error
    Scene.pack({ time: 1, moon: [0, 1, 0] })
    // @ts-expect-error
    compile(text, { target: 'metal' })`,
  'tsconfig.json': tsconfigOf(
    { types: [`${plugin}/client`], allowArbitraryExtensions: true, rootDirs: ['.', '.gen'] },
    ['typed.mts', '.gen/src'],
  ),
  'configs.mts': ['vite', 'webpack', 'esbuild']
    .map(
      (name) => `
        import ${name} from '${plugin}/${name}'
        ${name}({ target: 'glsl' })
        // @ts-expect-error
        ${name}({ target: 'metal' })`,
    )
    .join(''),
  'tsconfig.configs.json': tsconfigOf({ module: 'nodenext', types: [], skipLibCheck: true }, ['configs.mts']),
})
