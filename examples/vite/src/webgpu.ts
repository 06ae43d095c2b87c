import code, { reflection, Scene } from './sunset.wgsl'

export type Draw = (scene: ArrayBuffer) => void

/** Gives nothing in a browser without WebGPU. */
export async function startWebGpu(canvas: HTMLCanvasElement): Promise<Draw | undefined> {
  const device = await (await navigator.gpu?.requestAdapter())?.requestDevice()
  if (!device) return undefined
  const context = canvas.getContext('webgpu') as GPUCanvasContext
  const format = navigator.gpu.getPreferredCanvasFormat()
  context.configure({ device, format })

  const module = device.createShaderModule({ code })
  const pipeline = device.createRenderPipeline({
    layout: 'auto',
    vertex: { module },
    fragment: { module, targets: [{ format }] },
  })
  const buffer = device.createBuffer({ size: Scene.size, usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST })
  const group = device.createBindGroup({
    layout: pipeline.getBindGroupLayout(0),
    entries: [{ binding: reflection.bindings[0].binding, resource: { buffer } }],
  })

  return (scene) => {
    device.queue.writeBuffer(buffer, 0, scene)
    const encoder = device.createCommandEncoder()
    const view = context.getCurrentTexture().createView()
    const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] })
    pass.setPipeline(pipeline)
    pass.setBindGroup(0, group)
    pass.draw(3)
    pass.end()
    device.queue.submit([encoder.finish()])
  }
}
