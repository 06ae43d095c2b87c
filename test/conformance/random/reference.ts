// Makes a row in the format of the execution pack from a program, with Dawn's results as its checks.
import { reflect } from '../../built.js'
import { toBytes, toWords } from '../../oracles/bytes.js'
import { runOnDawn } from '../../oracles/dawn.js'
import { print } from './code.js'
import type { Program } from './program.js'
import { F32, wordsIn } from './types.js'

/** Dawn zeroes a variable in a loop only once, unless it has an initializer. */
export const withZerosWritten = (source: string) => source.replace(/\bvar ([^:\s]+): ([^=;]+);/g, 'var $1 = $2();')

/** Padding must stay as it was, whatever Dawn does to it. WGSL leaves the sign of a zero open. */
function checkFor({ group, binding, type, words }: Program['buffers'][number], after: Uint32Array) {
  const scalars = new Map(wordsIn(type))
  const floats = new Float32Array(after.buffer)
  const values = { f32: [], u32: [] }
  for (const [i, before] of words.entries()) {
    const scalar = scalars.get(4 * i)
    const expected = scalar === F32 ? floats[i] : scalar ? after[i] : before
    values[scalar === F32 ? 'f32' : 'u32'].push({ offset: 4 * i, within: [[expected, expected]] })
  }
  return Object.entries(values).map(([type, values]) => ({ group, binding, type, values }))
}

/** Throws if the program is not valid. */
export async function rowFor(id: string, { tree, buffers: all }: Program) {
  const source = print(tree)
  const used = reflect(source).entryPoints[0].resources.map(({ name }) => name)
  const buffers = all.filter(({ name }) => used.includes(name))
  const answer = await runOnDawn({
    shader: `diagnostic(off, chromium.unreachable_code); ${withZerosWritten(source)}`,
    buffers: buffers.map(({ group, binding, words }) => ({ set: group, binding, bytes: words })),
  })
  if (!answer.ok) throw new Error(`Dawn does not run the program: ${answer.error}`)
  return {
    id,
    source,
    entryPoint: 'main',
    workgroups: [1, 1, 1],
    needsRecentMesa: true,
    buffers: buffers.map(({ group, binding, words }) => ({ group, binding, data: toBytes(words).toString('base64') })),
    checks: buffers.flatMap((buffer, i) => (buffer.isWritable ? checkFor(buffer, toWords(answer.buffers[i])) : [])),
  }
}
