import { readFileSync } from 'node:fs'
import { type Diagnostic, type Shader, ShaderError } from '@polyshade/compiler'
import { createFileFilter, type FileFilter, isInDependency } from './file-filter.js'
import { type BuildSettings, type Compiled, generateModule } from './module/generate.js'
import type { ModuleCode } from './module/module-code.js'
import type { Options } from './options.js'
import { BUNDLER_QUERY, parseQuery, QueryError, SHADER_ID, splitId } from './query.js'
import { ShaderCache } from './shader-cache.js'
import { Translator } from './translator.js'
import { outputsOf } from './variant.js'

export type Failure =
  | { kind: 'wrong-shader'; text: string; diagnostics: readonly Diagnostic[] }
  | { kind: 'wrong-import'; text?: string; message: string }

export type LoadResult = { kind: 'module'; text: string; module: ModuleCode; warnings: readonly Diagnostic[] } | Failure

/** Turns the id of a shader into a JavaScript module, in the same way for every bundler. */
export class ShaderLoader {
  private readonly cache: ShaderCache
  private readonly translators = new WeakMap<Shader, Translator>()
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
      const translator = this.translators.get(shader) ?? new Translator(shader, this.options)
      this.translators.set(shader, translator)
      return {
        shader,
        text,
        query,
        reflection: translator.reflect(query),
        variants: translator.translate(query, settings),
      }
    } catch (thrown) {
      if (thrown instanceof ShaderError) return { kind: 'wrong-shader', text, diagnostics: thrown.diagnostics }
      if (thrown instanceof QueryError) return { kind: 'wrong-import', text, message: `${id}: ${thrown.message}` }
      throw thrown
    }
  }
}
