import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Resolver } from '@polyshade/files'
import type { UnpluginBuildContext, UnpluginOptions } from 'unplugin'
import type { Compiler, Module, RuleSetRule } from 'webpack'
import { DeclarationWriter } from '../../declarations.js'
import { BUNDLER_QUERY, HASH_IN_PATH, PLAIN_IMPORT, SHADER_ID, SHADER_PATH, splitId } from '../../ids.js'
import type { ShaderLoader } from '../../loader.js'
import { isQuoted } from '../../module/quoting.js'
import { type Context, unescapePath, WebpackModules } from './load.js'
import { loadersBetween, refuseLoaders } from './text-loaders.js'

/** For webpack and Rspack, which has all of webpack's interface that is used here. */
export function webpackHooks(loader: ShaderLoader): Pick<UnpluginOptions, 'load' | 'transform' | 'webpack' | 'rspack'> {
  const modules = new WebpackModules(loader)
  const apply = (compiler: Compiler): void => {
    narrowRules(compiler, loader)
    if (loader.mayPin) pinDependencies(compiler, loader)
    escapeHashes(compiler)
    reportOnce(compiler)
    if (loader.options.dts) declareBeforeBuilds(compiler, loader)
  }

  return {
    webpack: apply,
    rspack(compiler): void {
      apply(compiler as unknown as Compiler)
      // Rspack restores modules from this cache without consulting its rules again.
      const { cache } = compiler.options
      if (typeof cache === 'object' && cache.type === 'persistent')
        cache.version = `${cache.version ?? ''}polyshade-${loader.fingerprint}`
    },
    load: {
      filter: { id: SHADER_ID },
      handler(id) {
        const context = loaderContextOf(this)
        // The loader is unplugin's, so a persistent cache would otherwise outlive an upgrade of ours.
        context.addDependency(fileURLToPath(import.meta.url))
        return modules.load(context, id)
      },
    },
    transform(code, id): undefined {
      const context = loaderContextOf(this)
      if (isQuoted(id, code)) refuseLoaders(context, id, loadersBetween(context))
    },
  }
}

function loaderContextOf(context: UnpluginBuildContext): Context {
  const native = context.getNativeBuildContext?.() as { loaderContext: Context }
  return native.loaderContext
}

/** The rules that unplugin has just put first see no query, and would claim `?raw` and `new URL()` too. */
function narrowRules(compiler: Compiler, loader: ShaderLoader): void {
  const [transform, load] = compiler.options.module.rules as RuleSetRule[]
  for (const rule of [transform, load]) {
    // Rspack tests a pattern without calling into JavaScript.
    rule.test = SHADER_PATH
    rule.include = (path: string) => loader.handles(path, compiler.context)
    rule.resourceQuery = { not: [BUNDLER_QUERY] }
    rule.dependency = { not: ['url'] }
  }
  // It checks what the app's own loaders have made of our module.
  transform.enforce = 'post'
  // A persistent cache knows a loader's options only by this name.
  Object.assign((load.use as object[])[0], { ident: `polyshade-${loader.fingerprint}` })
}

/** With a query after it, a `#` in a path is found only if it is escaped. */
function escapeHashes(compiler: Compiler): void {
  new compiler.webpack.NormalModuleReplacementPlugin(HASH_IN_PATH, (data) => {
    const { path, search } = splitId(data.request)
    if (search) data.request = path.replace(/(?<=[^!\0])#/g, '\0#') + search
  }).apply(compiler)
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
  const dropRepeats = (problems: (Error & { module?: Module | null })[]): void => {
    const seen = new Set<string>()
    const repeats = [...problems].flatMap(({ message, module }, i) => {
      const isOurs = PLAIN_IMPORT.test(module?.nameForCondition() ?? '')
      return !isOurs || (!seen.has(message) && seen.add(message)) ? [] : i
    })
    for (const i of repeats.reverse()) problems.splice(i, 1)
  }
  compiler.hooks.thisCompilation.tap('polyshade', (compilation) => {
    compilation.hooks.afterSeal.tap('polyshade', () => {
      dropRepeats(compilation.errors)
      dropRepeats(compilation.warnings)
    })
  })
}

function declareBeforeBuilds(compiler: Compiler, loader: ShaderLoader): void {
  const writer = new DeclarationWriter(loader, compiler.context)
  const resolver: Resolver = (specifier, importer) =>
    new Promise((settle) =>
      compiler.resolverFactory
        .get('normal', { dependencyType: 'esm' })
        .resolve({}, dirname(importer), specifier, {}, (_, path) => settle(unescapePath(path))),
    )
  const update = async (): Promise<void> => {
    for (const warning of await writer.update(resolver)) compiler.getInfrastructureLogger('polyshade').warn(warning)
  }
  compiler.hooks.beforeRun.tapPromise('polyshade', update)
  compiler.hooks.watchRun.tapPromise('polyshade', update)
}
