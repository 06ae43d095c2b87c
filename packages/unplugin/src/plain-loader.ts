import type { LoaderDefinitionFunction } from 'webpack'
import { loadPlainly } from './bundlers/webpack/plain-loader.js'
import type { Options as PluginOptions } from './options.js'

export type Options = Omit<PluginOptions, 'dts'>

const polyshade: LoaderDefinitionFunction<Options> = function (source, map) {
  const finish = this.async()
  loadPlainly(this).then(
    (module) => (module ? finish(null, module.code, module.map as typeof map) : finish(null, source, map)),
    finish,
  )
}

export { polyshade as default, polyshade as 'module.exports' }
