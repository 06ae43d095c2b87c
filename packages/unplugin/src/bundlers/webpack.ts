import { dirname } from 'node:path'
import type { Reads, Resolver } from '@polyshade/common'
import { BUNDLER_QUERY, PLAIN_IMPORT, SHADER_ID } from '@polyshade/common'
import { formatDiagnostic } from '@polyshade/compiler'
import type { UnpluginOptions } from 'unplugin'
import type { Compiler, LoaderContext, Module, RuleSetRule } from 'webpack'
import type { ShaderLoader } from '../loader.js'
import { failedModule } from '../module/generate.js'
import type { HotApi } from '../module/hot-updates.js'
import type { ModuleCode } from '../module/module-code.js'
import { declareInWebpack } from './declaration-hooks.js'

/** A module cannot take back `accept`, so if its listeners have left since, its next instance passes the edit on. */
const HOT_API: HotApi = {
  handle: 'import.meta.webpackHot',
  setup: `  import.meta.webpackHot.dispose((data) => { data.state = state; });
  const announce = () => { if (listeners.size > 0) { state.accepts = true; import.meta.webpackHot.accept(); } };
  if (last?.accepts && listeners.size === 0) import.meta.webpackHot.invalidate();`,
}

/** webpack drops a message's location and frame, so both go into its text. A plain object has no stack. */
export function webpackHooks(loader: ShaderLoader): Pick<UnpluginOptions, 'load' | 'webpack'> {
  /** By id. A page skips a build with errors, but runs its modules on the way to the next good one. */
  const lastGood = new Map<string, ModuleCode>()

  return {
    webpack(compiler: Compiler): void {
      narrowRule(compiler, loader)
      pinDependencies(compiler, loader)
      reportOnce(compiler)
      if (loader.options.dts) declareInWebpack(compiler, loader)
    },

    load: {
      filter: { id: SHADER_ID },
      async handler(id) {
        const native = this.getNativeBuildContext?.()
        if (native?.framework !== 'webpack' || !native.loaderContext) return undefined
        const context = native.loaderContext as LoaderContext<unknown>
        const { rootContext, sourceMap = false, mode, hot, _module } = context
        const fail = (message: string, reads?: Reads): ModuleCode => {
          this.error({ message })
          return (hot && lastGood.get(id)) || { code: failedModule(loader.options, reads) }
        }

        // Such a rule would hand the app our JavaScript as though it were the shader.
        if (_module?.type.startsWith('asset'))
          return fail(`${id}: a rule makes this file '${_module.type}'; remove it, or add the file to 'exclude'`)

        const settings = {
          root: rootContext,
          sourceMap,
          development: mode === 'development',
          resolver: resolverOf(context),
        }
        const result = await loader.load(id, { ...settings, hot: hot ? HOT_API : undefined })
        if (!result) return undefined
        for (const path of result.reads.present) context.addDependency(path)
        for (const path of result.reads.missing) context.addMissingDependency(path)
        if (result.kind === 'wrong-import') return fail(result.message, result.reads)
        if (result.kind === 'wrong-shader')
          return fail(result.diagnostics.map(formatDiagnostic).join('\n\n'), result.reads)
        for (const warning of result.warnings) this.warn({ message: formatDiagnostic(warning) })
        if (hot) lastGood.set(id, result.module)
        return result.module
      },
    },
  }
}

/** webpack itself watches each path that its resolver tries. */
function resolverOf(context: LoaderContext<unknown>): Resolver {
  return (specifier, importer) =>
    context
      .getResolve({ dependencyType: 'esm' })(dirname(importer), specifier)
      .then(
        (path) => (path ? path.replaceAll('\0#', '#') : undefined),
        () => undefined,
      )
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

/** Each query of a file keeps its own errors, since a later build may reuse any one of those modules. */
function reportOnce(compiler: Compiler): void {
  const firstOnly = (problems: Error[]): Error[] => {
    const seen = new Set<string>()
    return problems.filter(({ message, module }: Error & { module?: Module | null }) => {
      const isOurs = PLAIN_IMPORT.test(module?.nameForCondition() ?? '')
      return !isOurs || (!seen.has(message) && seen.add(message))
    })
  }
  compiler.hooks.thisCompilation.tap('polyshade', (compilation) => {
    compilation.hooks.afterSeal.tap('polyshade', () => {
      compilation.errors = firstOnly(compilation.errors)
      compilation.warnings = firstOnly(compilation.warnings)
    })
  })
}
