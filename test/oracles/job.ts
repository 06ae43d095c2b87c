// The compute job that every runner takes.
import type { Bytes } from './bytes.js'
import { type Failure, type Field, openProcess, type Reply } from './process.js'

export const BUFFER_KINDS = ['uniform', 'storage', 'texel', 'read-only-texel'] as const

export interface JobBuffer {
  set?: number
  binding: number
  kind?: (typeof BUFFER_KINDS)[number]
  bytes: Bytes
}

export interface Job {
  shader: Bytes
  entry?: string
  workgroups?: number[]
  buffers?: JobBuffer[]
  /** Takes Mesa 26 for OpenGL. Debian's Mesa 22 computes wrong values after some loops. */
  needsRecentMesa?: boolean
}

/** Holds the buffers and then a scene's textures, in order, as the run left them. */
export type Answer = { ok: true; buffers: Uint8Array[] } | Failure

export function indexIn(names: readonly string[], name: string): number {
  if (!names.includes(name)) throw new Error(`'${name}' is not one of ${names.join(', ')}`)
  return names.indexOf(name)
}

function jobFields({ shader, entry = 'main', workgroups = [], buffers = [] }: Job): Field[] {
  const [x = 1, y = 1, z = 1] = workgroups
  const fieldsOf = ({ set = 0, binding, kind = 'storage', bytes }: JobBuffer) => [
    set,
    binding,
    indexIn(BUFFER_KINDS, kind),
    bytes,
  ]
  return [shader, entry, x, y, z, buffers.length, ...buffers.flatMap(fieldsOf)]
}

export const toAnswer = (reply: Reply): Answer => (reply.ok ? { ok: true, buffers: reply.blobs } : reply)

/** Opens any program that takes the jobs of native/job.h. Its answers are not remembered. */
export function openProgram(path: string, options?: Parameters<typeof openProcess>[1]) {
  const { send, close } = openProcess(path, options)
  return { run: (job: Job) => send(jobFields(job)).then(toAnswer), close }
}
