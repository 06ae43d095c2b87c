import { type Renderer, SAMPLE_COUNT, SAMPLERS } from '../renderer.js'
import { Camera, World } from '../shaders/columns.wgsl?variants'
import { shaders } from '../shaders.js'
import { instances, vertices } from '../world/mesh.js'
import { stoneLevels } from '../world/stone.js'
import { createProgram, type Program } from './program.js'
import { COLOUR_FORMAT, createColourTarget, createShadowTarget, DEPTH_FORMAT } from './targets.js'
import { createUniform, uploadStream, uploadTexture } from './uploads.js'

function link(device: GPUDevice): Record<keyof typeof shaders, Program> {
  const depthStencil = { format: DEPTH_FORMAT, depthCompare: 'less-equal', depthWriteEnabled: true } as const
  const mesh = { buffers: [vertices.layout, instances.layout], primitive: { cullMode: 'back' as const } }
  const offscreen = { format: COLOUR_FORMAT, multisample: { count: SAMPLE_COUNT }, depthStencil } as const
  return {
    shadow: createProgram(device, shaders.shadow, { ...mesh, depthStencil }),
    columns: createProgram(device, shaders.columns, { ...mesh, ...offscreen }),
    sea: createProgram(device, shaders.sea, offscreen),
    post: createProgram(device, shaders.post, { format: navigator.gpu.getPreferredCanvasFormat() }),
  }
}

export async function createWebGpuRenderer(canvas: HTMLCanvasElement): Promise<Renderer> {
  const device = await (await navigator.gpu?.requestAdapter())?.requestDevice()
  if (!device) throw new Error('This browser has no WebGPU.')
  const context = canvas.getContext('webgpu') as GPUCanvasContext
  context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat() })

  let programs = link(device)
  let mirror = createColourTarget(device, canvas)
  let scene = createColourTarget(device, canvas)
  const shadow = createShadowTarget(device)
  const mesh = [vertices, instances].map((stream) => uploadStream(device, stream))
  const stone = uploadTexture(device, stoneLevels)
  const samplers = Object.fromEntries(
    Object.entries(SAMPLERS).map(([name, each]) => [name, device.createSampler(each)]),
  )
  const setWorld = createUniform(device, World.size)
  const setCamera = createUniform(device, Camera.size)
  const setMirrorCamera = createUniform(device, Camera.size)

  function drawIsland(pass: GPURenderPassEncoder): void {
    for (const [slot, buffer] of mesh.entries()) pass.setVertexBuffer(slot, buffer)
    pass.draw(vertices.count, instances.count)
  }

  return {
    lost: device.lost,

    relink() {
      programs = link(device)
    },

    resize() {
      for (const target of [mirror, scene]) target.dispose()
      mirror = createColourTarget(device, canvas)
      scene = createColourTarget(device, canvas)
    },

    draw(frame) {
      const [world, camera] = [setWorld(frame.world), setCamera(frame.camera)]
      const resources = { ...samplers, world, camera, stone, shadowMap: shadow.texture }
      const encoder = device.createCommandEncoder()

      let pass = encoder.beginRenderPass(shadow.pass)
      programs.shadow.use(pass, resources)
      drawIsland(pass)
      pass.end()

      pass = encoder.beginRenderPass(mirror.pass)
      programs.columns.use(pass, { ...resources, camera: setMirrorCamera(frame.mirrorCamera) })
      drawIsland(pass)
      pass.end()

      pass = encoder.beginRenderPass(scene.pass)
      programs.columns.use(pass, resources)
      drawIsland(pass)
      programs.sea.use(pass, { ...resources, mirror: mirror.texture })
      pass.draw(3)
      pass.end()

      const view = context.getCurrentTexture().createView()
      pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] })
      programs.post.use(pass, { ...resources, scene: scene.texture })
      pass.draw(3)
      pass.end()

      device.queue.submit([encoder.finish()])
    },

    dispose: () => device.destroy(),
  }
}
