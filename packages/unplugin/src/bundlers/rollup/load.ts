import { isBuiltin } from 'node:module'
import { type Diagnostic, formatDiagnostic } from '@polyshade/compiler/wgsl'
import type { Resolver } from '@polyshade/files'
import type * as Rolldown from 'rolldown'
import type { Environment, ErrorPayload } from 'vite'
import { splitId } from '../../ids.js'
import type { Failure, LoadResult, ShaderLoader } from '../../loader.js'
import { failedModule } from '../../module/generate.js'

type Context = Pick<Rolldown.PluginContext, 'error' | 'warn' | 'resolve'>

/** Picks the diagnostics that are still to be reported. */
type DiagnosticFilter = (diagnostics: readonly Diagnostic[]) => readonly Diagnostic[]

/** Finds a shader by its path alone, and then gives it the import's query, or the one that a dependency needs. */
export async function resolveShader(
  context: Context,
  loader: ShaderLoader,
  specifier: string,
  importer: string | undefined,
  root: string,
): Promise<Rolldown.ResolveIdResult> {
  const query = loader.queryOf(specifier, importer ?? '', root)
  if (!query) return undefined
  const resolved = await context.resolve(splitId(specifier).path, importer, { skipSelf: true })
  if (!resolved || resolved.external) return undefined
  const id = splitId(resolved.id).path + query
  return loader.handles(id, root) ? { ...resolved, id } : undefined
}

export function resolverOf(resolve: (specifier: string, importer: string) => Promise<{ id: string } | null>): Resolver {
  // Vite throws for a path that a package's `exports` leave out.
  const find = (specifier: string, importer: string): Promise<string | undefined> =>
    resolve(specifier, importer).then(
      (found) => (found ? splitId(found.id).path : undefined),
      () => undefined,
    )
  // A tsconfig lends its `paths` only to the files that it includes, so the app's shader asks again as a script.
  return async (specifier, importer) =>
    (await find(specifier, importer)) ??
    (importer.includes('node_modules') ? undefined : find(specifier, `${importer}.ts`))
}

/**
 * In a build, Vite warns of any name that is also one of Node's modules, as `constants` is. So it is asked for such a
 * name only if that is an alias.
 */
export function buildResolverOf(context: Pick<Context, 'resolve'> & { environment?: Environment }): Resolver {
  const aliases = context.environment?.config.resolve.alias
  const isAlias = (name: string): boolean =>
    !aliases || aliases.some(({ find }) => (typeof find === 'string' ? find === name : name.search(find) >= 0))
  return resolverOf(async (specifier, importer) =>
    isBuiltin(specifier) && !isAlias(specifier) ? null : context.resolve(specifier, importer),
  )
}

/** Gives the bundler the module, or the error. */
export function deliver(
  context: Context,
  loader: ShaderLoader,
  result: LoadResult,
  toReport: DiagnosticFilter = (all) => all,
): Rolldown.LoadResult {
  if (result.kind === 'wrong-import') return context.error(toError(result))
  if (result.kind === 'wrong-shader') {
    const diagnostics = toReport(result.diagnostics)
    if (diagnostics.some(({ severity }) => severity === 'error')) context.error(toError({ ...result, diagnostics }))
    // Another query of this file has failed the build already.
    return { code: failedModule(loader.options, result.reads), map: { mappings: '' }, moduleType: 'js' }
  }
  for (const warning of toReport(result.warnings)) context.warn(formatDiagnostic(warning))
  const { code, map } = result.module
  return { code, map: map ?? { mappings: '' }, moduleType: 'js' }
}

/** A module has one error, so the other diagnostics follow the frame of the first. */
export function toError(failure: Failure): ErrorPayload['err'] {
  if (failure.kind === 'wrong-import') return { message: failure.message, stack: '' }
  const { diagnostics } = failure
  const first = diagnostics.find(({ severity }) => severity === 'error') ?? diagnostics[0]
  const { filename, line, column, message, code } = first
  // Vite's overlay trims the frame, so an indent would shift its first line against the carets.
  const frame = first.frame.replace(/^ {2}/gm, '')
  const frameAndNotes = formatDiagnostic({ ...first, filename: '', message: '', frame }).replace(/^.*\n/, '')
  const others = diagnostics.filter((diagnostic) => diagnostic !== first).map(formatDiagnostic)
  return {
    message: `${message} [${code}]`,
    id: filename,
    loc: { file: filename, line, column },
    frame: [frameAndNotes, ...others].join('\n\n'),
    stack: '',
  }
}
