import { type AnyTarget, compareVariants, ShaderError } from '@polyshade/compiler/wgsl'
import { type Query, queryOfVariant } from '@polyshade/options'
import type { BuildSettings, Compiled, Translation } from './module/generate.js'
import { type Options, variantsOf } from './options.js'
import type { Translator } from './translator.js'
import type { Translators } from './translators.js'
import { compilerFor, isLeftOut, thrownInSet } from './variant.js'

/** Compiles the query's one target, or those of its set. */
export async function compileImport(
  translators: Translators,
  query: Query,
  options: Options,
  settings: BuildSettings,
): Promise<Compiled> {
  const { form = options.target ?? 'wgsl' } = query
  if (form === 'variants' || form === 'lazy-variants') return compileSet(translators, query, options, settings)
  const translator = await translators.for(form)
  const { shader, source } = translator
  const reflection = translator.reflect(query)
  const variants = [translator.translateTo(await compilerFor(form), form, query, settings)]
  return { shader, text: source.text, query, reflection, variants }
}

/** Each variant follows its own target. The reflection, and so the packers, are those of the first. */
async function compileSet(
  translators: Translators,
  query: Query,
  options: Options,
  settings: BuildSettings,
): Promise<Compiled> {
  const members: [AnyTarget, Translator][] = []
  for (const target of variantsOf(options)) members.push([target, await translators.for(target)])
  const shaders = [...new Set(members.map(([, { shader }]) => shader))]
  if (shaders.length > 1) {
    const conflicts = compareVariants(Object.fromEntries(members.map(([target, { shader }]) => [target, shader])))
    if (conflicts.length > 0) throw new ShaderError(conflicts)
  }

  const compile = await compilerFor(query.form)
  const variants = members.flatMap(([target, translator]): Translation | [] => {
    const own = queryOfVariant(query, translator.shader, shaders)
    try {
      // A set is for browsers, whatever the `glsl` option says.
      return { ...translator.translateTo(compile, target === 'glsl' ? 'webgl2' : target, own, settings), target }
    } catch (thrown) {
      if (isLeftOut(target, thrown, variantsOf(options))) return []
      throw thrownInSet(target, thrown)
    }
  })
  const [[, first]] = members
  const reflection = first.reflect(queryOfVariant(query, first.shader, shaders))
  return {
    shader: first.shader,
    text: translators.sources.map(({ text }) => text).join(''),
    query,
    reflection,
    variants,
  }
}
