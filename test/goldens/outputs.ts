// The golden outputs: what each shader of this folder gives for each target.

import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { analyze, compile, reflect, ShaderError } from '../../packages/compiler/src/index.js'

export const FOLDER = fileURLToPath(new URL('.', import.meta.url))

/** By the folder that holds their outputs. */
export const VARIANTS = {
  'wgsl-minified': { target: 'wgsl', minify: true },
  'wgsl-safe': { target: 'wgsl', minify: 'safe' },
  msl: { target: 'msl' },
  hlsl: { target: 'hlsl' },
  'glsl-300es': { target: 'glsl', glsl: { version: '300 es' } },
  'glsl-310es': { target: 'glsl', glsl: { version: '310 es' } },
  'glsl-450': { target: 'glsl', glsl: { version: '450' } },
  spirv: { target: 'spirv' },
}

const EXTENSIONS = { wgsl: 'wgsl', msl: 'metal', hlsl: 'hlsl', spirv: 'spvasm' }
const GLSL_EXTENSIONS = { vertex: 'vert', fragment: 'frag', compute: 'comp' }

const SHADERS = readdirSync(join(FOLDER, 'shaders'))
  .filter((file) => file.endsWith('.wgsl'))
  .map((file) => ({
    name: basename(file, '.wgsl'),
    shader: analyze(readFileSync(join(FOLDER, 'shaders', file), 'utf8')),
  }))

/** GLSL takes a file for each entry point. */
const filesOf = (shader, target) =>
  target === 'glsl'
    ? reflect(shader).entryPoints.map(({ name, stage }) => ({ entryPoint: name, extension: GLSL_EXTENSIONS[stage] }))
    : [{ extension: EXTENSIONS[target] }]

/** Gives [{ path, code, entryPoints }]. What the target refuses has no file. */
export function outputsOf(variant) {
  const options = VARIANTS[variant]
  return SHADERS.flatMap(({ name, shader }) =>
    filesOf(shader, options.target).flatMap(({ entryPoint, extension }) => {
      try {
        return { path: `${variant}/${name}.${extension}`, ...compile(shader, { ...options, entryPoint }) }
      } catch (thrown) {
        if (thrown instanceof ShaderError && thrown.diagnostics[0].code === 'unsupported-on-target') return []
        throw thrown
      }
    }),
  )
}
