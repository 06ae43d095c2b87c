import { Buffer } from 'node:buffer'
import { relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Diagnostic, SourceLocation } from '@polyshade/compiler'
import type { BuildOptions, Location, OnLoadResult, PartialMessage, PluginBuild } from 'esbuild'
import type { UnpluginOptions } from 'unplugin'
import { FirstReports } from '../first-reports.js'
import type { LoadResult, ShaderLoader } from '../loader.js'
import { failedModule } from '../module/generate.js'
import type { ModuleCode } from '../module/module-code.js'
import { PLAIN_IMPORT } from '../query.js'

/** Marks our own call of `resolve`, which comes back through our hook. */
const NESTED = Symbol('nested')

/** unplugin's `load` cannot give esbuild a source line to show, so this uses esbuild's own hooks. */
export function esbuildHooks(loader: ShaderLoader): UnpluginOptions['esbuild'] {
  return {
    setup(build: PluginBuild): void {
      const { absWorkingDir: root = process.cwd(), sourcemap } = build.initialOptions
      const settings = { root, sourceMap: Boolean(sourcemap), development: isDevelopment(build.initialOptions) }
      let reports: FirstReports

      build.onStart(() => {
        reports = new FirstReports()
      })

      build.onResolve({ filter: PLAIN_IMPORT }, async ({ path, importer, kind, resolveDir, pluginData }) => {
        if (pluginData === NESTED || !loader.pinsToWgsl(importer, root)) return undefined
        const resolved = await build.resolve(path, { importer, kind, resolveDir, pluginData: NESTED })
        const isShader = !resolved.external && loader.handles(resolved.path, root)
        return isShader ? { ...resolved, suffix: '?wgsl' } : undefined
      })

      build.onLoad({ filter: /\.wgsl$/, namespace: 'file' }, ({ path, suffix }) => {
        if (!loader.handles(path + suffix, root)) return undefined
        const result = loader.load(path + suffix, settings)
        if (!result) return undefined
        const contents =
          result.kind === 'module' ? withInlineMap(result.module) : failedModule(loader.options, result.text)
        return { contents, loader: 'js', watchFiles: [path], ...messagesOf(result, reports, root) }
      })
    },
  }
}

/** esbuild has no mode. This is the rule by which it sets `process.env.NODE_ENV` for a browser. */
function isDevelopment({ define, minify, minifyWhitespace, minifyIdentifiers, minifySyntax }: BuildOptions): boolean {
  const mode = define?.['process.env.NODE_ENV']
  return mode ? !mode.includes('production') : !(minify || (minifyWhitespace && minifyIdentifiers && minifySyntax))
}

function messagesOf(result: LoadResult, reports: FirstReports, root: string): OnLoadResult {
  if (result.kind === 'wrong-import') return { errors: [{ text: result.message }] }
  return toMessages(reports.among(result.kind === 'module' ? result.warnings : result.diagnostics), result.text, root)
}

function withInlineMap({ code, map }: ModuleCode): string {
  if (!map) return code
  const json = JSON.stringify({ ...map, sources: map.sources.map((source) => pathToFileURL(source).href) })
  return `${code}//# sourceMappingURL=data:application/json;base64,${Buffer.from(json).toString('base64')}\n`
}

function toMessages(diagnostics: readonly Diagnostic[], text: string, root: string): OnLoadResult {
  if (diagnostics.length === 0) return {}
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/)

  // esbuild counts columns from 0, and in bytes.
  const locate = ({ filename, line, column, length }: SourceLocation): Partial<Location> => {
    const lineText = lines[line - 1] ?? ''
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
