import type { Plugin } from 'rollup'
import type { Options } from './options.js'
import { unplugin } from './plugin.js'

const polyshade: (options?: Options) => Plugin = unplugin.rollup

export type { PluginOptions as Options } from './options.js'
export { polyshade as default, polyshade as 'module.exports' }
