// Pixi's filters and meshes, on both of its renderers.
import type { EntryFunc } from '../../ir/module.js'
import { reporting } from '../../shader.js'
import { compileStage, type GlslHost, type Text } from '../shared/glsl.js'
import type { Preset, Source } from '../shared/preset.js'
import { findStage, requireProgram, requireStage } from '../shared/program.js'
import { compileWgsl } from '../shared/wgsl.js'
import { checkGlsl, checkOwnUniforms, checkWgsl, LABEL } from './checks.js'
import { filterVertexFor } from './filter-vertex.js'
import { roleOf } from './own-uniforms.js'
import { orientRows } from './rows.js'

/** One entry point, and those of its file that Pixi links. */
interface Stage {
  readonly source: Source
  readonly func: EntryFunc
  readonly program: readonly EntryFunc[]
}

function stagesOf(source: Source): [vertex: Stage, fragment: Stage] {
  if (findStage(LABEL, source, 'vertex')) {
    const { vertex, fragment } = requireProgram(LABEL, source)
    const program = [vertex, fragment]
    return [
      { source, func: vertex, program },
      { source, func: fragment, program },
    ]
  }
  const fragment = requireStage(LABEL, source, 'fragment')
  const added = filterVertexFor(source, fragment)
  return [
    { ...added, program: [added.func] },
    { source, func: fragment, program: [fragment] },
  ]
}

function toGlsl({ source, func, program }: Stage): Text {
  const role = roleOf(source.analysis.checked.module, program)
  const host: GlslHost = {
    label: LABEL,
    // Pixi's own uniforms turn the picture for each target, so the vertex stage does not.
    options: { vertex: { looseUniforms: true, orientation: 'upright' }, fragment: { looseUniforms: true } },
    macros: /^SHADER_NAME$/g,
    takesExtensions: false,
    check: (job) => checkGlsl(job, program, role),
    pass(module, job) {
      checkOwnUniforms(job, program, role)
      return orientRows(module, job, program, role)
    },
  }
  return compileStage(host, source, func, program)
}

function toWgsl({ source, program }: Stage): Text {
  reporting(source.analysis.file, () => checkWgsl(source.analysis.checked.module, program))
  return compileWgsl(source, program)
}

export const pixi: Preset<'pixi'> = ({ glsl, wgsl }) => {
  const gl = stagesOf(glsl).map(toGlsl)
  const [vertex, fragment] = stagesOf(wgsl)
  const fragmentText = toWgsl(fragment)
  const vertexText = vertex.source === fragment.source ? fragmentText : toWgsl(vertex)
  return {
    shader: {
      gl: { vertex: gl[0].code, fragment: gl[1].code },
      gpu: {
        vertex: { source: vertexText.code, entryPoint: vertex.func.callee.name },
        fragment: { source: fragmentText.code, entryPoint: fragment.func.callee.name },
      },
    },
    texts: [...gl, ...new Set([vertexText, fragmentText])],
    entryPoints: gl.flatMap(({ entryPoints }) => entryPoints),
  }
}
