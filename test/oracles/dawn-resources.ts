// A scene's buffers and textures in Dawn, each with a way to read it back.
import { type Bytes, toBytes } from './bytes.js'
import { levelsOf, type Scene, type Texture } from './scene.js'

const ROW_ALIGNMENT = 256

async function copiedOut(device, size: number, copy): Promise<Buffer> {
  const buffer = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST })
  const encoder = device.createCommandEncoder()
  copy(encoder, buffer)
  device.queue.submit([encoder.finish()])
  await buffer.mapAsync(GPUMapMode.READ)
  const bytes = Buffer.from(buffer.getMappedRange().slice(0))
  buffer.destroy()
  return bytes
}

function createBuffer(device, bytes: Bytes) {
  const { UNIFORM, STORAGE, VERTEX, COPY_SRC, COPY_DST } = GPUBufferUsage
  const data = new Uint8Array(toBytes(bytes))
  const buffer = device.createBuffer({ size: data.length, usage: UNIFORM | STORAGE | VERTEX | COPY_SRC | COPY_DST })
  device.queue.writeBuffer(buffer, 0, data)
  const copy = (encoder, into) => encoder.copyBufferToBuffer(buffer, 0, into, 0, data.length)
  return { buffer, retire: () => copiedOut(device, data.length, copy).finally(() => buffer.destroy()) }
}

function createTexture(device, described: Texture, kinds: string[]) {
  const { dimension, format, size, samples, bytes } = described
  const { TEXTURE_BINDING, STORAGE_BINDING, RENDER_ATTACHMENT, COPY_SRC, COPY_DST } = GPUTextureUsage
  const isTarget = kinds.includes('color') || kinds.includes('depth')
  const texture = device.createTexture({
    dimension: dimension === '1d' || dimension === '3d' ? dimension : '2d',
    format,
    size,
    mipLevelCount: described.levels,
    sampleCount: samples,
    usage:
      TEXTURE_BINDING |
      COPY_SRC |
      (isTarget ? RENDER_ATTACHMENT : COPY_DST) |
      (kinds.includes('storage-texture') ? STORAGE_BINDING : 0),
  })
  const levels = samples > 1 ? [] : levelsOf(described)
  for (const [mipLevel, { width, height, depth, rowSize, start, end }] of isTarget ? [] : levels.entries()) {
    const data = new Uint8Array(toBytes(bytes).subarray(start, end))
    const layout = { bytesPerRow: rowSize, rowsPerImage: height }
    device.queue.writeTexture({ texture, mipLevel }, data, layout, [width, height, depth])
  }

  async function retire(): Promise<Buffer> {
    const rows = []
    for (const [mipLevel, { width, height, depth, rowSize }] of levels.entries()) {
      const bytesPerRow = Math.ceil(rowSize / ROW_ALIGNMENT) * ROW_ALIGNMENT
      const padded = await copiedOut(device, bytesPerRow * height * depth, (encoder, buffer) =>
        encoder.copyTextureToBuffer({ texture, mipLevel }, { buffer, bytesPerRow, rowsPerImage: height }, [
          width,
          height,
          depth,
        ]),
      )
      for (let at = 0; at < padded.length; at += bytesPerRow) rows.push(padded.subarray(at, at + rowSize))
    }
    texture.destroy()
    return Buffer.concat(rows)
  }
  return { view: texture.createView({ dimension }), format, samples, retire }
}

export function createResources(device, { buffers, textures, samplers, passes }: Scene) {
  const bindings = passes.flatMap((pass) => pass.bindings)
  const kindsOf = (index: number) => bindings.filter(({ resource }) => resource === index).map(({ kind }) => kind)
  return {
    buffers: buffers.map((bytes) => createBuffer(device, bytes)),
    textures: textures.map((texture, i) => createTexture(device, texture, kindsOf(i))),
    samplers: samplers.map((sampler) => device.createSampler(sampler)),
  }
}
