import { buffer } from 'node:stream/consumers'
import { asUsageError, UsageError } from './usage-error.js'

export function readStandardInput(): Promise<Buffer> {
  return buffer(process.stdin).catch((thrown: unknown) => {
    throw asUsageError(thrown, 'read standard input')
  })
}

export function writeStandardOutput(contents: string | ArrayBufferView): void {
  if (typeof contents !== 'string' && process.stdout.isTTY)
    throw new UsageError('will not print SPIR-V on a terminal; redirect it, or give -o a file')
  process.stdout.write(bytesOf(contents))
}

export function bytesOf(contents: string | ArrayBufferView): Uint8Array {
  if (typeof contents === 'string') return Buffer.from(contents)
  return new Uint8Array(contents.buffer, contents.byteOffset, contents.byteLength)
}
