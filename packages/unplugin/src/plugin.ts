import { createUnplugin, type UnpluginContextMeta, type UnpluginInstance, type UnpluginOptions } from 'unplugin'
import { esbuildHooks } from './bundlers/esbuild/hooks.js'
import { rolldownHooks, rollupHooks } from './bundlers/rollup/hooks.js'
import { viteHooks } from './bundlers/vite/hooks.js'
import { webpackHooks } from './bundlers/webpack/hooks.js'
import { checkOptions } from './check-options.js'
import { ShaderLoader } from './loader.js'
import type { Options } from './options.js'

/** The bundlers share the loader. They differ in how they resolve an import and how they show an error. */
export const unplugin: UnpluginInstance<Options | undefined, false> = createUnplugin((options = {}, meta) => {
  checkOptions(options)
  return { name: 'polyshade', enforce: 'pre', ...hooksFor(meta, new ShaderLoader(options)) }
})

function hooksFor({ framework }: UnpluginContextMeta, loader: ShaderLoader): Partial<UnpluginOptions> {
  switch (framework) {
    case 'vite':
      return { vite: viteHooks(loader) }
    case 'rolldown':
      return { rolldown: rolldownHooks(loader) }
    case 'rollup':
      // The two interfaces agree in all that is used, though their types do not.
      return { rollup: rollupHooks(loader) as UnpluginOptions['rollup'] }
    case 'esbuild':
      return { esbuild: esbuildHooks(loader) }
    default:
      return webpackHooks(loader)
  }
}
