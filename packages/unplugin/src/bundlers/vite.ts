import { createHash } from 'node:crypto'
import { inspect } from 'node:util'
import { type Diagnostic, formatDiagnostic } from '@polyshade/compiler'
import type { Environment, Plugin, ResolvedConfig, Rolldown } from 'vite'
import type { BuildSettings, ShaderLoader } from '../loader.js'
import { PLAIN_IMPORT, SHADER_ID, splitId } from '../query.js'

type Context = Pick<Rolldown.PluginContext, 'addWatchFile' | 'error' | 'warn' | 'resolve'>

export function viteHooks(loader: ShaderLoader): Partial<Plugin> {
  let config: ResolvedConfig
  /** Modules that the dev server has failed to load. */
  const failed = new Set<string | null>()

  return {
    configResolved(resolved): void {
      config = resolved
    },

    // Dependencies are pre-bundled for the dev server without the app's plugins.
    configEnvironment: () => ({
      optimizeDeps: { rolldownOptions: { plugins: [prebundlingPlugin(loader, () => config.root)] } },
    }),

    resolveId: {
      filter: { id: PLAIN_IMPORT },
      handler(specifier, importer) {
        return pinDependency(this, loader, specifier, importer, config.root)
      },
    },

    load: {
      filter: { id: SHADER_ID },
      async handler(id) {
        const { root, command, build, consumer } = this.environment.config
        const isServed = command === 'serve'
        if (isServed && consumer === 'client' && !(await mayServe(this.environment.config, id))) return undefined
        try {
          return await load(this, loader, id, { root, sourceMap: isServed || Boolean(build.sourcemap) })
        } catch (thrown) {
          if (isServed) failed.add(id)
          throw thrown
        }
      },
    },

    // Vite sends no update for a module that it has never analysed, so the overlay would outlast the fix.
    hotUpdate({ modules }): void {
      if (modules.some(({ id, isSelfAccepting }) => failed.has(id) && isSelfAccepting === undefined))
        this.environment.hot.send({ type: 'full-reload' })
    },
  }
}

function prebundlingPlugin(loader: ShaderLoader, root: () => string): Rolldown.Plugin {
  // Vite keeps pre-bundled code until the name of a plugin changes.
  const fingerprint = createHash('sha256').update(inspect(loader.options, { depth: null }))
  return {
    name: `polyshade:${fingerprint.digest('hex').slice(0, 8)}`,
    resolveId: {
      filter: { id: PLAIN_IMPORT },
      handler(specifier, importer) {
        return pinDependency(this, loader, specifier, importer, root())
      },
    },
    load: {
      filter: { id: SHADER_ID },
      handler(id) {
        return load(this, loader, id, { root: root(), sourceMap: true })
      },
    },
  }
}

/** Vite applies `server.fs` only to the files that it reads itself. */
async function mayServe(config: Environment['config'], id: string): Promise<boolean> {
  const { isFileLoadingAllowed } = await import('vite')
  return isFileLoadingAllowed(config, splitId(id).path)
}

async function pinDependency(
  context: Context,
  loader: ShaderLoader,
  specifier: string,
  importer: string | undefined,
  root: string,
): Promise<Rolldown.ResolveIdResult> {
  if (!importer || !loader.pinsToWgsl(importer, root)) return undefined
  const resolved = await context.resolve(specifier, importer, { skipSelf: true })
  if (!resolved || resolved.external || !loader.handles(resolved.id, root)) return resolved
  return { ...resolved, id: `${resolved.id}${resolved.id.includes('?') ? '&' : '?'}wgsl` }
}

async function load(
  context: Context,
  loader: ShaderLoader,
  id: string,
  settings: BuildSettings,
): Promise<Rolldown.LoadResult> {
  if (!loader.handles(id, settings.root)) return undefined
  // Watch mode would miss the file behind an id with a query.
  context.addWatchFile(splitId(id).path)
  const result = await loader.load(id, settings)
  if (!result) return undefined
  if (result.kind === 'wrong-import') return context.error({ message: result.message, stack: '' })
  if (result.kind === 'wrong-shader') return context.error(toError(result.diagnostics))
  for (const warning of result.warnings) context.warn(formatDiagnostic(warning))
  const { code, map } = result.module
  return { code, map: map ?? { mappings: '' }, moduleType: 'js' }
}

/** Vite shows one error for a module, so the other diagnostics follow the frame of the first. */
function toError(diagnostics: readonly Diagnostic[]): Rolldown.RolldownError {
  const first = diagnostics.find(({ severity }) => severity === 'error') ?? diagnostics[0]
  const { filename, line, column, message, code } = first
  const frameAndNotes = formatDiagnostic({ ...first, filename: '', message: '' }).replace(/^.*\n/, '')
  const others = diagnostics.filter((diagnostic) => diagnostic !== first).map(formatDiagnostic)
  return {
    message: `${message} [${code}]`,
    id: filename,
    loc: { file: filename, line, column },
    frame: [frameAndNotes, ...others].join('\n\n'),
    stack: '',
  }
}
