import type { RspackPluginInstance } from '@rspack/core'
import type { Options } from './options.js'
import { unplugin } from './plugin.js'

const polyshade: (options?: Options) => RspackPluginInstance = unplugin.rspack

export type { PluginOptions as Options } from './options.js'
export { polyshade as default, polyshade as 'module.exports' }
