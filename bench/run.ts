// pnpm bench [folder of .wgsl files]
import { existsSync, readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'
import { type BenchTarget, naga25, naga30, polyshade, type Translator } from './peers.js'

const ROUNDS = 15
/** Each turn repeats its shaders up to about this much source, so that the clock's step does not matter. */
const BYTES_PER_TURN = 500_000
const LARGE_BYTES = 16_000

const defaults = ['../../shared/real-shaders', '../examples'].map((path) =>
  fileURLToPath(new URL(path, import.meta.url)),
)
const folder = process.argv[2] ?? defaults.find(existsSync)
const shaders = globSync('**/*.wgsl', { cwd: folder, absolute: true, ignore: ['**/node_modules'] })
  .sort()
  .map((file) => readFileSync(file, 'utf8'))
const translators = [await polyshade(), await naga25(), await naga30()]

function accepts(translator: Translator, source: string, target: BenchTarget): boolean {
  try {
    return translator.translate(source, target).length > 0
  } catch {
    return false
  }
}

let calls = 0

/** Megabytes of source for each second of CPU time, on all threads. Every call gets new text, so no cache can answer. */
function turn(translator: Translator, sources: readonly string[], target: BenchTarget): number {
  const bytes = sources.reduce((sum, { length }) => sum + length, 0)
  const repeats = Math.ceil(BYTES_PER_TURN / bytes)
  // Through a buffer, as a file would come: a joined string would be flattened on the clock.
  const texts = Array.from({ length: repeats }, () =>
    sources.map((source) => Buffer.from(`${source}\n// ${calls++}`).toString()),
  ).flat()
  const before = process.cpuUsage()
  for (const text of texts) translator.translate(text, target)
  const { user, system } = process.cpuUsage(before)
  return (bytes * repeats) / (user + system)
}

const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))]

function compare(size: 'small' | 'large', target: BenchTarget): Record<string, string> | undefined {
  const ofSize = shaders.filter(({ length }) => length >= LARGE_BYTES === (size === 'large'))
  const sources = ofSize.filter((source) => translators.every((translator) => accepts(translator, source, target)))
  if (sources.length === 0) return undefined
  const rounds = Array.from({ length: ROUNDS }, () =>
    translators.map((translator) => turn(translator, sources, target)),
  )

  const row: Record<string, string> = { target, shaders: `${sources.length} of ${ofSize.length} ${size}` }
  for (const [i, { name }] of translators.entries())
    row[`${name}, MB/s`] = quantile(
      rounds.map((speeds) => speeds[i]),
      0.5,
    ).toFixed(1)
  for (const [i, { name }] of translators.entries()) {
    const [low, median, high] = [0.25, 0.5, 0.75].map((share) =>
      quantile(
        rounds.map((speeds) => speeds[0] / speeds[i]),
        share,
      ).toFixed(2),
    )
    if (i > 0) row[`ratio to ${name}`] = `${median}x (${low} to ${high})`
  }
  return row
}

console.log(
  `Warm, source to target; medians and quartiles of ${ROUNDS} turns. Node ${process.version}, ${cpus()[0].model}.`,
)
const measure = (): unknown[] =>
  (['msl', 'hlsl', 'spirv'] as const)
    .flatMap((target) => (['small', 'large'] as const).map((size) => compare(size, target)))
    .filter(Boolean)
// The first pass only warms up all three, so that no row pays for compiling them.
measure()
console.table(measure())
