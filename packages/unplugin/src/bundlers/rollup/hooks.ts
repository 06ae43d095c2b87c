import { resolve } from 'node:path'
import type { InputOptions, OutputOptions, Plugin } from 'rolldown'
import { DeclarationWriter } from '../../declarations.js'
import { SHADER_ID } from '../../ids.js'
import type { ShaderLoader } from '../../loader.js'
import type { Settings } from '../mapped-paths.js'
import { buildHooks } from './build-hooks.js'
import { buildResolverOf } from './load.js'
import { refusingText, type Surroundings } from './text-plugins.js'

export function rolldownHooks(loader: ShaderLoader): Partial<Plugin> {
  const settings = { root: process.cwd(), sourceMap: false, development: false }
  return {
    ...standaloneHooks(loader, settings),
    options({ cwd = '.', resolve: { alias } = {}, tsconfig }): void {
      Object.assign(settings, { root: resolve(cwd), alias, tsconfig })
    },
    // This comes before the build, once for each output.
    outputOptions({ sourcemap }): void {
      if (sourcemap) settings.sourceMap = true
    },
  }
}

export function rollupHooks(loader: ShaderLoader): Partial<Plugin> {
  const settings = { root: process.cwd(), sourceMap: true, development: false }
  const hooks = standaloneHooks(loader, settings)
  return {
    ...hooks,
    // A configuration file names its outputs here. The JavaScript API keeps them until the build is over.
    options({ output = [] }: InputOptions & { output?: OutputOptions | OutputOptions[] }): void {
      const outputs = [output].flat()
      settings.sourceMap = outputs.length === 0 || outputs.some(({ sourcemap }) => sourcemap)
    },
    // Rollup takes every query for part of the file's name.
    resolveId: { ...hooks.resolveId, filter: { id: SHADER_ID } },
  }
}

/** Adds what Vite would do around a build. The hooks fill in `settings` as the bundler shows them. */
function standaloneHooks(loader: ShaderLoader, settings: Settings) {
  const hooks = buildHooks(loader, () => settings)
  let declarations: DeclarationWriter | undefined
  let plugins: Surroundings['plugins'] = []
  return {
    ...hooks,
    transform: refusingText(loader, () => ({ root: settings.root, plugins })),
    async buildStart(options): Promise<void> {
      hooks.buildStart()
      plugins = options.plugins as Plugin[]
      // These bundlers have no mode.
      const { NODE_ENV } = process.env
      settings.development = NODE_ENV ? NODE_ENV !== 'production' : this.meta.watchMode
      if (!loader.options.dts) return
      declarations ??= new DeclarationWriter(loader, settings.root)
      const resolver = buildResolverOf(this)
      for (const warning of await declarations.update(resolver)) this.warn(warning)
    },
  } satisfies Partial<Plugin>
}
