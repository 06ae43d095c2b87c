import { FORMATS, fromBase64, toBase64, type Work, type WorkTexture } from './work.js'

// The DOM's types have WebGPU's interfaces, but not its flags.
declare const GPUBufferUsage: Record<'COPY_DST' | 'COPY_SRC' | 'MAP_READ' | 'STORAGE' | 'UNIFORM' | 'VERTEX', number>
declare const GPUTextureUsage: Record<
  'COPY_DST' | 'COPY_SRC' | 'RENDER_ATTACHMENT' | 'STORAGE_BINDING' | 'TEXTURE_BINDING',
  number
>
declare const GPUMapMode: Record<'READ', number>

let opened: Promise<GPUDevice> | undefined

export const openDevice = (): Promise<GPUDevice> =>
  (opened ??= navigator.gpu.requestAdapter().then((adapter) => (adapter as GPUAdapter).requestDevice()))

export function createBuffer(device: GPUDevice, bytes: Uint8Array<ArrayBuffer>): GPUBuffer {
  const { COPY_DST, COPY_SRC, STORAGE, UNIFORM, VERTEX } = GPUBufferUsage
  const buffer = device.createBuffer({ size: bytes.length, usage: COPY_DST | COPY_SRC | STORAGE | UNIFORM | VERTEX })
  device.queue.writeBuffer(buffer, 0, bytes)
  return buffer
}

/** `copy` encodes a copy into the buffer that it is given. */
export async function download(
  device: GPUDevice,
  size: number,
  copy: (encoder: GPUCommandEncoder, buffer: GPUBuffer) => void,
): Promise<ArrayBuffer> {
  const buffer = device.createBuffer({ size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ })
  const encoder = device.createCommandEncoder()
  copy(encoder, buffer)
  device.queue.submit([encoder.finish()])
  await buffer.mapAsync(GPUMapMode.READ)
  const bytes = buffer.getMappedRange().slice(0)
  buffer.destroy()
  return bytes
}

const rowBytesOf = ({ format, size }: WorkTexture): number =>
  size[0] * FORMATS[format][3] * (format.includes('32') ? 4 : 1)

function createTexture(device: GPUDevice, spec: WorkTexture): GPUTexture {
  const { format, size, view, data } = spec
  const { COPY_DST, COPY_SRC, RENDER_ATTACHMENT, STORAGE_BINDING, TEXTURE_BINDING } = GPUTextureUsage
  const usage = COPY_DST | COPY_SRC | RENDER_ATTACHMENT | STORAGE_BINDING | TEXTURE_BINDING
  const texture = device.createTexture({ format, size, usage, dimension: view === '3d' ? view : '2d' })
  device.queue.writeTexture(
    { texture },
    fromBase64(data),
    { bytesPerRow: rowBytesOf(spec), rowsPerImage: size[1] },
    size,
  )
  return texture
}

async function readTexture(device: GPUDevice, texture: GPUTexture, spec: WorkTexture): Promise<ArrayBuffer> {
  const [, rowsPerImage, depth = 1] = spec.size
  const bytesPerRow = Math.ceil(rowBytesOf(spec) / 256) * 256
  const padded = await download(device, bytesPerRow * rowsPerImage * depth, (encoder, buffer) =>
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow, rowsPerImage }, spec.size),
  )
  return new Uint8Array(padded).filter((_, i) => i % bytesPerRow < rowBytesOf(spec)).buffer
}

export async function runOnWebGpu({ buffers, textures = {}, steps }: Work): Promise<Record<string, string>> {
  const device = await openDevice()
  device.pushErrorScope('validation')
  const stored = new Map(
    Object.entries(buffers).map(([name, { data }]) => [name, createBuffer(device, fromBase64(data))]),
  )
  const images = new Map(Object.entries(textures).map(([name, spec]) => [name, createTexture(device, spec)]))
  const viewOf = (name: string) => images.get(name)?.createView({ dimension: textures[name].view }) as GPUTextureView
  const encoder = device.createCommandEncoder()

  for (const { shader, bindings, constants, workgroups: [x, y, z] = [1], draw } of steps) {
    const module = device.createShaderModule({ code: shader })
    const groupFor = (pipeline: GPUPipelineBase): GPUBindGroup =>
      device.createBindGroup({
        layout: pipeline.getBindGroupLayout(0),
        entries: Object.entries(bindings).map(([slot, name]) => ({
          binding: Number(slot.split(':')[1]),
          resource: stored.get(name) ?? viewOf(name),
        })),
      })
    if (!draw) {
      const pipeline = device.createComputePipeline({ layout: 'auto', compute: { module, constants } })
      const pass = encoder.beginComputePass()
      pass.setPipeline(pipeline)
      pass.setBindGroup(0, groupFor(pipeline))
      pass.dispatchWorkgroups(x, y, z)
      pass.end()
      continue
    }
    const layout: GPUVertexBufferLayout = {
      arrayStride: 8,
      attributes: [{ shaderLocation: 0, offset: 0, format: 'float32x2' }],
    }
    const pipeline = device.createRenderPipeline({
      layout: 'auto',
      vertex: { module, buffers: draw.vertices ? [layout] : [] },
      fragment: { module, targets: [{ format: textures[draw.target].format }] },
    })
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view: viewOf(draw.target), loadOp: 'load', storeOp: 'store' }],
    })
    pass.setPipeline(pipeline)
    pass.setBindGroup(0, groupFor(pipeline))
    if (draw.vertices) pass.setVertexBuffer(0, stored.get(draw.vertices) ?? null)
    pass.draw(draw.count)
    pass.end()
  }
  device.queue.submit([encoder.finish()])
  const error = await device.popErrorScope()
  if (error) throw new Error(error.message)

  const contents: Record<string, string> = {}
  for (const [name, source] of stored)
    contents[name] = toBase64(
      await download(device, source.size, (copier, buffer) => copier.copyBufferToBuffer(source, buffer)),
    )
  for (const [name, texture] of images) contents[name] = toBase64(await readTexture(device, texture, textures[name]))
  return contents
}
