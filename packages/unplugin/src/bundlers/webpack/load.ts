import { dirname, sep } from 'node:path'
import { formatDiagnostic } from '@polyshade/compiler/wgsl'
import type { Reads, Resolver } from '@polyshade/files'
import type { LoaderContext } from 'webpack'
import { formatFailure, type ShaderLoader } from '../../loader.js'
import { failedModule } from '../../module/generate.js'
import type { HotApi } from '../../module/hot-updates.js'
import type { ModuleCode } from '../../module/module-code.js'
import { TURBOPACK_HOT, WEBPACK_HOT } from './hot-api.js'

/** Rspack and Turbopack give a loader the same context as webpack does. */
export type Context = LoaderContext<unknown>

/** Makes the modules of shaders, and reports their problems, through a loader's context. */
export class WebpackModules {
  /** By id. A page skips a build with errors, but runs its modules on the way to the next good one. */
  private readonly lastGood = new Map<string, ModuleCode>()

  constructor(readonly loader: ShaderLoader) {}

  async load(context: Context, id: string): Promise<ModuleCode | undefined> {
    const { loader, lastGood } = this
    const { rootContext: root, sourceMap = false, mode } = context
    const hot = hotApiOf(context)
    const fail = (message: string, reads?: Reads): ModuleCode => {
      context.emitError(problem(message))
      return (hot && lastGood.get(id)) || { code: failedModule(loader.options, reads) }
    }

    // Such a rule would hand the app our JavaScript as though it were the shader.
    const type = context._module?.type
    if (type?.startsWith('asset'))
      return fail(`${id}: a rule makes this file '${type}'; remove it, or add the file to 'exclude'`)

    const development = mode === 'development'
    const result = await loader.load(id, { root, sourceMap, development, resolver: resolverOf(context), hot })
    if (!result) return undefined
    for (const path of result.reads.present) context.addDependency(path)
    for (const path of awaitedPaths(context, result.reads)) context.addMissingDependency(path)
    if (result.kind !== 'module') return fail(formatFailure(result), result.reads)
    for (const warning of result.warnings) context.emitWarning(problem(formatDiagnostic(warning)))
    if (hot) lastGood.set(id, result.module)
    return result.module
  }
}

/** These bundlers drop an error's location and frame, so its text holds both. They would print its stack. */
export function problem(text: string): Error {
  return Object.assign(new Error(text), { stack: undefined })
}

/** A resolver escapes each `#` in a path: webpack's with a null, and Rspack's with a zero-width space. */
export function unescapePath(path: string | false | undefined): string | undefined {
  return path ? path.replaceAll('\0#', '#').replaceAll('\u200B#', '#') : undefined
}

const isTurbopack = (context: Context): boolean => !context._compiler

/** Turbopack sets no flag for hot updates. */
function hotApiOf(context: Context): HotApi | undefined {
  if (isTurbopack(context)) return context.mode === 'development' ? TURBOPACK_HOT : undefined
  return context.hot ? WEBPACK_HOT : undefined
}

/** Turbopack fails on a path outside its roots, and does not name them. These folders are sure to be inside. */
function awaitedPaths(context: Context, { present, missing }: Reads): string[] {
  if (!isTurbopack(context)) return [...missing]
  const folders = [context.rootContext, ...[...present].map((path) => dirname(path))]
  return [...missing].filter((path) => folders.some((folder) => path.startsWith(folder + sep)))
}

/** The bundler itself watches each path that its resolver tries. */
function resolverOf(context: Context): Resolver {
  return (specifier, importer) =>
    context
      .getResolve({ dependencyType: 'esm' })(dirname(importer), specifier)
      .then(unescapePath, () => undefined)
}
