// Whatever Pixi, wgsl_reflect and webgpu-utils read from a source, they must read from its safely minified text.

import { fileURLToPath } from 'node:url'
import { samplesIn } from '../../../bench/shaders.js'
import { READERS, readBoth } from '../../../packages/compiler/test/readers.js'
import { compile } from '../../built.js'
import { judged } from '../outcome.js'
import { print } from '../random/code.js'
import { randomProgram } from '../random/program.js'
import { realShaders } from '../shared.js'
import { corpusRows } from './corpus.js'
import { programs } from './random.js'

const examples = await samplesIn(fileURLToPath(new URL('../../../examples', import.meta.url)))

/** A source that the reader cannot read does not count. */
const judging = (read) => (rows) =>
  rows.flatMap(({ id, seed, source = print(randomProgram(seed).tree) }) => {
    try {
      const reading = readBoth(compile, read, source)
      return reading ? judged(id, reading.lost.join('\n')) : []
    } catch (thrown) {
      return judged(id, `throws ${thrown}`)
    }
  })

const SOURCES = [
  { name: 'real-shaders', rows: realShaders },
  { name: 'examples', rows: () => examples.map(({ text }, i) => ({ id: `example ${i}`, source: text })) },
  { name: 'corpus', rows: corpusRows, slow: true },
  { name: 'random', rows: programs, slow: true, rowsPerSample: 1 / 15 },
]

export const suites = SOURCES.flatMap((source) =>
  Object.entries(READERS).map(([reader, read]) => ({
    ...source,
    name: `readers/${source.name}-${reader}`,
    run: judging(read),
  })),
)
