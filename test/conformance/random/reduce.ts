// Shrinks a random program on which a runner differs from Dawn, and prints it.
//   pnpm tsx test/conformance/random/reduce.ts RUNNER PROGRAM [--whole]
import { parseArgs } from 'node:util'
import { ShaderError } from '../../built.js'
import { runners } from '../targets/index.js'
import { print } from './code.js'
import { randomProgram } from './program.js'
import { rowFor } from './reference.js'
import { shrink } from './shrink.js'

const { values, positionals } = parseArgs({ allowPositionals: true, options: { whole: { type: 'boolean' } } })
const [runner, seed] = positionals
if (!(runner in runners) || !/^\d+$/.test(seed))
  throw new Error(`name a runner (${Object.keys(runners).join(', ')}) and a program's number`)

const program = randomProgram(Number(seed))

async function fault(): Promise<string | undefined> {
  const [{ detail }] = await runners[runner]([await rowFor(seed, program)])
  return detail
}

/** So that wrong values do not shrink to a compile error, nor one error to another. */
const kindOf = (detail?: string) => detail?.match(/"got"|\bX\d{4}\b/)?.[0] ?? detail?.replace(/\d+/g, '').slice(0, 24)

function unlessInvalid(error: unknown): undefined {
  if (!(error instanceof ShaderError)) throw error
}

const kind = kindOf(await fault())
if (kind && !values.whole) await shrink(program.tree, async () => kindOf(await fault().catch(unlessInvalid)) === kind)

const source = print(program.tree)
console.log(source)
for (const { name, group, binding, words } of program.buffers)
  if (source.includes(`@group(${group}) @binding(${binding})`)) console.log(`// ${name} starts as ${words.join(' ')}`)
console.log(`\n${(await fault()) ?? `${runner} agrees with Dawn`}`)
