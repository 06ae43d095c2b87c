import type { Engine, EngineOutput } from '@polyshade/compiler'
import { compareVariants, type Reflection, ShaderError } from '@polyshade/compiler/wgsl'
import { keptIn, languagesOfEngine, type Query, queryOfVariant, selectionOfAll, withQuery } from '@polyshade/options'
import type { BuildSettings } from './module/generate.js'
import { minifyOf, type Options, passedOn } from './options.js'
import type { Translator } from './translator.js'
import type { Translators } from './translators.js'

export interface CompiledForEngine {
  output: EngineOutput
  text: string
  reflection: Reflection
}

export async function compileEngineImport(
  translators: Translators,
  engine: Engine,
  query: Query,
  options: Options,
  settings: BuildSettings,
): Promise<CompiledForEngine> {
  const linked: Translator[] = []
  for (const language of languagesOfEngine(engine)) linked.push(await translators.for(language))
  const [first, last = first] = linked
  const inputs = { wgsl: first.shader, glsl: last.shader }
  const shaders = [...new Set([first.shader, last.shader])]
  // The app gives both back ends the same data.
  const conflicts = shaders.length > 1 && engine !== 'tsl' ? compareVariants(inputs) : []
  if (conflicts.length > 0) throw new ShaderError(conflicts)

  const { compileForEngine } = await import('@polyshade/compiler/internal')
  const output = compileForEngine(inputs, {
    ...withQuery({ ...passedOn(options), keepOverrides: keptIn(last.shader, options.keepOverrides) }, query),
    ...selectionOfAll(shaders, query, options.overrides),
    engine,
    minify: minifyOf(options, settings.development),
    sourceMap: options.sourceMap ?? settings.sourceMap,
  })
  const reflection = first.reflect(queryOfVariant(query, first.shader, shaders))
  return { output, reflection, text: translators.sources.map(({ text }) => text).join('') }
}
