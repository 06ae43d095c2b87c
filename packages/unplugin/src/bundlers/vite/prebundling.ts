import type { DepOptimizationOptions } from 'vite'
import type { ShaderLoader } from '../../loader.js'
import { loadInEsbuild } from '../esbuild/hooks.js'
import type { Settings } from '../mapped-paths.js'
import { buildHooks } from '../rollup/build-hooks.js'

/** Dependencies are pre-bundled for the dev server without the app's plugins: by esbuild before Vite 8. */
export function prebundling(
  loader: ShaderLoader,
  hasRolldown: boolean,
  settingsOf: () => Settings,
): DepOptimizationOptions {
  // Vite keeps pre-bundled code until the name of a plugin changes.
  const name = `polyshade:${loader.fingerprint}`
  return hasRolldown
    ? { rolldownOptions: { plugins: [{ name, ...buildHooks(loader, settingsOf) }] } }
    : { esbuildOptions: { plugins: [{ name, setup: (build) => loadInEsbuild(build, loader, settingsOf()) }] } }
}
