import type { AnyTarget, Target } from '@polyshade/compiler'
import type { LoaderDefinitionFunction } from 'webpack'
import { loadPlainly } from './bundlers/webpack/plain-loader.js'
import type { PluginOptions } from './options.js'

export type Options<For extends AnyTarget = Target> = Omit<PluginOptions<For>, 'dts'>

const polyshade: LoaderDefinitionFunction<Options<AnyTarget>> = function (source, map) {
  const finish = this.async()
  loadPlainly(this).then(
    (module) => (module ? finish(null, module.code, module.map as typeof map) : finish(null, source, map)),
    finish,
  )
}

export { polyshade as default, polyshade as 'module.exports' }
