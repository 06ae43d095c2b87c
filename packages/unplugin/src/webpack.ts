import type { WebpackPluginInstance } from 'webpack'
import type { Options } from './options.js'
import { unplugin } from './plugin.js'

const polyshade: (options?: Options) => WebpackPluginInstance = unplugin.webpack

export type { PluginOptions as Options } from './options.js'
export { polyshade as default, polyshade as 'module.exports' }
