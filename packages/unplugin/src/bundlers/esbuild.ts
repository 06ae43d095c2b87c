import { Buffer } from 'node:buffer'
import { dirname, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expandAlias, PLAIN_IMPORT, type Resolver } from '@polyshade/common'
import type { Diagnostic, SourceLocation } from '@polyshade/compiler'
import type { BuildOptions, Location, OnLoadResult, PartialMessage, PluginBuild } from 'esbuild'
import type { UnpluginOptions } from 'unplugin'
import { FirstReports } from '../first-reports.js'
import type { LoadResult, ShaderLoader } from '../loader.js'
import { failedModule } from '../module/generate.js'
import type { ModuleCode } from '../module/module-code.js'
import { declareInEsbuild } from './declaration-hooks.js'

/** Marks our own call of `resolve`, which comes back through our hook. */
const NESTED = Symbol('nested')

/** unplugin's `load` cannot give esbuild a source line to show, so this uses esbuild's own hooks. */
export function esbuildHooks(loader: ShaderLoader): UnpluginOptions['esbuild'] {
  return {
    setup(build: PluginBuild): void {
      const { absWorkingDir: root = process.cwd(), sourcemap } = build.initialOptions
      const settings = {
        root,
        sourceMap: Boolean(sourcemap),
        development: isDevelopment(build.initialOptions),
        resolver: resolverOf(build, root),
      }
      let reports: FirstReports

      if (loader.options.dts) declareInEsbuild(build, loader, root, settings.resolver)
      build.onStart(() => {
        reports = new FirstReports()
      })

      build.onResolve({ filter: PLAIN_IMPORT }, async ({ path, importer, kind, resolveDir, pluginData }) => {
        if (pluginData === NESTED || !loader.pinsToWgsl(importer, root)) return undefined
        const resolved = await build.resolve(path, { importer, kind, resolveDir, pluginData: NESTED })
        const isShader = !resolved.external && loader.handles(resolved.path, root)
        return isShader ? { ...resolved, suffix: '?wgsl' } : undefined
      })

      build.onLoad({ filter: /\.w[eg]sl$/, namespace: 'file' }, async ({ path, suffix }) => {
        if (!loader.handles(path + suffix, root)) return undefined
        const result = await loader.load(path + suffix, settings)
        if (!result) return undefined
        const contents =
          result.kind === 'module' ? withInlineMap(result.module) : failedModule(loader.options, result.reads)
        const watchFiles = [...result.reads.present, ...result.reads.missing]
        return { contents, loader: 'js', watchFiles, ...messagesOf(result, reports, root) }
      })
    },
  }
}

/** esbuild does not say where it looked, so the file that an alias would name is worked out here, to be watched for. */
function resolverOf(build: PluginBuild, root: string): Resolver {
  return async (specifier, importer) => {
    const from = { importer, resolveDir: dirname(importer), pluginData: NESTED }
    const { path, external } = await build.resolve(specifier, { ...from, kind: 'import-statement' })
    return path && !external ? path : expandAlias(specifier, build.initialOptions.alias ?? {}, root)
  }
}

/** esbuild has no mode. This is the rule by which it sets `process.env.NODE_ENV` for a browser. */
function isDevelopment({ define, minify, minifyWhitespace, minifyIdentifiers, minifySyntax }: BuildOptions): boolean {
  const mode = define?.['process.env.NODE_ENV']
  return mode ? !mode.includes('production') : !(minify || (minifyWhitespace && minifyIdentifiers && minifySyntax))
}

function messagesOf(result: LoadResult, reports: FirstReports, root: string): OnLoadResult {
  if (result.kind === 'wrong-import') return { errors: [{ text: result.message }] }
  return toMessages(
    reports.among(result.kind === 'module' ? result.warnings : result.diagnostics),
    result.reads.texts,
    root,
  )
}

function withInlineMap({ code, map }: ModuleCode): string {
  if (!map) return code
  const json = JSON.stringify({ ...map, sources: map.sources.map((source) => pathToFileURL(source).href) })
  return `${code}//# sourceMappingURL=data:application/json;base64,${Buffer.from(json).toString('base64')}\n`
}

function toMessages(
  diagnostics: readonly Diagnostic[],
  texts: ReadonlyMap<string, string>,
  root: string,
): OnLoadResult {
  if (diagnostics.length === 0) return {}
  const lines = new Map([...texts].map(([name, text]) => [name, text.replace(/^\uFEFF/, '').split(/\r\n?|\n/)]))

  // esbuild counts columns from 0, and in bytes.
  const locate = ({ filename, line, column, length }: SourceLocation): Partial<Location> => {
    const lineText = lines.get(filename)?.[line - 1] ?? ''
    return {
      file: relative(root, filename),
      line,
      column: Buffer.byteLength(lineText.slice(0, column - 1)),
      length: Buffer.byteLength(lineText.slice(column - 1, column - 1 + length)),
      lineText,
    }
  }
  const toMessage = (diagnostic: Diagnostic): PartialMessage => ({
    text: `${diagnostic.message} [${diagnostic.code}]`,
    location: locate(diagnostic),
    notes: diagnostic.notes.map(({ message, location }) => ({ text: message, location: location && locate(location) })),
  })
  return {
    errors: diagnostics.filter(({ severity }) => severity === 'error').map(toMessage),
    warnings: diagnostics.filter(({ severity }) => severity !== 'error').map(toMessage),
  }
}
