import type { Plugin } from 'rollup'
import type { Options } from './options.js'
import { unplugin } from './plugin.js'

const polyshade: (options?: Options) => Plugin = unplugin.rollup

export type { Options }
export { polyshade as default, polyshade as 'module.exports' }
