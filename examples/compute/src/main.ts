import { followPointer, followWindow, frameBytes } from './frame.js'
import { createParticleBuffer, PARTICLE_COUNT } from './particles.js'
import { Frame } from './shaders/simulate.wgsl'
import { createSimulation } from './simulation.js'
import { createStreaks } from './streaks.js'

/** A longer step would throw particles off the attractor. */
const LONGEST_STEP = 1 / 15

function start(device: GPUDevice): void {
  const buffers = {
    frame: device.createBuffer({ size: Frame.size, usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST }),
    particles: createParticleBuffer(device),
  }
  const simulate = createSimulation(device, buffers)
  const draw = createStreaks(device, buffers, canvas)
  followWindow(canvas)
  followPointer(canvas)

  let last = 0
  requestAnimationFrame(function frame(now: number): void {
    Frame.write({ elapsed: Math.min((now - last) / 1000, LONGEST_STEP) }, frameBytes)
    last = now
    device.queue.writeBuffer(buffers.frame, 0, frameBytes)
    const encoder = device.createCommandEncoder()
    simulate(encoder)
    draw(encoder)
    device.queue.submit([encoder.finish()])
    requestAnimationFrame(frame)
  })
}

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const status = document.querySelector('#status') as HTMLElement
const device = await (await navigator.gpu?.requestAdapter())?.requestDevice()
if (device) start(device)
canvas.hidden = !device
status.textContent = device
  ? `${PARTICLE_COUNT.toLocaleString('en')} particles. Stir them with the pointer.`
  : 'This browser has no WebGPU, which the compute shader needs.'
