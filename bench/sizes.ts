// pnpm bench:sizes [folder]: raw and gzipped sizes, for each subfolder of .wgsl files. Fails if a step grows the gzipped total.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { glsl } from 'esbuild-plugin-glsl'
import { globSync } from 'tinyglobby'
import { type CompileOptions, compile } from '../packages/compiler/src/index.js'
import { entryPointsOf } from '../packages/compiler/src/ir/module.js'
import { specialize } from '../packages/compiler/src/lower/specialize.js'
import { Step } from '../packages/compiler/src/minify/plan.js'
import { analysisOf } from '../packages/compiler/src/shader.js'
import { printWgsl } from '../packages/compiler/src/targets/wgsl/index.js'
import { samplesIn } from './shaders.js'

type Minifier = (text: string) => string | Promise<string>

const local = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

const root = process.argv[2] ?? local('../../shared/real-shaders')
const subfolders = existsSync(root) ? globSync('*', { cwd: root, onlyDirectories: true }).sort() : []
const folders = subfolders.length > 0 ? subfolders.map((name) => join(root, name)) : [root].filter(existsSync)
const sets = await Promise.all(
  [...folders, local('../examples')].map(async (folder) => ({
    name: basename(folder),
    shaders: (await samplesIn(folder)).map(({ text }) => text),
  })),
)

const scratch = mkdtempSync(join(tmpdir(), 'polyshade-'))
process.on('exit', () => rmSync(scratch, { recursive: true }))

async function peer(text: string): Promise<string> {
  const path = join(scratch, 'shader.wgsl')
  writeFileSync(path, text)
  const plugins = [glsl({ minify: true })]
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, write: false, format: 'esm', plugins })
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).default
}

const compiled =
  (options: Partial<CompileOptions>): Minifier =>
  (text) =>
    compile(text, { ...options, target: 'wgsl' }).code

const withSteps =
  (steps: Step, names: CompileOptions['names'] = 'minified'): Minifier =>
  (text) => {
    const analysis = analysisOf(text, {})
    const specialized = specialize(analysis.checked.module, entryPointsOf(analysis.checked.module), new Map(), false)
    return printWgsl(analysis, specialized, { minify: true, names }, steps).code
  }

/** Each file is gzipped by itself. */
async function measure(minifier: Minifier): Promise<{ raw: number; gzipped: number }[]> {
  const sizes = []
  for (const { shaders } of sets) {
    const size = { raw: 0, gzipped: 0 }
    for (const shader of shaders) {
      const code = await minifier(shader)
      size.raw += Buffer.byteLength(code)
      size.gzipped += gzipSync(code).length
    }
    sizes.push(size)
  }
  return sizes
}

const sources = await measure((text) => text)

/** Prints a row for each minifier, and returns their gzipped totals. */
async function table(minifiers: Record<string, Minifier>): Promise<number[]> {
  const rows: Record<string, Record<string, string | number>> = {}
  const totals = []
  for (const [label, minifier] of Object.entries(minifiers)) {
    const sizes = await measure(minifier)
    const total = sizes.reduce((sum, { gzipped }) => sum + gzipped, 0)
    const cells = sizes.map(({ raw, gzipped }, i) => [
      sets[i].name,
      `${raw} (${((100 * raw) / sources[i].raw).toFixed(1)}%), ${gzipped}`,
    ])
    rows[label] = { ...Object.fromEntries(cells), 'gzipped total': total }
    totals.push(total)
  }
  console.table(rows)
  return totals
}

console.log('Bytes (share of the source), and gzipped bytes.')
await table({
  source: (text) => text,
  'esbuild-plugin-glsl': peer,
  "minify: 'safe'": compiled({ minify: 'safe' }),
  'minify: true': compiled({ minify: true }),
})

console.log('The steps of minify: true, each added to those above it.')
const STEPS = {
  types: Step.Types,
  constants: Step.Constants,
  inlining: Step.Inlining,
  expressions: Step.Expressions,
  statements: Step.Statements,
  aliases: Step.Aliases,
}
let steps = Step.None
const totals = await table({
  source: (text) => text,
  'spaces and unused code': withSteps(Step.None, 'readable'),
  names: withSteps(Step.None),
  ...Object.fromEntries(Object.entries(STEPS).map(([label, step]) => [label, withSteps((steps |= step))])),
})
if (totals.some((total, i) => i > 0 && total > totals[i - 1])) {
  console.error('A step makes the gzipped total larger.')
  process.exitCode = 1
}
