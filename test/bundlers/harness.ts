// Runs the real bundlers on the built package. It needs no test runner.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { compileFunction } from 'node:vm'
import type { EncodedSourceMap } from '@jridgewell/trace-mapping'
import type { Options } from 'polyshade/vite'
import { type Job, modeOf, type Setup, type Stop } from './drivers/driver.js'
import { esbuildDriver } from './drivers/esbuild.js'
import { rolldownDriver, rollupDriver, viteDriver } from './drivers/rollup.js'
import { webpackDriver } from './drivers/webpack.js'
import { createProject, type Files, removeProject } from './project.js'
import { underTest } from './versions.js'

const DRIVERS = {
  vite: viteDriver,
  webpack: webpackDriver('webpack'),
  esbuild: esbuildDriver,
  rollup: rollupDriver,
  rolldown: rolldownDriver,
  rspack: webpackDriver('rspack'),
}

export type Bundler = keyof typeof DRIVERS
export const BUNDLERS = underTest(...(Object.keys(DRIVERS) as Bundler[]))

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
    const warnings = await build(bundler, root, options, setup)
    const map = setup.sourceMap === false ? undefined : JSON.parse(readFileSync(join(root, 'out/app.cjs.map'), 'utf8'))
    return { ...runBundle(root), map, warnings }
  } finally {
    removeProject(root)
  }
}

/** Gives the warnings. */
export async function build(bundler: Bundler, root: string, options?: Options, setup?: Setup): Promise<string[]> {
  const job = jobOf(root, options, setup)
  // Vite, Rollup and Rolldown take their mode from the environment, which a test runner sets.
  const { NODE_ENV = '' } = process.env
  process.env.NODE_ENV = modeOf(job)
  try {
    return (await DRIVERS[bundler].build(job)).map(stripVTControlCharacters)
  } catch (error) {
    throw buildError(error.message)
  } finally {
    process.env.NODE_ENV = NODE_ENV
  }
}

/** Calls back after each build, with the bundle's exports or the error. */
export function watch(
  bundler: Bundler,
  root: string,
  onBuild: (outcome: Bundle['exports'] | Error) => void,
  setup?: Setup,
  options?: Options,
): Promise<Stop> {
  return DRIVERS[bundler].watch(jobOf(root, options, setup), (failure) => {
    try {
      onBuild(failure ? buildError(failure) : runBundle(root).exports)
    } catch (error) {
      // The next build may be writing the bundle already, and will call back in its turn.
      onBuild(error)
    }
  })
}

/** Most tests compare a shader with its source, so they opt in to minifying; `minify: undefined` gives the default. */
function jobOf(root: string, options: Options | undefined, setup: Setup | undefined): Job {
  const unminified = typeof options === 'string' ? options : { minify: false, ...options }
  return { root, options: unminified, minify: false, sourceMap: true, ...setup }
}

function runBundle(root: string): Pick<Bundle, 'exports' | 'code'> {
  const code = readFileSync(join(root, 'out/app.cjs'), 'utf8')
  const module = { exports: {} }
  compileFunction(code, ['module', 'exports', 'require', '__filename'])(module, module.exports, requireBuiltin, root)
  return { exports: { ...module.exports }, code }
}

const requireBuiltin = (name: string): unknown => process.getBuiltinModule(name)
const buildError = (text: string): Error => new Error(stripVTControlCharacters(text))
