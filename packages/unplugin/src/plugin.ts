import { createUnplugin, type UnpluginInstance } from 'unplugin'
import { esbuildHooks } from './bundlers/esbuild.js'
import { viteHooks } from './bundlers/vite/hooks.js'
import { webpackHooks } from './bundlers/webpack.js'
import { checkOptions } from './check-options.js'
import { ShaderLoader } from './loader.js'
import type { Options } from './options.js'

/** The bundlers share the loader. They differ in how they resolve an import and how they show an error. */
export const unplugin: UnpluginInstance<Options | undefined, false> = createUnplugin((options = {}, meta) => {
  checkOptions(options)
  const loader = new ShaderLoader(options)
  return {
    name: 'polyshade',
    enforce: 'pre',
    vite: viteHooks(loader),
    esbuild: esbuildHooks(loader),
    ...(meta.framework === 'webpack' && webpackHooks(loader)),
  }
})
