import type { Plugin } from 'esbuild'
import type { Options } from './options.js'
import { unplugin } from './plugin.js'

const polyshade: (options?: Options) => Plugin = unplugin.esbuild

export type { PluginOptions as Options } from './options.js'
export { polyshade as default, polyshade as 'module.exports' }
