import { basename, join } from 'node:path'
import { PROJECT_FILE, type ProjectFile, projectFileOf } from '@polyshade/files'
import type { DepOptimizationOptions, ViteDevServer } from 'vite'
import { digestOf } from '../../digest.js'
import type { ShaderLoader } from '../../loader.js'
import { ShaderImporters } from '../../shader-importers.js'
import { loadInEsbuild } from '../esbuild/hooks.js'
import type { Settings } from '../mapped-paths.js'
import { buildHooks } from '../rollup/build-hooks.js'

/** The one that governs the shaders of dependencies. */
const projectAt = (root: string): ProjectFile => projectFileOf(join(root, PROJECT_FILE), { root })

/** All of a project's file that can change a module's code. */
const linkingOf = ({ settings: { aliases, conditions, constants, unchecked } }: ProjectFile): string =>
  digestOf([aliases, conditions, constants, unchecked])

/** Dependencies are pre-bundled for the dev server without the app's plugins: by esbuild before Vite 8. */
export function prebundling(
  loader: ShaderLoader,
  root: string,
  hasRolldown: boolean,
  settingsOf: () => Settings,
): DepOptimizationOptions {
  // Vite keeps pre-bundled code until the name of a plugin changes.
  const name = `polyshade:${loader.fingerprint}:${linkingOf(projectAt(root))}`
  return hasRolldown
    ? { rolldownOptions: { plugins: [{ name, ...buildHooks(loader, settingsOf) }] } }
    : { esbuildOptions: { plugins: [{ name, setup: (build) => loadInEsbuild(build, loader, settingsOf()) }] } }
}

/** Only a restart bundles dependencies anew. An app whose dependencies have no shaders gets a hot update instead. */
export function restartForDependencies(server: ViteDevServer): void {
  const { root, logger } = server.config
  const first = projectAt(root)
  const restartIfStale = async (): Promise<void> => {
    const project = projectAt(root)
    if (project.diagnostics.length > 0 || linkingOf(project) === linkingOf(first)) return
    const importers = new ShaderImporters()
    for (const { depsOptimizer } of Object.values(server.environments))
      for (const { src } of depsOptimizer?.metadata.depInfoList ?? [])
        if (src && (await importers.has(src))) return server.restart()
  }
  server.watcher.add([...first.present, ...first.missing].filter((path) => !path.startsWith(join(root, '/'))))
  server.watcher.on('all', (_, file) => {
    if (basename(file) === PROJECT_FILE)
      restartIfStale().catch((error: Error) => logger.error(`polyshade: ${error.message}`, { error }))
  })
}
