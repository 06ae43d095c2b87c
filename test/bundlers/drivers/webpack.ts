import { createRequire } from 'node:module'
import { join } from 'node:path'
import { rspack } from '@rspack/core'
import rspackPlugin from 'polyshade/rspack'
import webpackPlugin from 'polyshade/webpack'
import webpack from 'webpack'
import { aliasesOf, type Driver, type Job, modeOf } from './driver.js'

/** Rspack takes webpack's configuration, so one driver serves both. */
export const WEBPACKS = {
  webpack: { bundler: webpack, plugin: webpackPlugin },
  rspack: { bundler: rspack as unknown as typeof webpack, plugin: rspackPlugin as unknown as typeof webpackPlugin },
}

export function webpackDriver(name: keyof typeof WEBPACKS): Driver {
  const { bundler } = WEBPACKS[name]
  return {
    build: (job) =>
      new Promise((resolve, reject) => {
        bundler(configOf(name, job), (error, stats) => {
          if (error || !stats) reject(error)
          else if (stats.hasErrors()) reject(new Error(stats.toString('errors-only')))
          else resolve(stats.compilation.warnings.map(({ message }) => message))
        })
      }),

    async watch(job, onBuild) {
      const watching = bundler(configOf(name, job)).watch({ aggregateTimeout: 20 }, (error, stats) =>
        onBuild(error?.message ?? (stats?.hasErrors() ? stats.toString('errors-only') : undefined)),
      )
      return () => new Promise((resolve) => watching?.close(resolve))
    },
  }
}

function configOf(name: keyof typeof WEBPACKS, job: Job): webpack.Configuration {
  const { root, options, shipTo, plainLoader, webpackRules = [] } = job
  const path = join(root, 'out')
  // Rspack's `module` wraps the exports in its runtime.
  const type = name === 'rspack' ? 'modern-module' : 'module'
  const rule = { test: /\.w[eg]sl$/, loader: createRequire(import.meta.url).resolve('polyshade/loader'), options }
  return {
    context: root,
    mode: modeOf(job),
    entry: { app: './app.js' },
    ...(shipTo
      ? {
          target: shipTo === 'node' ? 'node20' : ['web', 'es2022'],
          experiments: { outputModule: true },
          output: { path, filename: '[name].js', publicPath: './', module: true, library: { type } },
        }
      : { target: 'node', output: { path, filename: 'app.cjs', library: { type: 'commonjs2' } } }),
    devtool: job.sourceMap && 'source-map',
    optimization: { minimize: job.minify },
    module: { rules: plainLoader ? [rule, ...webpackRules] : webpackRules },
    resolve: { alias: aliasesOf(job) },
    plugins: plainLoader ? [] : [WEBPACKS[name].plugin(options)],
  }
}
