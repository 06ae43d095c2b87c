import { join } from 'node:path'
import type { Loader } from 'esbuild'
import type { Options } from 'polyshade/vite'
import type { RuleSetRule } from 'webpack'

/** Settings of the bundler, as against the plugin's options. */
export interface Setup {
  minify?: boolean
  /** On by default. */
  sourceMap?: boolean
  /** By default the build is for production. */
  development?: boolean
  /** Each value is a folder of the project. */
  aliases?: Record<string, string>
  /** Gives ES modules for this platform in `out/app.js`, with a chunk for each dynamic import. Else, `out/app.cjs`. */
  shipTo?: 'browser' | 'node'
  /** For webpack and Rspack: `polyshade/loader` in place of the plugin. */
  plainLoader?: boolean
  /** Not for webpack and Rspack: puts other plugins around ours. */
  plugins?(ours: object): object[]
  webpackRules?: RuleSetRule[]
  esbuildLoaders?: Record<string, Loader>
}

/** Bundles `app.js` in `root`. */
export interface Job extends Setup {
  root: string
  options: Options
}

export type Stop = () => Promise<unknown>

export interface Driver {
  /** Gives the warnings. If the build fails, the error's message is what the bundler would print. */
  build(job: Job): Promise<string[]>
  watch(job: Job, onBuild: (failure?: string) => void): Promise<Stop>
}

export const modeOf = (job: Job): 'development' | 'production' => (job.development ? 'development' : 'production')

export const pluginsOf = (job: Job, ours: object) => job.plugins?.(ours) ?? [ours]

export const aliasesOf = ({ root, aliases = {} }: Job): Record<string, string> =>
  Object.fromEntries(Object.entries(aliases).map(([name, folder]) => [name, join(root, folder)]))
