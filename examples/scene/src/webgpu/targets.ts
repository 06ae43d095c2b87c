import { SAMPLE_COUNT, SHADOW_MAP_SIZE } from '../renderer.js'

export const COLOUR_FORMAT = 'rgba16float'
export const DEPTH_FORMAT = 'depth32float'

/** A texture that one pass draws and a later one reads. */
export interface Target {
  texture: GPUTextureView
  pass: GPURenderPassDescriptor
  dispose(): void
}

function createTexture(device: GPUDevice, size: GPUExtent3D, format: GPUTextureFormat, sampleCount = 1): GPUTexture {
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING
  return device.createTexture({ size, format, sampleCount, usage })
}

export function createShadowTarget(device: GPUDevice): Target {
  const depth = createTexture(device, [SHADOW_MAP_SIZE, SHADOW_MAP_SIZE], DEPTH_FORMAT)
  const view = depth.createView()
  return {
    texture: view,
    pass: {
      colorAttachments: [],
      depthStencilAttachment: { view, depthClearValue: 1, depthLoadOp: 'clear', depthStoreOp: 'store' },
    },
    dispose: () => depth.destroy(),
  }
}

/** Antialiased, with a depth buffer. */
export function createColourTarget(device: GPUDevice, { width, height }: HTMLCanvasElement): Target {
  const textures = [
    createTexture(device, [width, height], COLOUR_FORMAT),
    createTexture(device, [width, height], COLOUR_FORMAT, SAMPLE_COUNT),
    createTexture(device, [width, height], DEPTH_FORMAT, SAMPLE_COUNT),
  ]
  const [resolved, samples, depth] = textures.map((texture) => texture.createView())
  return {
    texture: resolved,
    pass: {
      colorAttachments: [{ view: samples, resolveTarget: resolved, loadOp: 'clear', storeOp: 'discard' }],
      depthStencilAttachment: { view: depth, depthClearValue: 1, depthLoadOp: 'clear', depthStoreOp: 'discard' },
    },
    dispose() {
      for (const texture of textures) texture.destroy()
    },
  }
}
