import { readFileSync } from 'node:fs'
import { type Diagnostic, reflect, type Shader, ShaderError, type Target } from '@polyshade/compiler'
import { createFileFilter, type FileFilter, isInDependency } from './file-filter.js'
import { type BuildSettings, type Compiled, generateModule } from './module/generate.js'
import type { ModuleCode } from './module/module-code.js'
import { type Options, variantsOf } from './options.js'
import { BUNDLER_QUERY, formatQuery, parseQuery, type Query, QueryError, SHADER_ID, splitId } from './query.js'
import { ShaderCache } from './shader-cache.js'
import { compileVariant, outputsOf, type Variant, WEBGL2 } from './variant.js'

export type Failure =
  { kind: 'wrong-shader'; text: string; diagnostics: readonly Diagnostic[] } | { kind: 'wrong-import'; message: string }

export type LoadResult = { kind: 'module'; text: string; module: ModuleCode; warnings: readonly Diagnostic[] } | Failure

/** Turns the id of a shader into a JavaScript module, in the same way for every bundler. */
export class ShaderLoader {
  private readonly cache: ShaderCache
  /** By query. A set of variants, the modules that it imports and the trial of an edit all ask for the same ones. */
  private readonly variants = new WeakMap<Shader, Map<string, Variant>>()
  private readonly filter: FileFilter

  constructor(readonly options: Options) {
    this.cache = new ShaderCache(options.warnings)
    this.filter = createFileFilter(options)
  }

  handles(id: string, root: string): boolean {
    const { path, search } = splitId(id)
    return SHADER_ID.test(id) && !BUNDLER_QUERY.test(search) && this.filter(path, root)
  }

  /** Whether this importer's plain imports need `?wgsl` added: a dependency cannot know the app's `target`. */
  pinsToWgsl(importer: string, root: string): boolean {
    return (this.options.target ?? 'wgsl') !== 'wgsl' && isInDependency(splitId(importer).path, root)
  }

  /** Gives nothing for a file that is not on disk, which another plugin may provide. */
  load(id: string, settings: BuildSettings): LoadResult | undefined {
    const compiled = this.compile(id, settings)
    if (!compiled || 'kind' in compiled) return compiled
    const { shader, text, variants } = compiled
    const outputs = variants.flatMap(({ variant }) => outputsOf(variant))
    const warnings = new Set([...shader.warnings, ...outputs.flatMap((output) => output.warnings)])
    return {
      kind: 'module',
      text,
      module: generateModule(compiled, this.options, settings),
      warnings: isInDependency(shader.filename, settings.root) ? [] : [...warnings],
    }
  }

  /** Why `load` would fail, if it would. */
  failureOf(id: string, settings: BuildSettings): Failure | undefined {
    const compiled = this.compile(id, settings)
    return compiled && 'kind' in compiled ? compiled : undefined
  }

  private compile(id: string, settings: BuildSettings): Compiled | Failure | undefined {
    const { path, search } = splitId(id)
    let text: string
    try {
      text = readFileSync(path, 'utf8')
    } catch (thrown) {
      const { code, message } = thrown as NodeJS.ErrnoException
      return code === 'ENOENT' ? undefined : { kind: 'wrong-import', message: `cannot read ${path}: ${message}` }
    }
    try {
      const query = parseQuery(search)
      const shader = this.cache.analyze(path, text)
      return { shader, text, query, variants: this.compileAll(shader, query, settings) }
    } catch (thrown) {
      if (thrown instanceof ShaderError) return { kind: 'wrong-shader', text, diagnostics: thrown.diagnostics }
      if (thrown instanceof QueryError) return { kind: 'wrong-import', message: `${id}: ${thrown.message}` }
      throw thrown
    }
  }

  private compileAll(shader: Shader, query: Query, settings: BuildSettings): Compiled['variants'] {
    const { form = this.options.target ?? 'wgsl' } = query
    if (form !== 'variants' && form !== 'lazy-variants') return [this.compileOne(shader, form, query, settings)]
    // Where `?glsl` is WebGL2's already, the set shares its module.
    const { version = hasComputeStage(shader, query) ? undefined : WEBGL2 } = this.options.glsl ?? {}
    const choices = { ...query, webgl2: version !== WEBGL2 }
    return variantsOf(this.options).map((target) => this.compileOne(shader, target, choices, settings))
  }

  private compileOne(shader: Shader, target: Target, query: Query, settings: BuildSettings): Compiled['variants'][0] {
    const sourceMap = (this.options.sourceMap ?? settings.sourceMap) || (target === 'glsl' && settings.development)
    const key = `${formatQuery(target, { ...query, chunk: false })} ${sourceMap}`
    const known = this.variants.get(shader) ?? new Map<string, Variant>()
    const variant = known.get(key) ?? compileVariant(shader, target, query, this.options, sourceMap)
    this.variants.set(shader, known.set(key, variant))
    return { target, query, variant }
  }
}

function hasComputeStage(shader: Shader, { entryPoint }: Query): boolean {
  return reflect(shader, { entryPoint }).entryPoints.some(({ stage }) => stage === 'compute')
}
