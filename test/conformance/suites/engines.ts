// Pixi, three, luma.gl and Babylon.js, in headless Chromium.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { withEnginePage } from '../../browser/engine-page.js'
import { filterNames, judgeFilter } from '../../browser/pixi-filters.js'
import { build } from '../../bundlers/harness.js'
import { createProject, removeProject } from '../../bundlers/project.js'
import { translateCorpus } from '../engines/corpus.js'
import { exampleRows, runExamples } from '../engines/examples.js'
import { failedWithMessage, judged, judgeEach } from '../outcome.js'
import { corpusRows } from './corpus.js'

const SHADERS = new URL('../engines/shaders/', import.meta.url)

/** The page holds three already. */
const THREE = {
  'node_modules/three/package.json': '{ "name": "three", "type": "module", "exports": { "./tsl": "./tsl.js" } }',
  'node_modules/three/tsl.js':
    'export const { Fn, code, glslFn, wgslFn } = globalThis.TSL ?? { Fn() {}, code() {}, glslFn() {}, wgslFn() {} }',
}

async function bundleShaders(bundler, minify) {
  const files = readdirSync(SHADERS).map((name) => [name, readFileSync(new URL(name, SHADERS), 'utf8')])
  const root = createProject({ ...Object.fromEntries(files), ...THREE })
  try {
    const warnings = await build(bundler, root, { minify }, { minify: Boolean(minify), sourceMap: false })
    if (warnings.length > 0) throw new Error(warnings.join('\n'))
    return readFileSync(join(root, 'out/app.cjs'), 'utf8')
  } finally {
    removeProject(root)
  }
}

const rowsOf = (builds) =>
  builds.flatMap(([bundler, minify]) =>
    ['pixi', 'three', 'tsl', 'luma', 'babylon'].map((engine) => ({
      id: `${engine}, ${bundler}, minify ${minify}`,
      engine,
      bundler,
      minify,
    })),
  )

/** Each engine draws its cases, whose colours the page works out for itself, or takes from the engine's own material. */
const draw = (rows) =>
  withEnginePage(({ page, load, complaints }) => {
    const bundles = new Map()
    return judgeEach(
      rows,
      async ({ engine, bundler, minify }) => {
        const key = `${bundler} ${minify}`
        if (!bundles.has(key)) bundles.set(key, await bundleShaders(bundler, minify))
        await load(engine)
        const fault = await page
          .evaluate(
            `(async (module, exports = module.exports) => { { ${bundles.get(key)}\n } await files.${engine}.${engine}(module.exports) })({ exports: {} })`,
          )
          .catch(({ message }) => message)
        return [fault, ...complaints()].filter(Boolean).join('\n')
      },
      failedWithMessage,
    )
  })

/** On WebGPU these do not draw what their WGSL says, and neither does their own GLSL match that picture. */
const NO_REFERENCE = {
  KawaseBlurFilter: 'its passes share one uniform buffer, so on WebGPU all get the last offset',
  AdvancedBloomFilter: 'it holds a KawaseBlurFilter',
  MultiColorReplaceFilter: 'Pixi packs its uniforms into too small a buffer, so WebGPU draws nothing',
}

const filters = (rows) =>
  withEnginePage(async (page) => {
    const outcomes = []
    for (const { id } of rows) {
      const { disagreement, fault } = await judgeFilter(page, id)
      const groups = [disagreement ? 'whose own GLSL and WGSL differ' : 'whose own GLSL and WGSL agree']
      if (!(id in NO_REFERENCE)) outcomes.push({ ...judged(id, fault), groups })
      else if (disagreement && fault) outcomes.push({ id, status: 'refused', groups })
      else outcomes.push(judged(id, `it is excused because ${NO_REFERENCE[id]}, but that no longer shows`))
    }
    return outcomes
  })

const BUILDS = ['esbuild', 'vite', 'webpack'].flatMap((bundler) => ['safe', true].map((minify) => [bundler, minify]))

export const suites = [
  { name: 'engines/draw', rows: () => rowsOf(BUILDS.slice(0, 1)), run: draw },
  {
    name: 'engines/builds',
    rows: () => rowsOf([['esbuild', false], ...BUILDS.slice(1)]),
    run: draw,
    slow: true,
    rowsPerSample: 0.003,
  },
  {
    name: 'engines/pixi-filters',
    rows: () => filterNames().map((id) => ({ id })),
    run: filters,
    mayRefuse: true,
    slow: true,
    rowsPerSample: 0.01,
  },
  { name: 'engines/examples', rows: exampleRows, run: runExamples, slow: true, rowsPerSample: 0.003 },
  { name: 'engines/corpus', rows: corpusRows, run: translateCorpus, slow: true, rowsPerSample: 0.3 },
]
