import type { RspackPluginInstance } from '@rspack/core'
import type { Options } from './options.js'
import { unplugin } from './plugin.js'

const polyshade: (options?: Options) => RspackPluginInstance = unplugin.rspack

export type { Options }
export { polyshade as default, polyshade as 'module.exports' }
