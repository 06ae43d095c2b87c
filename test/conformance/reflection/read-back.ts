// Packs a random struct, and has a compute shader copy out each scalar by its path.
import { importShader } from '../../bundlers/import-shader.js'
import { runOnDawn } from '../../oracles/dawn.js'

/** Each scalar as [WGSL for its bits, its value, its type]. */
function leavesOf(type, path, value) {
  if (type.members) return type.members.flatMap((member, i) => leavesOf(member.type, `${path}.m${i}`, value[`m${i}`]))
  if (type.element) return value.flatMap((element, i) => leavesOf(type.element, `${path}[${i}]`, element))
  const { scalar, rows, columns, atomic } = type
  const pathTo = (i) => (columns ? `${path}[${Math.floor(i / rows)}][${i % rows}]` : rows ? `${path}[${i}]` : path)
  return [value].flat().map((number, i) => {
    const read = atomic ? `atomicLoad(&${path})` : scalar === 'f16' ? `f32(${pathTo(i)})` : pathTo(i)
    return { path: pathTo(i), bits: `bitcast<u32>(${read})`, number, scalar }
  })
}

const READERS = { f32: 'getFloat32', f16: 'getFloat32', i32: 'getInt32', u32: 'getUint32' }

/** A storage binding must be whole words. */
const inWords = (buffer) => Buffer.concat([new Uint8Array(buffer)], Math.ceil(buffer.byteLength / 4) * 4)

export async function readBackFault({ type, declarations, value }): Promise<string | undefined> {
  const { Root } = await importShader(declarations)
  const packed = Root.pack(value)
  const leaves = leavesOf(type, 'root', value)
  const shader = `${declarations}
    @group(0) @binding(0) var<storage, read_write> root: Root;
    @group(0) @binding(1) var<storage, read_write> out: array<u32>;
    @compute @workgroup_size(1) fn main() { ${leaves.map(({ bits }, i) => `out[${i}] = ${bits};`).join('\n')} }`
  const buffers = [inWords(packed), new Uint8Array(4 * leaves.length)].map((bytes, binding) => ({ binding, bytes }))
  const answer = await runOnDawn({ shader, buffers })
  if (!answer.ok) return `${answer.error}\n${declarations}`

  const out = new DataView(Uint8Array.from(answer.buffers[1]).buffer)
  for (const [i, { path, number, scalar }] of leaves.entries()) {
    const read = out[READERS[scalar]](4 * i, true)
    if (read !== number) return `${path} was packed as ${number}, and read as ${read}\n${declarations}`
  }
  const unpacked = Root.unpack(answer.buffers[0].subarray(0, packed.byteLength))
  return JSON.stringify(unpacked) === JSON.stringify(value) ? undefined : `unpack differs\n${declarations}`
}
