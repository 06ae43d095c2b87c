// Builds a tiny app with Vite and the plugin. Prints what each import of its shader gave, and then one error.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import picocolors from 'picocolors'
import { formatDiagnostic, validate } from 'polyshade/compiler'
import polyshade from 'polyshade/vite'
import { build } from 'vite'

const SHADER = `@group(0) @binding(0) var<uniform> colour: vec3f;

@fragment
fn shade(@location(0) normal: vec3f) -> @location(0) vec4f {
  let facing = saturate(normal.y);
  return vec4f(colour * facing, 1);
}
`

const APP = `
export { default as wgsl } from './lamp.wgsl'
export { default as msl } from './lamp.wgsl?msl'
export { default as hlsl } from './lamp.wgsl?hlsl'
export { fragment as glsl } from './lamp.wgsl?glsl'
export { default as spirv } from './lamp.wgsl?spirv'
import instantiate, { colour } from './lamp.wgsl?js'

const lamp = instantiate({ bindings: { colour: colour.pack([1, 0.5, 0]) } })
export const pixel = lamp.functions.shade([0, 0.5, 0])
`

interface App extends Record<'wgsl' | 'msl' | 'hlsl' | 'glsl', string> {
  spirv: Uint32Array
  pixel: number[]
}

async function buildApp(root: string): Promise<void> {
  writeFileSync(join(root, 'lamp.wgsl'), SHADER)
  writeFileSync(join(root, 'app.js'), APP)
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [polyshade({ minify: false })],
    build: { lib: { entry: 'app.js', formats: ['es'], fileName: () => 'app.mjs' } },
  })
}

function show(title: string, text: string): void {
  console.log(`${picocolors.bold(`==== ${title} ====`)}\n\n${text.trimEnd()}\n`)
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

const root = realpathSync(mkdtempSync(join(tmpdir(), 'polyshade-demo-')))
try {
  await buildApp(root)
  const { wgsl, msl, hlsl, glsl, spirv, pixel }: App = await import(pathToFileURL(join(root, 'dist/app.mjs')).href)
  const header = [...spirv.subarray(0, 5)].map((word) => `0x${word.toString(16).padStart(8, '0')}`)

  show("WGSL, for WebGPU: import './lamp.wgsl'", wgsl)
  show("GLSL, for WebGL2: import './lamp.wgsl?glsl'", glsl)
  show("MSL, for Metal: import './lamp.wgsl?msl'", msl)
  show("HLSL, for Direct3D: import './lamp.wgsl?hlsl'", hlsl)
  show("SPIR-V, for Vulkan: import './lamp.wgsl?spirv'", `${spirv.length} words, starting with ${header.join(' ')}`)
  show(
    "JavaScript, for tests: import './lamp.wgsl?js'",
    `With colour = [1, 0.5, 0], shade([0, 0.5, 0]) returns [${pixel.join(', ')}]`,
  )
  const [mistake] = validate(SHADER.replace('colour * facing', 'color * facing'), { filename: 'lamp.wgsl' })
  show('With a name misspelt on purpose, you get this', formatDiagnostic(mistake))
} finally {
  rmSync(root, { recursive: true })
}
