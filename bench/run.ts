// pnpm bench [folder of shaders] [--only group,group]: prints a table in Markdown. docs/speed.md has the method.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { availableParallelism, cpus } from 'node:os'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import type { Row } from './row.js'
import { DEFAULT_FOLDER, type Sample, samplesIn } from './shaders.js'
import { tableOf } from './table.js'

/** Each is a file here that exports `measure(samples): Promise<Row[]>`. */
const GROUPS = [
  'warm',
  'validate',
  'cold',
  'all-targets',
  'source-maps',
  'scaling',
  'library',
  'heap',
  'vite-build',
  'dev-memory',
  'hot-reload',
  'editor',
  'packing',
  'engines',
  'spirv',
  'js',
  'webgl2',
]

function refuse(message: string): never {
  console.error(message)
  process.exit(2)
}

async function rowsOf(group: string, samples: readonly Sample[]): Promise<Row[]> {
  const child = fork(new URL('group.ts', import.meta.url), [group], { execArgv: [...process.execArgv, '--expose-gc'] })
  let rows: Row[] | undefined
  child.on('message', (message: Row[]) => {
    rows = message
  })
  child.send(samples)
  await once(child, 'close')
  if (rows) return rows
  console.error(`the group '${group}' failed`)
  process.exitCode = 1
  return []
}

function readArguments(): { values: { only?: string }; positionals: string[] } {
  try {
    return parseArgs({ allowPositionals: true, options: { only: { type: 'string' } } })
  } catch {
    return refuse(`usage: pnpm bench [folder] [--only ${GROUPS}]`)
  }
}

const { values, positionals } = readArguments()
const groups = values.only?.split(',') ?? GROUPS
for (const group of groups)
  if (!GROUPS.includes(group)) refuse(`unknown group '${group}'; expected some of: ${GROUPS.join(', ')}`)
const folder = resolve(process.env.INIT_CWD ?? '', positionals[0] ?? DEFAULT_FOLDER)
const samples = await samplesIn(folder)
if (samples.length === 0) refuse(`${folder} holds no valid shader with an entry point`)

const rows: Row[] = []
for (const group of groups) {
  const start = performance.now()
  rows.push(...(await rowsOf(group, samples)))
  console.error(`${group}: ${((performance.now() - start) / 1000).toFixed(0)} s`)
}
console.log(`\n${tableOf(rows)}\n\nNode ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}.`)
