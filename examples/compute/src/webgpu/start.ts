import { frameBytes } from '../frame.js'
import { createParticles } from '../particles.js'
import { createSimulation } from './simulation.js'
import { createStreaks } from './streaks.js'

/** Gives a function that moves the particles by one frame and draws them, if the browser has WebGPU. */
export async function startWebGpu(canvas: HTMLCanvasElement): Promise<(() => void) | undefined> {
  const device = await (await navigator.gpu?.requestAdapter())?.requestDevice()
  if (!device) return undefined
  const { COPY_DST, STORAGE, UNIFORM, VERTEX } = GPUBufferUsage
  const particles = createParticles()
  const buffers = {
    frame: device.createBuffer({ size: frameBytes.byteLength, usage: UNIFORM | COPY_DST }),
    particles: device.createBuffer({ size: particles.byteLength, usage: STORAGE | VERTEX | COPY_DST }),
  }
  device.queue.writeBuffer(buffers.particles, 0, particles)
  const simulate = createSimulation(device, buffers)
  const draw = createStreaks(device, buffers, canvas)

  return () => {
    device.queue.writeBuffer(buffers.frame, 0, frameBytes)
    const encoder = device.createCommandEncoder()
    simulate(encoder)
    draw(encoder)
    device.queue.submit([encoder.finish()])
  }
}
