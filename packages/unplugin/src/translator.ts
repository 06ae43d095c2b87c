import { formatQuery, type Query, selectionOf } from '@polyshade/common'
import { type Reflection, reflect, type Shader, type Target } from '@polyshade/compiler'
import type { BuildSettings, Translation } from './module/generate.js'
import { minifyOf, type Options, variantsOf } from './options.js'
import { compileVariant, type Variant, WEBGL2 } from './variant.js'

/** Answers the queries on one shader, each once: a set, the modules that it imports and the trial of an edit overlap. */
export class Translator {
  private readonly reflections = new Map<string, Reflection>()
  private readonly variants = new Map<string, Variant>()

  constructor(
    private readonly shader: Shader,
    private readonly options: Options,
  ) {}

  reflect(query: Query): Reflection {
    const { shader, options } = this
    return remembered(this.reflections, keyOf('wgsl', query), () =>
      reflect(shader, selectionOf(shader, query, options.overrides)),
    )
  }

  /** The query's one target, or those of its set. */
  translate(query: Query, settings: BuildSettings): Translation[] {
    const { form = this.options.target ?? 'wgsl' } = query
    if (form !== 'variants' && form !== 'lazy-variants') return [this.translateTo(form, query, settings)]
    // Where `?glsl` is WebGL2's already, the set shares its module.
    const hasCompute = this.reflect(query).entryPoints.some(({ stage }) => stage === 'compute')
    const { version = hasCompute ? undefined : WEBGL2 } = this.options.glsl ?? {}
    const choices = { ...query, webgl2: version !== WEBGL2 }
    return variantsOf(this.options).map((target) => this.translateTo(target, choices, settings))
  }

  private translateTo(target: Target, query: Query, settings: BuildSettings): Translation {
    const { shader, options } = this
    // In development, GLSL takes the origins of its lines from the map.
    const sourceMap = (options.sourceMap ?? settings.sourceMap) || (target === 'glsl' && settings.development)
    const minify = minifyOf(options, settings.development)
    const variant = remembered(this.variants, `${keyOf(target, query)} ${sourceMap} ${minify}`, () =>
      compileVariant(shader, target, query, { ...options, minify }, sourceMap),
    )
    return { target, query, variant }
  }
}

const keyOf = (target: Target, query: Query): string => formatQuery(target, { ...query, chunk: false })

function remembered<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  const value = known.get(key) ?? make()
  known.set(key, value)
  return value
}
