// luma.gl's Model, on both of its devices.
import { compileStage, type GlslHost } from './shared/glsl.js'
import type { Preset } from './shared/preset.js'
import { requireProgram } from './shared/program.js'
import { compileWgsl } from './shared/wgsl.js'

const LUMA: GlslHost = {
  label: 'luma.gl',
  // Nothing is turned over, and no uniform holds the target's height, so a fragment shader counts rows as GL does.
  options: { vertex: { orientation: 'upright' }, fragment: { orientation: 'flipped' } },
  macros: /^(?:SHADER_TYPE_(?:VERTEX|FRAGMENT)|(?:APPLE|NVIDIA|INTEL|AMD|DEFAULT)_GPU|LUMA_FP\w+)$/g,
  takesExtensions: false,
}

export const luma: Preset<'luma'> = ({ glsl, wgsl }) => {
  const program = Object.values(requireProgram(LUMA.label, glsl))
  const [vs, fs] = program.map((func) => compileStage(LUMA, glsl, func, program))
  const { vertex, fragment } = requireProgram(LUMA.label, wgsl)
  const source = compileWgsl(wgsl, [vertex, fragment])
  return {
    shader: {
      source: source.code,
      vs: vs.code,
      fs: fs.code,
      vertexEntryPoint: vertex.callee.name,
      fragmentEntryPoint: fragment.callee.name,
    },
    texts: [source, vs, fs],
    entryPoints: [...vs.entryPoints, ...fs.entryPoints],
  }
}
