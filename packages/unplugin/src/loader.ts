import { type Diagnostic, formatDiagnostic, type LinkedSource, ShaderError } from '@polyshade/compiler/wgsl'
import {
  type FileFilter,
  isInDependency,
  isLinkFailure,
  type Language,
  matchingAny,
  type ProjectFile,
  projectFileOf,
  type Reads,
  ShaderLinker,
  testsTarget,
} from '@polyshade/files'
import { hostValuesOf, needsChecking, parseQuery, type Query, QueryError } from '@polyshade/options'
import { checkImport } from './check-import.js'
import { compileImport } from './compile-import.js'
import { digestOf } from './digest.js'
import { compileEngineImport } from './engine-import.js'
import { createFileFilter } from './file-filter.js'
import { FirstReports } from './first-reports.js'
import { BUNDLER_QUERY, SHADER_ID, splitId } from './ids.js'
import { emptyProgram, untestedConditions, unusedConstants } from './import-warnings.js'
import { generateEngineModule } from './module/engine-module.js'
import { type BuildSettings, generateModule, generatePiece } from './module/generate.js'
import type { ModuleCode } from './module/module-code.js'
import type { Options } from './options.js'
import { ShaderCache } from './shader-cache.js'
import { Translator } from './translator.js'
import { Translators } from './translators.js'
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
  private readonly unchecked: FileFilter | undefined
  /** Whether `pinsToWgsl` holds for any importer. */
  readonly mayPin: boolean

  constructor(readonly options: Options) {
    this.filter = createFileFilter(options)
    this.unchecked = options.unchecked ? matchingAny(options.unchecked) : undefined
    this.mayPin = (options.target ?? 'wgsl') !== 'wgsl'
  }

  /** A digest of the options, for a bundler's own cache, which cannot see them. */
  get fingerprint(): string {
    return digestOf(this.options)
  }

  isUnchecked(path: string, root: string, project = projectFileOf(path, { root })): boolean {
    return this.unchecked ? this.unchecked(path, root) : project.isUnchecked(path)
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
    const project = projectFileOf(path, { root })
    const unchecked = asked.unchecked || (this.isUnchecked(path, root, project) && !needsChecking(asked))
    const linker = new ShaderLinker(path, { root, resolver, project, ...hostValuesOf(asked, this.options), unchecked })
    const { reads } = linker
    let outcome: Ready | Failure
    try {
      if (!linker.exists()) return undefined
      if (unchecked) outcome = await this.preparePiece(linker, asked, settings)
      else outcome = await this.prepare(linker, project, asked, search, settings)
    } catch (thrown) {
      if (!isLinkFailure(thrown)) throw thrown
      outcome = failureOf(thrown, reads, project)
    }

    // Before any other failure, whose frame would quote the file.
    const refusal = settings.refusalOf && (await settings.refusalOf(reads))
    if (refusal) return { kind: 'wrong-import', reads, message: `${path}: ${refusal}` }
    return query instanceof QueryError ? { kind: 'wrong-import', reads, message: `${id}: ${query.message}` } : outcome
  }

  private async preparePiece(linker: ShaderLinker, query: Query, settings: BuildSettings): Promise<Ready> {
    const source = await linker.linkFor('wgsl')
    const generate = (): ModuleCode => generatePiece(source, this.options, settings)
    return { kind: 'ready', reads: linker.reads, warnings: untestedConditions([source], query), generate }
  }

  private async prepare(
    linker: ShaderLinker,
    project: ProjectFile,
    query: Query,
    search: string,
    settings: BuildSettings,
  ): Promise<Ready> {
    const options = optionsIn(project, this.options)
    const translators = new Translators(linker, (source, language) =>
      this.translatorOf(source, language, query, search, options, settings),
    )
    const { generate, warnings: own } = await this.compile(translators, query, options, settings)
    const { sources } = translators
    const warnings = [...untestedConditions(sources, query), ...unusedConstants(sources, query), ...own]
    return { kind: 'ready', reads: linker.reads, warnings: new FirstReports().among(warnings), generate }
  }

  private async compile(
    translators: Translators,
    query: Query,
    options: Options,
    settings: BuildSettings,
  ): Promise<Pick<Ready, 'generate' | 'warnings'>> {
    if (query.engine) {
      const compiled = await compileEngineImport(translators, query.engine, query, options, settings)
      return { generate: () => generateEngineModule(compiled, options, settings), warnings: translators.warnings }
    }
    const hazards = options.check && !query.form ? await checkImport(options.check, translators, query, options) : []
    const compiled = await compileImport(translators, query, options, settings)
    const warnings = [
      ...emptyProgram(compiled),
      ...translators.warnings,
      ...hazards,
      ...compiled.variants.flatMap(({ variant }) => outputsOf(variant).flatMap((output) => output.warnings)),
    ]
    return { generate: () => generateModule(compiled, options, settings), warnings }
  }

  private translatorOf(
    source: LinkedSource,
    language: Language,
    query: Query,
    search: string,
    options: Options,
    settings: BuildSettings,
  ): Translator {
    const check = (): Translator => new Translator(source, options, settings)
    // A production build asks for a plain import once, and what is kept the garbage collector must copy.
    if (search === '' && !settings.development) return check()
    const permutation = [
      settings.root,
      testsTarget(source, language) && language,
      ...query.conditions,
      ...query.constants,
      ...Object.entries(options.warnings ?? {}),
    ]
    return this.cache.get(source, permutation.join(), check)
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

function failureOf(error: Error, reads: Reads, project: ProjectFile): Failure {
  // esbuild shows the line of an error from these texts.
  if (project.diagnostics.length > 0) reads = { ...reads, texts: new Map([...reads.texts, ...project.reads.texts]) }
  return error instanceof ShaderError
    ? { kind: 'wrong-shader', reads, diagnostics: error.diagnostics }
    : { kind: 'wrong-import', reads, message: error.message }
}

/** Adds what a project's file says of checking. The linker reads the rest of it. */
function optionsIn(project: ProjectFile, options: Options): Options {
  if (!project.path) return options
  return { ...options, warnings: project.under(options).warnings, check: options.check ?? project.settings.check }
}
