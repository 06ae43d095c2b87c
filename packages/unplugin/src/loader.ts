import { createHash } from 'node:crypto'
import { inspect } from 'node:util'
import { type Diagnostic, formatDiagnostic, type LinkedSource, ShaderError } from '@polyshade/compiler/wgsl'
import { linkFile, type Reads } from '@polyshade/files'
import { conditionsOf, needsChecking, parseQuery, type Query, QueryError } from '@polyshade/options'
import { createFileFilter, type FileFilter, isInDependency, matchingAny } from './file-filter.js'
import { BUNDLER_QUERY, SHADER_ID, splitId } from './ids.js'
import { emptyProgram, untestedConditions } from './import-warnings.js'
import { type BuildSettings, generateModule, generatePiece } from './module/generate.js'
import type { ModuleCode } from './module/module-code.js'
import type { Options } from './options.js'
import { ShaderCache } from './shader-cache.js'
import { Translator } from './translator.js'
import { outputsOf } from './variant.js'

/** Whatever the outcome, it names the files that it depends on. */
type Outcome<Kind, Fields> = { kind: Kind; reads: Reads } & Fields

export type Failure =
  Outcome<'wrong-shader', { diagnostics: readonly Diagnostic[] }> | Outcome<'wrong-import', { message: string }>

export type LoadResult = Outcome<'module', { module: ModuleCode; warnings: readonly Diagnostic[] }> | Failure

export type Ready = Outcome<'ready', { generate(): ModuleCode; warnings: readonly Diagnostic[] }>

/** All that went wrong, with places and frames, for where only text can be shown. */
export const formatFailure = (failure: Failure): string =>
  failure.kind === 'wrong-import' ? failure.message : failure.diagnostics.map(formatDiagnostic).join('\n\n')

/** Turns the id of a shader into a JavaScript module, in the same way for every bundler. */
export class ShaderLoader {
  private readonly cache = new ShaderCache<Translator>()
  private readonly filter: FileFilter
  readonly isUnchecked: FileFilter
  /** Whether `pinsToWgsl` holds for any importer. */
  readonly mayPin: boolean

  constructor(readonly options: Options) {
    this.filter = createFileFilter(options)
    this.isUnchecked = matchingAny(options.unchecked ?? [])
    this.mayPin = (options.target ?? 'wgsl') !== 'wgsl'
  }

  /** A digest of the options, for a bundler's own cache, which cannot see them. */
  get fingerprint(): string {
    const text = inspect(this.options, { depth: null, maxArrayLength: null, maxStringLength: null })
    return createHash('sha256').update(text).digest('hex').slice(0, 16)
  }

  handles(id: string, root: string): boolean {
    const { path, search } = splitId(id)
    return SHADER_ID.test(id) && !BUNDLER_QUERY.test(search) && this.filter(path, root)
  }

  /** Whether this importer's plain imports need `?wgsl` added: a dependency cannot know the app's `target`. */
  pinsToWgsl(importer: string, root: string): boolean {
    return this.mayPin && isInDependency(splitId(importer).path, root)
  }

  /** An import's own query, or else the one that its importer needs, if any. */
  queryOf(specifier: string, importer: string, root: string): string {
    return splitId(specifier).search || (this.pinsToWgsl(importer, root) ? '?wgsl' : '')
  }

  /** Gives nothing for a file that is not on disk, which another plugin may provide. */
  async load(id: string, settings: BuildSettings): Promise<LoadResult | undefined> {
    const trial = await this.try(id, settings)
    if (trial?.kind !== 'ready') return trial
    const { reads, warnings, generate } = trial
    const ours = warnings.filter(({ filename }) => !isInDependency(filename, settings.root))
    return { kind: 'module', reads, module: generate(), warnings: ours }
  }

  /** Does all of `load` that can fail. */
  async try(id: string, settings: BuildSettings): Promise<Ready | Failure | undefined> {
    const { path, search } = splitId(id)
    const { root, resolver } = settings
    const query = queryOrFault(search)
    // A wrong query still needs the files, whose names stand in for the module's exports.
    const asked = query instanceof QueryError ? parseQuery('?unchecked') : query
    const unchecked = asked.unchecked || (this.isUnchecked(path, root) && !needsChecking(asked))
    const conditions = conditionsOf(asked, this.options.conditions)
    const linking = await linkFile(path, { root, resolver, conditions, unchecked })
    if (!linking) return undefined

    const { reads } = linking
    // Before any other failure, whose frame would quote the file.
    const refusal = settings.refusalOf && (await settings.refusalOf(reads))
    if (refusal) return { kind: 'wrong-import', reads, message: `${path}: ${refusal}` }
    if (query instanceof QueryError) return { kind: 'wrong-import', reads, message: `${id}: ${query.message}` }
    if ('error' in linking) return failureOf(linking.error, reads)
    const { source } = linking
    const slips = untestedConditions(source, query)
    if (unchecked)
      return { kind: 'ready', reads, warnings: slips, generate: () => generatePiece(source, this.options, settings) }
    try {
      const compiled = await this.translatorOf(source, query, search, settings).compile(query, settings)
      const warnings = new Set([...slips, ...emptyProgram(compiled), ...compiled.shader.warnings])
      for (const { variant } of compiled.variants)
        for (const output of outputsOf(variant)) for (const warning of output.warnings) warnings.add(warning)
      return {
        kind: 'ready',
        reads,
        warnings: [...warnings],
        generate: () => generateModule(compiled, this.options, settings),
      }
    } catch (thrown) {
      if (thrown instanceof ShaderError) return failureOf(thrown, reads)
      throw thrown
    }
  }

  private translatorOf(source: LinkedSource, query: Query, search: string, settings: BuildSettings): Translator {
    const check = (): Translator => new Translator(source, this.options, settings)
    // A production build asks for a plain import once, and what is kept the garbage collector must copy.
    if (search === '' && !settings.development) return check()
    return this.cache.get(source, [settings.root, ...query.conditions].join(), check)
  }
}

function queryOrFault(search: string): Query | QueryError {
  try {
    return parseQuery(search)
  } catch (thrown) {
    if (thrown instanceof QueryError) return thrown
    throw thrown
  }
}

function failureOf(error: Error, reads: Reads): Failure {
  return error instanceof ShaderError
    ? { kind: 'wrong-shader', reads, diagnostics: error.diagnostics }
    : { kind: 'wrong-import', reads, message: error.message }
}
