import type { WebpackPluginInstance } from 'webpack'
import type { Options } from './options.js'
import { unplugin } from './plugin.js'

const polyshade: (options?: Options) => WebpackPluginInstance = unplugin.webpack

export type { Options }
export { polyshade as default, polyshade as 'module.exports' }
