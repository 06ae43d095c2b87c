// Builds an app as it would ship: minified ES modules, with a chunk for each dynamic import.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import * as esbuild from 'esbuild'
import esbuildPlugin from 'polyshade/esbuild'
import vitePlugin, { type Options } from 'polyshade/vite'
import webpackPlugin from 'polyshade/webpack'
import * as vite from 'vite'
import { onTestFinished } from 'vitest'
import webpack from 'webpack'
import { type Bundler, inMode, unminified } from './harness.js'
import { createProject, type Files, removeProject } from './project.js'

export interface Shipped {
  exports: Record<string, unknown>
  /** The text of the entry, and that of each other chunk. */
  entry: string
  chunks: string[]
}

type Platform = 'browser' | 'node'

export async function ship(
  bundler: Bundler,
  files: Files,
  options?: Options,
  platform: Platform = 'browser',
): Promise<Shipped> {
  const root = createProject({ 'package.json': '{ "type": "module" }', ...files })
  onTestFinished(() => removeProject(root))
  await inMode('production', () => BUILDERS[bundler](root, options, platform))
  const out = join(root, 'out')
  const read = (name: string): string => readFileSync(join(out, name), 'utf8')
  const others = readdirSync(out, { recursive: true, encoding: 'utf8' }).filter(
    (name) => name.endsWith('.js') && name !== 'app.js',
  )
  return {
    exports: { ...(await import(pathToFileURL(join(out, 'app.js')).href)) },
    entry: read('app.js'),
    chunks: others.map(read),
  }
}

const BUILDERS: Record<Bundler, (root: string, options: Options | undefined, platform: Platform) => Promise<unknown>> =
  {
    vite: (root, options, platform) =>
      vite.build({
        root,
        configFile: false,
        logLevel: 'silent',
        plugins: [vitePlugin(unminified(options))],
        build: {
          outDir: 'out',
          minify: true,
          ssr: platform === 'node',
          rolldownOptions: {
            input: join(root, 'app.js'),
            preserveEntrySignatures: 'strict',
            output: { entryFileNames: 'app.js' },
          },
        },
      }),

    async webpack(root, options, platform) {
      const stats = await promisify<webpack.Configuration, webpack.Stats | undefined>(webpack)({
        context: root,
        mode: 'production',
        target: platform === 'node' ? 'node20' : ['web', 'es2022'],
        entry: './app.js',
        experiments: { outputModule: true },
        output: {
          path: join(root, 'out'),
          filename: 'app.js',
          publicPath: './',
          module: true,
          library: { type: 'module' },
        },
        plugins: [webpackPlugin(unminified(options))],
      })
      if (stats?.hasErrors()) throw new Error(stats.toString('errors-only'))
    },

    esbuild: (root, options, platform) =>
      esbuild.build({
        absWorkingDir: root,
        entryPoints: ['app.js'],
        outdir: 'out',
        bundle: true,
        splitting: true,
        minify: true,
        format: 'esm',
        platform,
        logLevel: 'silent',
        plugins: [esbuildPlugin(unminified(options))],
      }),
  }
