// Runs the real bundlers on the built package. It needs no test runner.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { compileFunction } from 'node:vm'
import type { EncodedSourceMap } from '@jridgewell/trace-mapping'
import * as esbuild from 'esbuild'
import esbuildPlugin from 'polyshade/esbuild'
import vitePlugin, { type Options } from 'polyshade/vite'
import webpackPlugin from 'polyshade/webpack'
import * as vite from 'vite'
import webpack from 'webpack'
import { createProject, type Files, removeProject } from './project.js'

export const BUNDLERS = ['vite', 'webpack', 'esbuild'] as const
export type Bundler = (typeof BUNDLERS)[number]

/** Settings of the bundler, as against the plugin's options. */
export interface Setup {
  minify?: boolean
  /** On by default. */
  sourceMap?: boolean
  /** By default the build is for production. */
  development?: boolean
  /** Each value is a folder of the project. */
  aliases?: Record<string, string>
  webpackRules?: webpack.RuleSetRule[]
  esbuildLoaders?: Record<string, esbuild.Loader>
}

export interface Bundle {
  exports: Record<string, unknown>
  code: string
  map: EncodedSourceMap | undefined
  warnings: string[]
}

/** Builds `app.js` and runs it. If the build fails, the error's message is what the bundler would print. */
export async function bundle(bundler: Bundler, files: Files, options?: Options, setup: Setup = {}): Promise<Bundle> {
  const root = createProject(files)
  try {
    const warnings = await inMode(modeOf(setup), () => BUILDERS[bundler](root, options, setup))
    const map = setup.sourceMap === false ? undefined : JSON.parse(readFileSync(join(root, 'out/app.cjs.map'), 'utf8'))
    return { ...runBundle(root), map, warnings: warnings.map(stripVTControlCharacters) }
  } finally {
    removeProject(root)
  }
}

/** Vite takes its mode from the environment, which a test runner sets. */
export async function inMode<Result>(mode: string, build: () => Promise<Result>): Promise<Result> {
  const { NODE_ENV = '' } = process.env
  process.env.NODE_ENV = mode
  try {
    return await build()
  } finally {
    process.env.NODE_ENV = NODE_ENV
  }
}

/** Calls back after each build, with the bundle's exports or the error. Gives a function that stops it. */
export async function watch(
  bundler: Bundler,
  root: string,
  onBuild: (outcome: Bundle['exports'] | Error) => void,
  setup: Setup = {},
  options: Options = {},
): Promise<() => Promise<unknown>> {
  const finish = (failure?: string): void => onBuild(failure ? buildError(failure) : runBundle(root).exports)
  if (bundler === 'webpack') {
    const watching = webpack(webpackConfig(root, options, setup)).watch({ aggregateTimeout: 20 }, (error, stats) =>
      finish(error?.message ?? (stats?.hasErrors() ? stats.toString('errors-only') : undefined)),
    )
    return () => new Promise((resolve) => watching?.close(resolve))
  }
  if (bundler === 'esbuild') {
    const config = esbuildConfig(root, options, setup)
    config.plugins?.push({ name: 'report', setup: (build) => build.onEnd(({ errors }) => finish(errors[0]?.text)) })
    const context = await esbuild.context(config)
    await context.watch()
    return () => context.dispose()
  }
  const config = vite.mergeConfig(viteConfig(root, options, setup), { build: { watch: {} } })
  const watcher = (await vite.build(config)) as vite.Rolldown.RolldownWatcher
  watcher.on('event', (event) => {
    if (event.code === 'BUNDLE_END') finish()
    if (event.code === 'ERROR') finish(event.error.message)
  })
  return () => watcher.close()
}

function runBundle(root: string): Pick<Bundle, 'exports' | 'code'> {
  const code = readFileSync(join(root, 'out/app.cjs'), 'utf8')
  const module = { exports: {} }
  compileFunction(code, ['module', 'exports', 'require', '__filename'])(module, module.exports, requireBuiltin, root)
  return { exports: { ...module.exports }, code }
}

/** Most tests compare a shader with its source, so they opt in to minifying; `minify: undefined` gives the default. */
export const unminified = (options: Options | undefined): Options =>
  typeof options === 'string' ? options : { minify: false, ...options }
const aliasesOf = (root: string, { aliases = {} }: Setup): Record<string, string> =>
  Object.fromEntries(Object.entries(aliases).map(([name, folder]) => [name, join(root, folder)]))
const modeOf = (setup: Setup): 'development' | 'production' => (setup.development ? 'development' : 'production')
const requireBuiltin = (name: string): unknown => process.getBuiltinModule(name)
const buildError = (text: string): Error => new Error(stripVTControlCharacters(text))

/** Each gives the warnings of the build. */
const BUILDERS: Record<Bundler, (root: string, options: Options | undefined, setup: Setup) => Promise<string[]>> = {
  async vite(root, options, setup) {
    const warnings: string[] = []
    const customLogger = { ...vite.createLogger('silent'), warn: (text: string) => void warnings.push(text) }
    await vite.build({ ...viteConfig(root, options, setup), logLevel: 'warn', customLogger }).catch((error: Error) => {
      throw buildError(error.message)
    })
    return warnings
  },

  webpack: (root, options, setup) =>
    new Promise((resolve, reject) => {
      webpack(webpackConfig(root, options, setup), (error, stats) => {
        if (error || !stats) reject(error)
        else if (stats.hasErrors()) reject(buildError(stats.toString('errors-only')))
        else resolve(stats.compilation.warnings.map(({ message }) => message))
      })
    }),

  async esbuild(root, options, setup) {
    const { warnings } = await esbuild.build(esbuildConfig(root, options, setup)).catch(async (failure) => {
      throw buildError((await esbuild.formatMessages(failure.errors, { kind: 'error' })).join(''))
    })
    return esbuild.formatMessages(warnings, { kind: 'warning' })
  },
}

function viteConfig(root: string, options: Options | undefined, setup: Setup): vite.InlineConfig {
  return {
    root,
    configFile: false,
    logLevel: 'silent',
    resolve: { alias: aliasesOf(root, setup) },
    plugins: [vitePlugin(unminified(options))],
    build: {
      outDir: 'out',
      lib: { entry: 'app.js', formats: ['cjs'], fileName: () => 'app.cjs' },
      rolldownOptions: { cwd: root, output: { exports: 'named' } },
      minify: setup.minify ?? false,
      sourcemap: setup.sourceMap ?? true,
    },
  }
}

function webpackConfig(root: string, options: Options | undefined, setup: Setup): webpack.Configuration {
  return {
    context: root,
    mode: modeOf(setup),
    target: 'node',
    entry: './app.js',
    output: { path: join(root, 'out'), filename: 'app.cjs', library: { type: 'commonjs2' } },
    devtool: setup.sourceMap === false ? false : 'source-map',
    optimization: { minimize: setup.minify ?? false },
    module: { rules: setup.webpackRules ?? [] },
    resolve: { alias: aliasesOf(root, setup) },
    plugins: [webpackPlugin(unminified(options))],
  }
}

function esbuildConfig(root: string, options: Options | undefined, setup: Setup): esbuild.BuildOptions {
  return {
    absWorkingDir: root,
    entryPoints: ['app.js'],
    outfile: 'out/app.cjs',
    bundle: true,
    format: 'cjs',
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': JSON.stringify(modeOf(setup)) },
    minify: setup.minify ?? false,
    sourcemap: setup.sourceMap ?? true,
    loader: setup.esbuildLoaders,
    alias: aliasesOf(root, setup),
    plugins: [esbuildPlugin(unminified(options))],
  }
}
