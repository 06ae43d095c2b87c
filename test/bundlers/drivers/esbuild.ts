import * as esbuild from 'esbuild'
import polyshade from 'polyshade/esbuild'
import { aliasesOf, type Driver, type Job, modeOf, pluginsOf } from './driver.js'

export const esbuildDriver: Driver = {
  async build(job) {
    const { warnings } = await esbuild.build(configOf(job)).catch(async (failure) => {
      throw new Error((await esbuild.formatMessages(failure.errors, { kind: 'error' })).join(''))
    })
    return esbuild.formatMessages(warnings, { kind: 'warning' })
  },

  async watch(job, onBuild) {
    const config = configOf(job)
    config.plugins?.push({ name: 'report', setup: (build) => build.onEnd(({ errors }) => onBuild(errors[0]?.text)) })
    const context = await esbuild.context(config)
    await context.watch()
    return () => context.dispose()
  },
}

function configOf(job: Job): esbuild.BuildOptions {
  return {
    absWorkingDir: job.root,
    entryPoints: ['app.js'],
    bundle: true,
    ...(job.shipTo
      ? { outdir: 'out', format: 'esm', splitting: true, platform: job.shipTo }
      : { outfile: 'out/app.cjs', format: 'cjs', define: { 'process.env.NODE_ENV': JSON.stringify(modeOf(job)) } }),
    logLevel: 'silent',
    minify: job.minify,
    sourcemap: job.sourceMap,
    loader: job.esbuildLoaders,
    alias: aliasesOf(job),
    plugins: pluginsOf(job, polyshade(job.options)),
  }
}
