// three's RawShaderMaterial, on WebGLRenderer.
import type { GlslOptions } from '../targets/glsl/interface.js'
import { compileStage, type GlslHost } from './shared/glsl.js'
import type { Preset } from './shared/preset.js'
import { requireProgram } from './shared/program.js'

/** three writes `#version` itself, and its cameras give GL's clip space. */
const OPTIONS: GlslOptions = { looseUniforms: true, header: 'no-version', clipSpace: 'host' }

const THREE: GlslHost = {
  label: "three's WebGLRenderer",
  options: { vertex: OPTIONS, fragment: OPTIONS },
  // It replaces the counts even inside a longer word.
  macros:
    /^SHADER_(?:TYPE|NAME)$|NUM_(?:(?:SUN|DIR|SPOT|POINT|HEMI|RECT_AREA)_LIGHT|LIGHT_PROBE_GRIDS)|(?:NUM|UNION)_CLIPPING_PLANES/g,
  takesExtensions: true,
}

export const three: Preset<'three'> = ({ glsl }) => {
  const program = Object.values(requireProgram(THREE.label, glsl))
  const texts = program.map((func) => compileStage(THREE, glsl, func, program))
  const [vertex, fragment] = texts
  return {
    shader: { vertexShader: vertex.code, fragmentShader: fragment.code, glslVersion: '300 es' },
    texts,
    entryPoints: texts.flatMap(({ entryPoints }) => entryPoints),
  }
}
