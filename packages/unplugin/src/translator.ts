import { relative, sep } from 'node:path'
import type { CheckTarget, checkTarget } from '@polyshade/compiler'
import {
  type AnyTarget,
  analyze,
  type Diagnostic,
  type LinkedSource,
  type Reflection,
  reflect,
  type Shader,
} from '@polyshade/compiler/wgsl'
import { withSlashes } from '@polyshade/files'
import { formatQuery, type Query, selectionOf } from '@polyshade/options'
import type { BuildSettings, Translation } from './module/generate.js'
import { minifyOf, type Options } from './options.js'
import { type Compile, compileOptionsOf, compileVariant, hasStages, isPlainGlsl, type Variant } from './variant.js'

/** An importer that is edited may ask for ever new overrides. */
const MOST_ANSWERS = 64

/** Answers the queries on one shader, each once: a set, the modules that it imports and the trial of an edit overlap. */
export class Translator {
  private readonly reflections = new Map<string, Reflection>()
  private readonly variants = new Map<string, Variant>()
  private readonly verdicts = new Map<string, Diagnostic[]>()
  readonly shader: Shader

  /** Throws a `ShaderError` if the shader is wrong. */
  constructor(
    readonly source: LinkedSource,
    private readonly options: Options,
    { root }: BuildSettings,
  ) {
    // A bundle must be the same on every machine.
    const labels = source.files.map((file) => withSlashes(pathFrom(root, file)))
    this.shader = analyze({ labels, ...source }, { warnings: options.warnings })
  }

  reflect(query: Query): Reflection {
    const { shader, options } = this
    return remembered(this.reflections, keyOf('wgsl', query), () =>
      reflect(shader, selectionOf(shader, query, options.overrides)),
    )
  }

  refusals(check: typeof checkTarget, target: CheckTarget, query: Query): Diagnostic[] {
    const { shader, options } = this
    return remembered(this.verdicts, `${keyOf('wgsl', query)} ${[...query.settings]} ${target}`, () =>
      check(shader, compileOptionsOf(shader, query, options, { target })),
    )
  }

  translateTo(compile: Compile, target: AnyTarget, query: Query, settings: BuildSettings): Translation {
    const { shader, options } = this
    // In development, a program of stages takes the origins of its lines from the map.
    const sourceMap = (options.sourceMap ?? settings.sourceMap) || (settings.development && hasStages(target))
    const minify = minifyOf(options, settings.development)
    const twin = target === 'webgl2' && isPlainGlsl(this.reflect(query), options) ? 'glsl' : target
    const variant = remembered(this.variants, `${keyOf(twin, query)} ${sourceMap} ${minify}`, () =>
      compileVariant(compile, shader, query, options, { target, minify, sourceMap }),
    )
    // An edit may bring storage, and a module that `?glsl` then refuses would stop every update.
    return { target, form: settings.hot ? target : twin, query, variant }
  }
}

const keyOf = (target: AnyTarget, query: Query): string =>
  formatQuery(target, query.chunk ? { ...query, chunk: false } : query)

/** `relative` is slow enough to show in a build, and most files lie under the root. */
const pathFrom = (root: string, file: string): string =>
  file.startsWith(root + sep) && !file.includes(`${sep}.`) ? file.slice(root.length + 1) : relative(root, file)

function remembered<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  const value = known.get(key) ?? make()
  known.set(key, value)
  if (known.size > MOST_ANSWERS) known.delete(known.keys().next().value as string)
  return value
}
