import type { Resolver } from '@polyshade/files'
import type { ResolvedConfig, ViteDevServer } from 'vite'
import { DeclarationWriter } from '../../declarations.js'
import type { ShaderLoader } from '../../loader.js'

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
