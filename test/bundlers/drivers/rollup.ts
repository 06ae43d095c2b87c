// Rollup, and the two that have its interface: Rolldown, and Vite's build.
import { readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import alias from '@rollup/plugin-alias'
import { nodeResolve } from '@rollup/plugin-node-resolve'
import { transform } from 'esbuild'
import rolldownPlugin from 'polyshade/rolldown'
import rollupPlugin from 'polyshade/rollup'
import vitePlugin from 'polyshade/vite'
import * as rolldown from 'rolldown'
import * as rollup from 'rollup'
import * as vite from 'vite'
import { bundlerOptions } from '../versions.js'
import { aliasesOf, type Driver, type Job, pluginsOf, type Stop } from './driver.js'

export const viteDriver: Driver = {
  async build(job) {
    const warnings: string[] = []
    const customLogger = { ...vite.createLogger('silent'), warn: (text: string) => void warnings.push(text) }
    await vite.build({ ...viteConfig(job), logLevel: 'warn', customLogger })
    return warnings
  },
  watch: async (job, onBuild) =>
    follow(await vite.build(vite.mergeConfig(viteConfig(job), { build: { watch: {} } })), onBuild),
}

export const rolldownDriver: Driver = {
  async build(job) {
    const warnings: string[] = []
    await rolldown.build({ ...rolldownConfig(job), onLog: (_, { message }) => void warnings.push(message) })
    return warnings
  },
  watch: async (job, onBuild) => follow(rolldown.watch(rolldownConfig(job)), onBuild),
}

export const rollupDriver: Driver = {
  async build(job) {
    const warnings: string[] = []
    const config = { ...rollupConfig(job), onLog: (_, { message }) => void warnings.push(message) }
    const build = await rollup.rollup(config).catch(({ message, loc, frame = '', stack = '' }) => {
      throw new Error([message, loc && `${loc.file}:${loc.line}:${loc.column}`, frame, stack].join('\n'))
    })
    await build.write(outputOf(job))
    await build.close()
    return warnings
  },
  watch: async (job, onBuild) => follow(rollup.watch(rollupConfig(job)), onBuild),
}

function follow(watcher, onBuild: (failure?: string) => void): Stop {
  watcher.on('event', ({ code, error }) => {
    if (code === 'BUNDLE_END' || code === 'ERROR') onBuild(error?.message)
  })
  return () => watcher.close()
}

const outputOf = ({ root, shipTo, sourceMap }: Job) =>
  ({
    dir: join(root, 'out'),
    format: shipTo ? 'es' : 'cjs',
    entryFileNames: shipTo ? 'app.js' : 'app.cjs',
    exports: 'named',
    sourcemap: sourceMap,
  }) as const

function viteConfig(job: Job): vite.InlineConfig {
  const { root, shipTo } = job
  return {
    root,
    configFile: false,
    logLevel: 'silent',
    resolve: { alias: aliasesOf(job) },
    plugins: pluginsOf(job, vitePlugin(job.options)),
    build: {
      outDir: 'out',
      minify: job.minify,
      sourcemap: job.sourceMap,
      ...(shipTo
        ? {
            ssr: shipTo === 'node',
            ...bundlerOptions({
              input: join(root, 'app.js'),
              preserveEntrySignatures: 'strict',
              output: { entryFileNames: 'app.js' },
            }),
          }
        : {
            lib: { entry: 'app.js', formats: ['cjs'], fileName: () => 'app.cjs' },
            ...bundlerOptions({ cwd: root, output: { exports: 'named' } }),
          }),
    },
  }
}

function rolldownConfig(job: Job): rolldown.BuildOptions {
  return {
    cwd: job.root,
    input: 'app.js',
    platform: job.shipTo,
    resolve: { alias: aliasesOf(job) },
    plugins: [pluginsOf(job, rolldownPlugin(job.options)), rawImports],
    output: { ...outputOf(job), minify: job.minify || 'dce-only' },
  }
}

/** The plugin comes last, where others have every chance to take its imports. */
function rollupConfig(job: Job): rollup.RollupOptions {
  const minifier = {
    name: 'minify',
    renderChunk: (code: string) => transform(code, { minify: true, sourcemap: true }),
  }
  return {
    input: join(job.root, 'app.js'),
    plugins: [
      alias({ entries: aliasesOf(job) }),
      nodeResolve(),
      pluginsOf(
        job,
        inFolder(job.root, () => rollupPlugin(job.options)),
      ),
      rawImports,
      job.minify && minifier,
    ],
    output: outputOf(job),
  }
}

/** Rollup's root is the working folder. */
function inFolder<Result>(folder: string, make: () => Result): Result {
  const before = process.cwd()
  process.chdir(folder)
  try {
    return make()
  } finally {
    process.chdir(before)
  }
}

/** Neither Rollup nor Rolldown has a `?raw` of its own. */
const rawImports = {
  name: 'raw',
  resolveId: { filter: { id: /\?raw$/ }, handler: (id: string, importer = '') => resolve(dirname(importer), id) },
  load: {
    filter: { id: /\?raw$/ },
    handler: (id: string) => `export default ${JSON.stringify(readFileSync(id.replace('?raw', ''), 'utf8'))}`,
  },
}
