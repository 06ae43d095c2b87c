import { NIGHT } from '../frame.js'
import { PARTICLE_COUNT } from '../particles.js'
import * as streaks from '../shaders/streaks.wgsl'
import { bindBuffers } from './layout.js'

/** Light adds up, but ever more slowly as it nears white. */
const SCREEN: GPUBlendState = {
  color: { operation: 'add', srcFactor: 'one', dstFactor: 'one-minus-src' },
  alpha: {},
}

/** Gives a function that draws the particles on the canvas. */
export function createStreaks(
  device: GPUDevice,
  { frame, particles }: Record<'frame' | 'particles', GPUBuffer>,
  canvas: HTMLCanvasElement,
): (encoder: GPUCommandEncoder) => void {
  const context = canvas.getContext('webgpu') as GPUCanvasContext
  const format = navigator.gpu.getPreferredCanvasFormat()
  context.configure({ device, format })

  function build({ default: code, reflection, Particle }: typeof streaks): (pass: GPURenderPassEncoder) => void {
    const { layout, group } = bindBuffers(device, reflection, { frame })
    const module = device.createShaderModule({ code })
    const pipeline = device.createRenderPipeline({
      layout,
      vertex: { module, buffers: [{ ...Particle.vertexBuffer, stepMode: 'instance' }] },
      fragment: { module, targets: [{ format, blend: SCREEN }] },
      primitive: { topology: 'triangle-strip' },
    })
    return (pass) => {
      pass.setPipeline(pipeline)
      pass.setBindGroup(0, group)
      pass.setVertexBuffer(0, particles)
      pass.draw(4, PARTICLE_COUNT)
    }
  }

  let draw = build(streaks)
  streaks.onUpdate((next, { structsChanged }) => {
    if (structsChanged) location.reload()
    else draw = build(next)
  })

  return (encoder) => {
    const view = context.getCurrentTexture().createView()
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view, clearValue: NIGHT, loadOp: 'clear', storeOp: 'store' }],
    })
    draw(pass)
    pass.end()
  }
}
