import type { Stream } from '../world/mesh.js'
import type { Level } from '../world/stone.js'

export function uploadStream(device: GPUDevice, { bytes }: Stream): GPUBuffer {
  const buffer = device.createBuffer({ size: bytes.byteLength, usage: GPUBufferUsage.VERTEX | GPUBufferUsage.COPY_DST })
  device.queue.writeBuffer(buffer, 0, bytes)
  return buffer
}

export function uploadTexture(device: GPUDevice, levels: Level[]): GPUTextureView {
  const texture = device.createTexture({
    size: [levels[0].size, levels[0].size],
    mipLevelCount: levels.length,
    format: 'rgba8unorm',
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
  })
  for (const [mipLevel, { size, pixels }] of levels.entries())
    device.queue.writeTexture({ texture, mipLevel }, pixels, { bytesPerRow: pixels.length / size }, [size, size])
  return texture.createView()
}

/** Gives a function that fills one uniform buffer, and returns it for binding. */
export function createUniform(device: GPUDevice, size: number): (bytes: ArrayBuffer) => GPUBufferBinding {
  const buffer = device.createBuffer({ size, usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST })
  return (bytes) => {
    device.queue.writeBuffer(buffer, 0, bytes)
    return { buffer }
  }
}
