// Runs FXC's bytecode: vkd3d turns it into SPIR-V for lavapipe. Byte buffers become R32_UINT texel buffers.
import { type Bytes, toBytes, toWords } from './bytes.js'
import { runOnVulkan } from './drivers.js'
import { debianVersion } from './installation.js'
import type { Answer, Job } from './job.js'
import { nativeJudge } from './native.js'

const vkd3d = nativeJudge('dxbc-translate', () => ({
  version: debianVersion('libvkd3d-shader1'),
  flags: ['-I/usr/include/vkd3d', '-lvkd3d-shader'],
}))

const CUSTOM_DATA = 0x35
const DECLARATIONS = { 89: 'uniform', 157: 'texel', 161: 'read-only-texel' }

/** The cbuffers and ByteAddressBuffers that the bytecode declares, in order. */
function declaredBuffers(bytecode: Bytes) {
  const bytes = toBytes(bytecode)
  const word = (at: number) => bytes.readUInt32LE(at)
  const chunks = Array.from({ length: word(28) }, (_, i) => word(32 + 4 * i))
  const code = chunks.find((at) => bytes.toString('latin1', at, at + 4) === 'SHEX')
  const hasSpaces = (word(code + 8) & 0xff) === 0x51
  const declared = []
  for (let at = code + 16; at < code + 8 + word(code + 4); ) {
    const opcode = word(at) & 0x7ff
    const end = at + 4 * (opcode === CUSTOM_DATA ? word(at + 4) : (word(at) >> 24) & 0x7f)
    const kind = DECLARATIONS[opcode]
    if (kind && hasSpaces) declared.push({ kind, register: word(at + 12), space: word(end - 4) })
    else if (kind) declared.push({ kind, register: word(at + 8), space: 0 })
    at = end
  }
  return declared
}

const OP_BRANCH = 249
const OP_UNREACHABLE = 255
const isTerminator = (opcode: number) => opcode >= OP_BRANCH && opcode <= OP_UNREACHABLE

/** When a loop's body ends in `break`, vkd3d 1.2 emits a second branch, outside any block. */
function withoutStrayBranches(spirv: Bytes): Uint32Array {
  const words = toWords(spirv)
  const kept = [...words.subarray(0, 5)]
  for (let at = 5, previous = 0; at < words.length; at += words[at] >>> 16) {
    const opcode = words[at] & 0xffff
    if (opcode !== OP_BRANCH || !isTerminator(previous)) kept.push(...words.subarray(at, at + (words[at] >>> 16)))
    previous = opcode
  }
  return Uint32Array.from(kept)
}

/** The shader is bytecode for cs_5_0 or cs_5_1. A buffer's `set` is its space, and its `binding` its register. */
export async function runDxbc({ shader, workgroups, buffers = [] }: Job): Promise<Answer> {
  const translated = await vkd3d([shader])
  if (!translated.ok) return translated

  // vkd3d puts everything in set 0, numbered in the order of declaration.
  const declared = declaredBuffers(shader)
  const sources = declared.map(({ kind, register, space }) =>
    buffers.findIndex(
      (buffer) =>
        (buffer.set ?? 0) === space &&
        buffer.binding === register &&
        (buffer.kind === 'uniform') === (kind === 'uniform'),
    ),
  )
  const missing = declared[sources.indexOf(-1)]
  if (missing) return { ok: false, error: `no buffer for ${JSON.stringify(missing)}` }

  const answer = await runOnVulkan({
    shader: withoutStrayBranches(translated.blobs[0]),
    workgroups,
    buffers: declared.map(({ kind }, i) => ({ binding: i, kind, bytes: buffers[sources[i]].bytes })),
  })
  if (!answer.ok) return answer
  const after = ({ bytes }, i: number) => answer.buffers[sources.indexOf(i)] ?? new Uint8Array(toBytes(bytes))
  return { ok: true, buffers: buffers.map(after) }
}
