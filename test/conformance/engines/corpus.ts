// The corpus, under the options and presets for engines.
import { analyze, compile, compileForEngine, reflect, ShaderError } from '../../built.js'
import { glslang } from '../judges/glslang.js'
import { dawn } from '../judges/minified.js'
import { judgeEach, thrownOutcome } from '../outcome.js'

const drawingEntryPoints = (shader) => reflect(shader).entryPoints.filter(({ stage }) => stage !== 'compute')

/** All that `?tsl` would paste into one stage, if it called every function. */
function pasted({ functions, ...pieces }, language) {
  return [...pieces[language], ...functions.map((each) => each[language])].map(({ code }) => code).join('\n')
}

/** Each translation of a shader that the engines' imports and the general options allow. */
function translationsOf({ source, overrides }, minify) {
  const shader = analyze(source)
  const forEngine = (engine, entryPoint) => compileForEngine(shader, { engine, entryPoint, overrides, minify }).shader
  const tsl = () => {
    const library = forEngine('tsl')
    const header = '#version 300 es\nprecision highp float;\nprecision highp int;\n'
    const directives = source.match(/^(?:enable|diagnostic)\b.*;/gm)?.join('') ?? ''
    if (library.functions.length === 0) return []
    // Compute shaders' barriers, which WebGL lacks, stay in pieces that no material calls.
    const code = `${header}${pasted(library, 'glsl')}\nvoid main() {}`
    return [
      { source: directives + pasted(library, 'wgsl') },
      code.includes('barrier()') ? [] : { code, stage: 'fragment' },
    ].flat()
  }
  const stages = drawingEntryPoints(shader).flatMap(({ name, stage }) => [
    ...[false, true].map((looseUniforms) => () => {
      const glsl = { sourceNames: true, looseUniforms }
      return [{ code: compile(shader, { target: 'glsl', entryPoint: name, overrides, minify, glsl }).code, stage }]
    }),
    () => {
      const { gl, gpu } = forEngine('pixi', name)
      return [{ code: gl.fragment, stage: 'fragment' }, { source: gpu.fragment.source }]
    },
  ])
  return [tsl, ...stages].flatMap((translate) => {
    try {
      return translate()
    } catch (thrown) {
      if (thrown instanceof ShaderError && thrown.diagnostics[0].code === 'unsupported-on-target') return []
      throw thrown
    }
  })
}

/** glslang and Dawn must take whatever is not refused. */
export const translateCorpus = (rows) =>
  judgeEach(
    rows,
    async (row) => {
      const texts = [false, true].flatMap((minify) => translationsOf(row, minify))
      // glslang lacks WebGL's extension for clip distances.
      const inGlsl = await glslang(texts.filter(({ code }) => code && !code.includes('GL_ANGLE_')))
      const inWgsl = await dawn(texts.flatMap(({ source }) => (source ? [{ code: source }] : [])))
      return [...inGlsl, ...inWgsl].find(Boolean)
    },
    thrownOutcome,
  )
