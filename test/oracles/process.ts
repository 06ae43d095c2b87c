// Talks to outside programs: once, or request by request in the protocol of native/job.h.
import { type ChildProcessWithoutNullStreams as ChildProcess, spawn, spawnSync } from 'node:child_process'
import { type Bytes, toBytes, toText } from './bytes.js'

/** A number is sent as a word, anything else as a blob. */
export type Field = number | Bytes
export type Failure = { ok: false; error: string; crashed?: true }
export type Reply = { ok: true; blobs: Uint8Array[] } | Failure

export function runTool(command: string, args: string[], input: Bytes = ''): { ok: true; output: Buffer } | Failure {
  const { error, status, signal, stdout, stderr } = spawnSync(command, args, {
    input: toBytes(input),
    maxBuffer: Number.POSITIVE_INFINITY,
  })
  if (error && (error as NodeJS.ErrnoException).code !== 'EPIPE') throw error
  if (signal) return { ok: false, crashed: true, error: `${command} ended with ${signal}\n${toText(stderr)}` }
  return status === 0 ? { ok: true, output: stdout } : { ok: false, error: toText(stderr) || toText(stdout) }
}

const word = (value: number) => toBytes(Uint32Array.of(value))

export function encode(fields: Field[]): Buffer {
  const blob = (bytes: Buffer) => [word(bytes.length), bytes]
  return Buffer.concat(fields.flatMap((field) => (typeof field === 'number' ? word(field) : blob(toBytes(field)))))
}

/** Gives the reply or, while it is incomplete, the least length that it can have. */
function decode(bytes: Buffer): Reply | number {
  if (bytes.length < 8) return 8
  const blobs: Buffer[] = []
  for (let at = 8; blobs.length < bytes.readUInt32LE(4); ) {
    if (bytes.length < at + 4) return at + 4
    const end = at + 4 + bytes.readUInt32LE(at)
    if (bytes.length < end) return end
    blobs.push(bytes.subarray(at + 4, end))
    at = end
  }
  return bytes.readUInt32LE(0) === 1
    ? { ok: true, blobs: blobs.map((blob) => new Uint8Array(blob)) }
    : { ok: false, error: toText(blobs[0]) }
}

function exchange(child: ChildProcess, request: Buffer, timeout: number): Promise<Reply> {
  const chunks: Buffer[] = []
  let received = 0
  let needed = 0
  let log = ''
  let timer: NodeJS.Timeout
  return new Promise<Reply>((resolve, reject) => {
    const crash = (reason: string) => {
      child.kill('SIGKILL')
      resolve({ ok: false, crashed: true, error: `${reason}\n${log}`.trim() })
    }
    timer = setTimeout(crash, timeout, `no answer in ${timeout} ms`)
    child.on('error', reject)
    child.on('close', (code, signal) => crash(`the runner ended with ${signal ?? `status ${code}`}`))
    child.stderr.on('data', (chunk) => (log += chunk))
    child.stdout.on('data', (chunk) => {
      chunks.push(chunk)
      received += chunk.length
      if (received < needed) return
      const reply = decode(Buffer.concat(chunks))
      if (typeof reply === 'number') needed = reply
      else resolve(reply)
    })
    child.stdin.write(request)
  }).finally(() => {
    clearTimeout(timer)
    child.removeAllListeners('error').removeAllListeners('close')
    child.stdout.removeAllListeners('data')
    child.stderr.removeAllListeners('data')
  })
}

interface ProcessOptions {
  args?: string[]
  env?: Record<string, string>
  timeout?: number
}

/**
 * One process, started at the first request, and one request at a time. A crash or a time-out fails that request
 * alone. An idle process does not keep Node from exiting, and ends with it.
 */
export function openProcess(command: string, { args = [], env = {}, timeout = 120_000 }: ProcessOptions = {}) {
  let child: ChildProcess | undefined
  let queue: Promise<unknown> = Promise.resolve()

  function start(): ChildProcess {
    const started = spawn(command, args, { env: { ...process.env, ...env } })
    // The process's end is reported by 'close'.
    started.stdin.on('error', () => {})
    for (const handle of [started, ...started.stdio]) (handle as { unref(): void }).unref()
    return started
  }

  function ask(fields: Field[]): Promise<Reply> {
    if (!child || child.killed || child.exitCode !== null || child.signalCode !== null) child = start()
    return exchange(child, encode(fields), timeout)
  }

  return {
    send(fields: Field[]): Promise<Reply> {
      const reply = queue.then(() => ask(fields))
      queue = reply.catch(() => {})
      return reply
    },
    async close(): Promise<void> {
      await queue
      child?.stdin.end()
      child = undefined
    },
  }
}
