import type { WebGpuProgram } from '../programs.js'
import type { Resource, Storage, Texture } from '../resources.js'
import { rowBytes } from '../texels.js'
import type { Pipeline } from './pipeline.js'

interface Gpu {
  device: GPUDevice
  isLost: boolean
}

/** The one device, or nothing where the browser has none. */
let opening: Promise<Gpu | undefined> | undefined

const isForShaders = (feature: string): feature is GPUFeatureName =>
  /^(?:shader-|subgroup|primitive-index|texture-formats-|bgra8unorm-storage)/.test(feature)

async function open(): Promise<Gpu | undefined> {
  const adapter = await navigator.gpu?.requestAdapter()
  if (!adapter) return undefined
  const requiredFeatures = [...adapter.features].filter(isForShaders)
  const gpu = { device: await adapter.requestDevice({ requiredFeatures }), isLost: false }
  void gpu.device.lost.then(() => {
    gpu.isLost = true
    opening = undefined
  })
  return gpu
}

export async function onWebGpu(program: WebGpuProgram, resources: Resource[]): Promise<Pipeline> {
  opening ??= open()
  const gpu = await opening
  if (!gpu) throw new Error('This browser has no WebGPU.')
  const lacking = program.features.find((feature) => !gpu.device.features.has(feature))
  if (lacking) throw new Error(`This browser's WebGPU lacks the feature '${lacking}'.`)

  gpu.device.pushErrorScope('validation')
  let pipeline: Pipeline
  let fault: Promise<GPUError | null>
  try {
    pipeline = new WebGpuPipeline(gpu, program, resources)
  } finally {
    fault = gpu.device.popErrorScope()
  }
  const error = await fault
  if (!error) return pipeline
  pipeline.dispose()
  throw new Error(`WebGPU says: ${error.message.split('\n')[0]}`)
}

class WebGpuPipeline implements Pipeline {
  private readonly device: GPUDevice
  private readonly made = new Map<Resource, GPUBuffer | GPUTexture>()
  private readonly groups: GPUBindGroup[]
  private readonly pipeline: GPURenderPipeline | GPUComputePipeline
  private readonly canvas = new OffscreenCanvas(1, 1)
  private readonly context = this.canvas.getContext('webgpu')

  constructor(
    private readonly gpu: Gpu,
    { code, cover, bindGroupLayouts }: WebGpuProgram,
    resources: Resource[],
  ) {
    const { device } = gpu
    this.device = device
    const layouts = bindGroupLayouts.map((layout) => device.createBindGroupLayout(layout))
    this.groups = layouts.map((layout, group) =>
      device.createBindGroup({
        layout,
        entries: resources
          .filter((resource) => resource.group === group)
          .map((resource) => ({ binding: resource.binding, resource: this.make(resource) })),
      }),
    )
    const layout = device.createPipelineLayout({ bindGroupLayouts: layouts })
    const module = device.createShaderModule({ code })
    const format = navigator.gpu.getPreferredCanvasFormat()
    this.context?.configure({ device, format })
    this.pipeline = cover
      ? device.createRenderPipeline({
          layout,
          vertex: { module: device.createShaderModule({ code: cover }) },
          fragment: { module, targets: [{ format }] },
        })
      : device.createComputePipeline({ layout, compute: { module } })
  }

  get isLost(): boolean {
    return this.gpu.isLost
  }

  write(resource: Resource, bytes: ArrayBuffer): void {
    const made = this.made.get(resource)
    if (made instanceof GPUBuffer) this.device.queue.writeBuffer(made, 0, bytes)
    else if (made && resource.kind === 'texture') {
      const { width, height, layers } = resource
      const layout = { bytesPerRow: rowBytes(resource), rowsPerImage: height }
      this.device.queue.writeTexture({ texture: made }, bytes, layout, [width, height, layers])
    }
  }

  async read(resource: Storage | Texture): Promise<ArrayBuffer> {
    const { device } = this
    const made = this.made.get(resource)
    const size = resource.kind === 'storage' ? resource.size : rowBytes(resource) * resource.height
    const buffer = device.createBuffer({ size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ })
    const encoder = device.createCommandEncoder()
    if (made instanceof GPUBuffer) encoder.copyBufferToBuffer(made, 0, buffer, 0, size)
    else if (made)
      encoder.copyTextureToBuffer({ texture: made }, { buffer, bytesPerRow: size / made.height }, [
        made.width,
        made.height,
      ])
    device.queue.submit([encoder.finish()])
    try {
      await buffer.mapAsync(GPUMapMode.READ)
      return buffer.getMappedRange().slice()
    } finally {
      buffer.destroy()
    }
  }

  async draw(width: number, height: number): Promise<ImageBitmap> {
    const { canvas, context, pipeline } = this
    if (!context || !(pipeline instanceof GPURenderPipeline)) throw new Error('WebGPU cannot draw in this worker.')
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    const encoder = this.device.createCommandEncoder()
    const view = context.getCurrentTexture().createView()
    const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] })
    pass.setPipeline(pipeline)
    this.bind(pass)
    pass.draw(3)
    pass.end()
    const done = this.submit(encoder)
    const picture = canvas.transferToImageBitmap()
    await done
    return picture
  }

  async dispatch(x: number, y: number): Promise<void> {
    const encoder = this.device.createCommandEncoder()
    const pass = encoder.beginComputePass()
    if (this.pipeline instanceof GPUComputePipeline) pass.setPipeline(this.pipeline)
    this.bind(pass)
    pass.dispatchWorkgroups(x, y)
    pass.end()
    await this.submit(encoder)
  }

  dispose(): void {
    for (const made of this.made.values()) made.destroy()
    this.context?.unconfigure()
  }

  private make(resource: Resource): GPUBindingResource {
    const { device } = this
    if (resource.kind === 'sampler') return device.createSampler(resource.descriptor)
    if (resource.kind === 'texture') {
      const { format, view, width, height, layers, isStorage } = resource
      const { COPY_DST, COPY_SRC, STORAGE_BINDING, TEXTURE_BINDING } = GPUTextureUsage
      const texture = device.createTexture({
        format,
        dimension: view === '1d' || view === '3d' ? view : '2d',
        size: [width, height, layers],
        usage: COPY_DST | (isStorage ? STORAGE_BINDING | COPY_SRC : TEXTURE_BINDING),
      })
      this.made.set(resource, texture)
      return texture.createView({ dimension: view })
    }
    const { COPY_DST, COPY_SRC, STORAGE, UNIFORM } = GPUBufferUsage
    const usage = COPY_DST | (resource.kind === 'storage' ? STORAGE | COPY_SRC : UNIFORM)
    const buffer = device.createBuffer({ size: resource.size, usage })
    this.made.set(resource, buffer)
    return { buffer }
  }

  private bind(pass: GPUBindingCommandsMixin): void {
    for (const [index, group] of this.groups.entries()) pass.setBindGroup(index, group)
  }

  private submit(encoder: GPUCommandEncoder): Promise<void> {
    this.device.queue.submit([encoder.finish()])
    return this.device.queue.onSubmittedWorkDone()
  }
}
