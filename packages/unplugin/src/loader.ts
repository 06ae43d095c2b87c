import { readFile } from 'node:fs/promises'
import { type Diagnostic, ShaderError } from '@polyshade/compiler'
import { createFileFilter, type FileFilter, isInDependency } from './file-filter.js'
import { generateModule, type ModuleCode } from './module-code.js'
import type { Options } from './options.js'
import { BUNDLER_QUERY, parseQuery, QueryError, SHADER_ID, splitId } from './query.js'
import { ShaderCache } from './shader-cache.js'
import { compileVariant, outputsOf } from './variant.js'

/** What the loader needs to know of a bundler's configuration. */
export interface BuildSettings {
  root: string
  sourceMap: boolean
}

export type LoadResult =
  | { kind: 'module'; text: string; module: ModuleCode; warnings: readonly Diagnostic[] }
  | { kind: 'wrong-shader'; text: string; diagnostics: readonly Diagnostic[] }
  | { kind: 'wrong-import'; message: string }

/** Turns the id of a shader into a JavaScript module, in the same way for every bundler. */
export class ShaderLoader {
  private readonly cache: ShaderCache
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
  async load(id: string, settings: BuildSettings): Promise<LoadResult | undefined> {
    const { path, search } = splitId(id)
    let text: string
    try {
      text = await readFile(path, 'utf8')
    } catch (thrown) {
      const { code, message } = thrown as NodeJS.ErrnoException
      return code === 'ENOENT' ? undefined : { kind: 'wrong-import', message: `cannot read ${path}: ${message}` }
    }
    try {
      return this.translate(path, search, text, settings)
    } catch (thrown) {
      if (thrown instanceof ShaderError) return { kind: 'wrong-shader', text, diagnostics: thrown.diagnostics }
      if (thrown instanceof QueryError) return { kind: 'wrong-import', message: `${id}: ${thrown.message}` }
      throw thrown
    }
  }

  private translate(path: string, search: string, text: string, { root, sourceMap }: BuildSettings): LoadResult {
    const query = parseQuery(search)
    const shader = this.cache.analyze(path, text)
    const variant = compileVariant(shader, query, this.options, this.options.sourceMap ?? sourceMap)
    // The stages of a GLSL program share the warnings of their one check.
    const warnings = new Set([...shader.warnings, ...outputsOf(variant).flatMap((output) => output.warnings)])
    return {
      kind: 'module',
      text,
      module: generateModule(variant),
      warnings: isInDependency(path, root) ? [] : [...warnings],
    }
  }
}
