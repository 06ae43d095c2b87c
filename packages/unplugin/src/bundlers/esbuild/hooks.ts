import { Buffer } from 'node:buffer'
import { dirname } from 'node:path'
import { pathToFileURL } from 'node:url'
import { PLAIN_IMPORT, type Resolver } from '@polyshade/common'
import type { BuildOptions, PluginBuild } from 'esbuild'
import type { UnpluginOptions } from 'unplugin'
import { DeclarationWriter } from '../../declarations.js'
import { FirstReports } from '../../first-reports.js'
import type { ShaderLoader } from '../../loader.js'
import { failedModule } from '../../module/generate.js'
import type { ModuleCode } from '../../module/module-code.js'
import { notingMissing } from '../mapped-paths.js'
import { messagesOf } from './messages.js'

/** Marks our own call of `resolve`, which comes back through our hook. */
const NESTED = Symbol('nested')

/** In pieces, or tools that search our own bundle would take it for that bundle's map. */
const MAP_COMMENT = ['//#', 'sourceMappingURL='].join(' ')

/** unplugin's `load` cannot give esbuild a source line to show, so this uses esbuild's own hooks. */
export function esbuildHooks(loader: ShaderLoader): UnpluginOptions['esbuild'] {
  return {
    setup(build: PluginBuild): void {
      const { absWorkingDir: root = process.cwd(), sourcemap } = build.initialOptions
      const settings = { root, sourceMap: Boolean(sourcemap), development: isDevelopment(build.initialOptions) }
      const declarations = loader.options.dts ? new DeclarationWriter(loader, root) : undefined
      let reports: FirstReports

      build.onStart(async () => {
        reports = new FirstReports()
        const warnings = await declarations?.update(resolverOf(build))
        return { warnings: warnings?.map((text) => ({ text })) }
      })

      build.onResolve({ filter: PLAIN_IMPORT }, async ({ path, importer, kind, resolveDir, pluginData }) => {
        if (pluginData === NESTED || !loader.pinsToWgsl(importer, root)) return undefined
        const resolved = await build.resolve(path, { importer, kind, resolveDir, pluginData: NESTED })
        const isShader = !resolved.external && loader.handles(resolved.path, root)
        return isShader ? { ...resolved, suffix: '?wgsl' } : undefined
      })

      build.onLoad({ filter: /\.w[eg]sl$/, namespace: 'file' }, async ({ path, suffix }) => {
        if (!loader.handles(path + suffix, root)) return undefined
        const mapped = new Set<string>()
        const resolver = notingMissing(resolverOf(build), { ...build.initialOptions, root }, mapped)
        const result = await loader.load(path + suffix, { ...settings, resolver })
        if (!result) return undefined
        const contents =
          result.kind === 'module' ? withInlineMap(result.module) : failedModule(loader.options, result.reads)
        const watchFiles = [...result.reads.present, ...result.reads.missing, ...mapped]
        return { contents, loader: 'js', watchFiles, ...messagesOf(result, reports, root) }
      })
    },
  }
}

function resolverOf(build: PluginBuild): Resolver {
  return async (specifier, importer) => {
    const from = { importer, resolveDir: dirname(importer), pluginData: NESTED }
    const { path, external } = await build.resolve(specifier, { ...from, kind: 'import-statement' })
    return path && !external ? path : undefined
  }
}

/** esbuild has no mode. This is the rule by which it sets `process.env.NODE_ENV` for a browser. */
function isDevelopment({ define, minify, minifyWhitespace, minifyIdentifiers, minifySyntax }: BuildOptions): boolean {
  const mode = define?.['process.env.NODE_ENV']
  return mode ? !mode.includes('production') : !(minify || (minifyWhitespace && minifyIdentifiers && minifySyntax))
}

function withInlineMap({ code, map }: ModuleCode): string {
  if (!map) return code
  const json = JSON.stringify({ ...map, sources: map.sources.map((source) => pathToFileURL(source).href) })
  return `${code}${MAP_COMMENT}data:application/json;base64,${Buffer.from(json).toString('base64')}\n`
}
