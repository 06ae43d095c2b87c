// Declarations are written before each build, so that a type checker in the same build sees them.
import { dirname } from 'node:path'
import type { Resolver } from '@polyshade/common'
import type { PluginBuild } from 'esbuild'
import type { ResolvedConfig, ViteDevServer } from 'vite'
import type { Compiler } from 'webpack'
import { DeclarationWriter } from '../declarations.js'
import type { ShaderLoader } from '../loader.js'

/** Long enough for an editor to finish saving, and for the page to get its update first. */
const SETTLING_MS = 100

export class ViteDeclarations {
  private readonly writer: DeclarationWriter
  private resolver: Resolver | undefined

  constructor(
    private readonly config: ResolvedConfig,
    loader: ShaderLoader,
  ) {
    this.writer = new DeclarationWriter(loader, config.root)
  }

  async update(resolver: Resolver): Promise<void> {
    this.resolver = resolver
    for (const warning of await this.writer.update(resolver)) this.config.logger.warn(`polyshade: ${warning}`)
  }

  watch(watcher: ViteDevServer['watcher']): void {
    const report = (error: Error): void => this.config.logger.error(`polyshade: ${error.message}`, { error })
    let timer: NodeJS.Timeout | undefined
    watcher.on('all', (_, file) => {
      if (!this.writer.dependsOn(file)) return
      clearTimeout(timer)
      timer = setTimeout(() => this.resolver && this.update(this.resolver).catch(report), SETTLING_MS)
    })
  }
}

export function declareInWebpack(compiler: Compiler, loader: ShaderLoader): void {
  const writer = new DeclarationWriter(loader, compiler.context)
  const resolver: Resolver = (specifier, importer) =>
    new Promise((settle) =>
      compiler.resolverFactory
        .get('normal', { dependencyType: 'esm' })
        .resolve({}, dirname(importer), specifier, {}, (_, path) =>
          settle(path ? path.replaceAll('\0#', '#') : undefined),
        ),
    )
  const update = async (): Promise<void> => {
    for (const warning of await writer.update(resolver)) compiler.getInfrastructureLogger('polyshade').warn(warning)
  }
  compiler.hooks.beforeRun.tapPromise('polyshade', update)
  compiler.hooks.watchRun.tapPromise('polyshade', update)
}

export function declareInEsbuild(build: PluginBuild, loader: ShaderLoader, root: string, resolver: Resolver): void {
  const writer = new DeclarationWriter(loader, root)
  build.onStart(async () => ({ warnings: (await writer.update(resolver)).map((text) => ({ text })) }))
}
