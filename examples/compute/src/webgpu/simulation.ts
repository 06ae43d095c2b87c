import { PARTICLE_COUNT } from '../particles.js'
import * as simulate from '../shaders/simulate.wgsl'
import { bindBuffers } from './layout.js'

type Step = (encoder: GPUCommandEncoder) => void

/** Gives a function that moves the particles by one frame. */
export function createSimulation(device: GPUDevice, buffers: Record<'frame' | 'particles', GPUBuffer>): Step {
  function build({ default: code, reflection }: typeof simulate, entryPoint: simulate.EntryPointName): Step {
    const { layout, group } = bindBuffers(device, reflection, buffers)
    const module = device.createShaderModule({ code })
    const pipeline = device.createComputePipeline({ layout, compute: { module, entryPoint } })
    const [width] = reflection.entryPoints[0].workgroupSize
    return (encoder) => {
      const pass = encoder.beginComputePass()
      pass.setPipeline(pipeline)
      pass.setBindGroup(0, group)
      pass.dispatchWorkgroups(Math.ceil(PARTICLE_COUNT / width))
      pass.end()
    }
  }

  const first = device.createCommandEncoder()
  build(simulate, 'scatter')(first)
  device.queue.submit([first.finish()])

  let advance = build(simulate, 'advance')
  // An edit to the flow takes hold of the particles where they are, unless they were packed for other structs.
  simulate.onUpdate((next, { structsChanged }) => {
    if (structsChanged) location.reload()
    else advance = build(next, 'advance')
  })
  return (encoder) => advance(encoder)
}
