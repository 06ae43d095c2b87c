import { Buffer } from 'node:buffer'
import { dirname } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Resolver } from '@polyshade/files'
import type { BuildOptions, PluginBuild } from 'esbuild'
import type { UnpluginOptions } from 'unplugin'
import { DeclarationWriter } from '../../declarations.js'
import { FirstReports } from '../../first-reports.js'
import { HASH_IN_PATH, PLAIN_IMPORT, SHADER_ID } from '../../ids.js'
import type { ShaderLoader } from '../../loader.js'
import { failedModule } from '../../module/generate.js'
import type { ModuleCode } from '../../module/module-code.js'
import { loadWatched, type Settings } from '../mapped-paths.js'
import { messagesOf } from './messages.js'
import { resolveNested, resolveShader } from './resolve.js'
import { watchRivals } from './rivals.js'

/** In pieces, or tools that search our own bundle would take it for that bundle's map. */
const MAP_COMMENT = ['//#', 'sourceMappingURL='].join(' ')

/** unplugin's `load` cannot give esbuild a source line to show, so this uses esbuild's own hooks. */
export function esbuildHooks(loader: ShaderLoader): UnpluginOptions['esbuild'] {
  return {
    setup(build: PluginBuild): void {
      const { absWorkingDir: root = process.cwd(), sourcemap } = build.initialOptions
      const settings = { root, sourceMap: Boolean(sourcemap), development: isDevelopment(build.initialOptions) }
      loadInEsbuild(build, loader, settings)
      refuseQueriesInGlobs(build)
      if (!loader.options.dts) return
      const declarations = new DeclarationWriter(loader, root)
      build.onStart(async () => ({
        warnings: (await declarations.update(resolverOf(build))).map((text) => ({ text })),
      }))
    },
  }
}

/** All that Vite's pre-bundling needs, too. */
export function loadInEsbuild(build: PluginBuild, loader: ShaderLoader, settings: Settings): void {
  const { root } = settings
  const rivals = watchRivals(build, loader, root)
  let reports: FirstReports

  build.onStart(() => {
    reports = new FirstReports()
  })

  for (const filter of [PLAIN_IMPORT, HASH_IN_PATH])
    build.onResolve({ filter }, (request) => resolveShader(build, loader, request, root))

  build.onLoad({ filter: SHADER_ID, namespace: 'file' }, async ({ path, suffix }) => {
    const id = path + suffix
    if (!loader.handles(id, root)) return undefined
    rivals?.noteLoaded(id)
    const { alias, tsconfig, tsconfigRaw } = build.initialOptions
    const result = await loadWatched(loader, id, {
      ...settings,
      alias,
      tsconfig,
      tsconfigRaw,
      resolver: resolverOf(build),
    })
    if (!result) return undefined
    const contents =
      result.kind === 'module' ? withInlineMap(result.module) : failedModule(loader.options, result.reads)
    const watchFiles = [...result.reads.present, ...result.reads.missing]
    return { contents, loader: 'js', watchFiles, ...messagesOf(result, reports, root) }
  })
}

/** esbuild makes a glob of a variable import, query and all, asks no plugin, and only warns that nothing matches. */
function refuseQueriesInGlobs(build: PluginBuild): void {
  const text = 'esbuild cannot bundle an import that has both a variable and a query'
  const notes = [{ text: "write out each import, or drop the query and set Polyshade's 'target' option" }]
  build.onEnd(({ warnings }) => ({
    errors: warnings
      .filter((warning) => warning.id === 'empty-glob' && /\.w[eg]sl\?/i.test(warning.text))
      .map(({ location }) => ({ text, location, notes })),
  }))
}

function resolverOf(build: PluginBuild): Resolver {
  return async (specifier, importer) => {
    const from = { importer, resolveDir: dirname(importer), kind: 'import-statement' } as const
    const { path, external } = await resolveNested(build, specifier, from)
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
