import { readFile } from 'node:fs/promises'
import { fixForwardReferences } from '@polyshade/compiler'
import { type FixSpirvCommand, STANDARD_STREAM } from './command.js'
import { namedOutput, requireRegular, writeTogether } from './output-writer.js'
import type { Reporter } from './reporter.js'
import { uninterrupted } from './signals.js'
import { readStandardInput, writeStandardOutput } from './streams.js'
import { asUsageError } from './usage-error.js'

const WORD = Uint32Array.BYTES_PER_ELEMENT

export async function fixSpirv({ input, output }: FixSpirvCommand, reporter: Reporter): Promise<void> {
  const path = namedOutput(output, 'spirv')
  const bytes = await (input === STANDARD_STREAM ? readStandardInput() : readFile(input)).catch((thrown: unknown) => {
    throw asUsageError(thrown, `read ${input}`)
  })
  let contents: Uint32Array
  try {
    // Copied, since a buffer need not start on a word.
    contents = fixForwardReferences(new Uint32Array(new Uint8Array(bytes).buffer, 0, Math.floor(bytes.length / WORD)))
  } catch (thrown) {
    if (thrown instanceof TypeError) return reporter.reportBinary(input, thrown.message)
    throw thrown
  }
  if (bytes.length % WORD !== 0) return reporter.reportBinary(input, 'the SPIR-V is truncated: it ends inside a word')
  if (output === STANDARD_STREAM) return writeStandardOutput(contents)
  // The output may be the input.
  requireRegular(path)
  await uninterrupted(() => writeTogether([{ path, contents }]))
}
