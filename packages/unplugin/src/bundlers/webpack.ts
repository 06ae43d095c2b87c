import { formatDiagnostic } from '@polyshade/compiler'
import type { UnpluginOptions } from 'unplugin'
import type { Compiler, RuleSetRule } from 'webpack'
import type { ShaderLoader } from '../loader.js'
import { FAILED_MODULE } from '../module-code.js'
import { BUNDLER_QUERY, PLAIN_IMPORT, SHADER_ID } from '../query.js'

/** webpack drops a message's location and frame, so both go into its text. A plain object has no stack. */
export function webpackHooks(loader: ShaderLoader): Pick<UnpluginOptions, 'load' | 'webpack'> {
  return {
    webpack(compiler: Compiler): void {
      narrowRule(compiler, loader)
      pinDependencies(compiler, loader)
    },

    load: {
      filter: { id: SHADER_ID },
      async handler(id) {
        const native = this.getNativeBuildContext?.()
        if (native?.framework !== 'webpack' || !native.loaderContext) return undefined
        const { rootContext, sourceMap = false, _module } = native.loaderContext
        const fail = (...messages: string[]): string => {
          for (const message of messages) this.error({ message })
          return FAILED_MODULE
        }

        // Such a rule would hand the app our JavaScript as though it were the shader.
        if (_module?.type.startsWith('asset'))
          return fail(`${id}: a rule makes this file '${_module.type}'; remove it, or add the file to 'exclude'`)

        const result = await loader.load(id, { root: rootContext, sourceMap })
        if (!result) return undefined
        if (result.kind === 'wrong-import') return fail(result.message)
        if (result.kind === 'wrong-shader') return fail(result.diagnostics.map(formatDiagnostic).join('\n\n'))
        for (const warning of result.warnings) this.warn({ message: formatDiagnostic(warning) })
        return result.module
      },
    },
  }
}

/** The rule that unplugin has just put first sees no query, and would claim `?raw` and `new URL()` too. */
function narrowRule(compiler: Compiler, loader: ShaderLoader): void {
  const rule = compiler.options.module.rules[0] as RuleSetRule
  rule.exclude = (path: string) => !loader.handles(path, compiler.context)
  rule.resourceQuery = { not: [BUNDLER_QUERY] }
  rule.dependency = { not: ['url'] }
}

function pinDependencies(compiler: Compiler, loader: ShaderLoader): void {
  compiler.hooks.normalModuleFactory.tap('polyshade', (factory) => {
    factory.hooks.afterResolve.tap('polyshade', ({ contextInfo, createData, dependencyType }) => {
      const { resource = '' } = createData
      if (dependencyType === 'url' || !PLAIN_IMPORT.test(resource)) return
      if (!loader.pinsToWgsl(contextInfo.issuer, compiler.context) || !loader.handles(resource, compiler.context))
        return
      for (const field of ['resource', 'request', 'userRequest'] as const) createData[field] += '?wgsl'
    })
  })
}
