import {
  type BindingSpec,
  HEIGHT,
  type PassSpec,
  type Picture,
  type Scene,
  sizeOf,
  type TextureSpec,
  type WgslShaders,
  WIDTH,
} from '../scene.js'

// The DOM's types have WebGPU's interfaces, but not its flags.
declare const GPUBufferUsage: Record<'COPY_DST' | 'INDEX' | 'MAP_READ' | 'UNIFORM' | 'VERTEX', number>
declare const GPUTextureUsage: Record<'COPY_DST' | 'COPY_SRC' | 'RENDER_ATTACHMENT' | 'TEXTURE_BINDING', number>
declare const GPUMapMode: Record<'READ', number>

const BYTES_PER_ROW = 256

let device: GPUDevice

function createBuffer(data: Uint32Array<ArrayBuffer> | Float32Array<ArrayBuffer>, usage: number): GPUBuffer {
  const buffer = device.createBuffer({ size: data.byteLength, usage: usage | GPUBufferUsage.COPY_DST })
  device.queue.writeBuffer(buffer, 0, data)
  return buffer
}

function createTexture(spec: TextureSpec): GPUTexture {
  const { format, view, levels = [] } = spec
  const { COPY_DST, COPY_SRC, RENDER_ATTACHMENT, TEXTURE_BINDING } = GPUTextureUsage
  const texture = device.createTexture({
    format,
    size: sizeOf(spec),
    dimension: view === '1d' || view === '3d' ? view : '2d',
    mipLevelCount: levels.length || 1,
    usage: TEXTURE_BINDING | (levels.length > 0 ? COPY_DST : RENDER_ATTACHMENT | COPY_SRC),
  })
  for (const [mipLevel, bytes] of levels.entries()) {
    const size = sizeOf(spec, mipLevel)
    const layout = { bytesPerRow: 4 * size[0], rowsPerImage: size[1] }
    device.queue.writeTexture({ texture, mipLevel }, new Uint8Array(bytes), layout, size)
  }
  return texture
}

function createPipeline(pass: PassSpec & WgslShaders, colours: string[]): GPURenderPipeline {
  const perInstance: GPUVertexBufferLayout = {
    arrayStride: 8,
    stepMode: 'instance',
    attributes: [{ shaderLocation: 0, offset: 0, format: 'float32x2' }],
  }
  return device.createRenderPipeline({
    layout: 'auto',
    vertex: {
      module: device.createShaderModule({ code: pass.vertex }),
      buffers: pass.perInstance ? [perInstance] : [],
    },
    fragment: pass.fragment
      ? {
          module: device.createShaderModule({ code: pass.fragment }),
          targets: colours.map(() => ({ format: 'rgba8unorm' })),
        }
      : undefined,
    primitive: {
      topology: pass.points ? 'point-list' : 'triangle-list',
      cullMode: pass.cullBack ? 'back' : 'none',
      frontFace: pass.options?.frontFace,
    },
    depthStencil: pass.depth ? { format: 'depth32float', depthWriteEnabled: true, depthCompare: 'less' } : undefined,
  })
}

export async function drawWebGpu({ textures: given, passes, shown = 'canvas' }: Scene<WgslShaders>): Promise<Picture> {
  if (!device) {
    const adapter = (await navigator.gpu.requestAdapter()) as GPUAdapter
    device = await adapter.requestDevice({ requiredFeatures: ['clip-distances'] })
  }
  device.pushErrorScope('validation')
  const specs: Record<string, TextureSpec> = { canvas: { format: 'rgba8unorm' }, ...given }
  const textures = Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, createTexture(spec)]))
  const resourceOf = (spec: BindingSpec): GPUBindingResource => {
    if (typeof spec === 'string') return textures[spec].createView({ dimension: specs[spec].view })
    if (!('words' in spec)) return device.createSampler(spec)
    return { buffer: createBuffer(new Uint32Array(spec.words), GPUBufferUsage.UNIFORM), offset: spec.offset }
  }

  const encoder = device.createCommandEncoder()
  for (const pass of passes) {
    const { depth, colours = depth ? [] : ['canvas'], indices = [0, 1, 2], bindings = {}, options } = pass
    const pipeline = createPipeline(pass, colours)
    const drawing = encoder.beginRenderPass({
      colorAttachments: colours.map((name) => ({
        view: textures[name].createView(),
        loadOp: 'clear',
        storeOp: 'store',
      })),
      depthStencilAttachment: depth
        ? {
            view: textures[depth].createView({ dimension: '2d', baseArrayLayer: pass.depthLayer }),
            depthClearValue: 1,
            depthLoadOp: 'clear',
            depthStoreOp: 'store',
          }
        : undefined,
    })
    drawing.setPipeline(pipeline)
    drawing.setViewport(0, 0, WIDTH, HEIGHT, ...(pass.depthRange ?? [0, 1]))
    for (const group of new Set(pass.resources.map(({ group }) => group))) {
      const entries = pass.resources
        .filter((resource) => resource.group === group)
        .map(({ name, binding }) => ({
          binding,
          resource: resourceOf(bindings[name] ?? bindings[`${group}:${binding}`]),
        }))
      drawing.setBindGroup(group, device.createBindGroup({ layout: pipeline.getBindGroupLayout(group), entries }))
    }
    if (pass.perInstance)
      drawing.setVertexBuffer(0, createBuffer(new Float32Array(pass.perInstance), GPUBufferUsage.VERTEX))
    drawing.setIndexBuffer(createBuffer(new Uint32Array(indices), GPUBufferUsage.INDEX), 'uint32')
    drawing.drawIndexed(indices.length, pass.instances, 0, options?.baseVertex, options?.firstInstance)
    drawing.end()
  }

  const buffer = createBuffer(new Uint32Array((BYTES_PER_ROW * HEIGHT) / 4), GPUBufferUsage.MAP_READ)
  encoder.copyTextureToBuffer({ texture: textures[shown] }, { buffer, bytesPerRow: BYTES_PER_ROW }, [WIDTH, HEIGHT])
  device.queue.submit([encoder.finish()])
  const error = await device.popErrorScope()
  if (error) return { error: error.message }
  await buffer.mapAsync(GPUMapMode.READ)
  return { pixels: [...new Uint8Array(buffer.getMappedRange()).filter((_, at) => at % BYTES_PER_ROW < 4 * WIDTH)] }
}
