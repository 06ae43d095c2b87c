// Times one kernel on both APIs, by turns.
import { createKernel, createStorage, type GlslProgram } from 'polyshade/runtime'
import { createContext } from './contexts.js'
import { createBuffer, download, openDevice } from './webgpu.js'

export interface Race {
  wgsl: string
  glsl: GlslProgram
  /** Of the one storage buffer. */
  bytes: number
  workgroups: number[]
  rounds: number
  dispatches: number
}

/** The milliseconds of a dispatch in each round, on WebGL2 and on WebGPU. It throws if their results differ. */
export async function race({ wgsl, glsl, bytes, workgroups: [x, y], rounds, dispatches }: Race): Promise<number[][]> {
  const initial = Float32Array.from({ length: bytes / 4 }, (_, i) => i % 251)
  const gl = createContext()
  const storage = createStorage(gl, initial)
  const kernel = createKernel(gl, glsl)
  const device = await openDevice()
  const buffer = createBuffer(device, new Uint8Array(initial.buffer))
  const module = device.createShaderModule({ code: wgsl })
  const pipeline = device.createComputePipeline({ layout: 'auto', compute: { module } })
  const entries = [{ binding: 0, resource: buffer }]
  const group = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries })

  const onWebGl = async (): Promise<void> => {
    for (let i = 0; i < dispatches; i++) kernel.dispatch({ '0:0': storage }, x, y)
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0) as WebGLSync
    gl.flush()
    while (gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED) await new Promise((wake) => setTimeout(wake))
  }
  const onWebGpu = async (): Promise<void> => {
    const encoder = device.createCommandEncoder()
    const pass = encoder.beginComputePass()
    pass.setPipeline(pipeline)
    pass.setBindGroup(0, group)
    for (let i = 0; i < dispatches; i++) pass.dispatchWorkgroups(x, y)
    pass.end()
    device.queue.submit([encoder.finish()])
    await device.queue.onSubmittedWorkDone()
  }

  const times: number[][] = [[], []]
  // The first round compiles.
  for (let round = 0; round <= rounds; round++)
    for (const [side, run] of [onWebGl, onWebGpu].entries()) {
      const start = performance.now()
      await run()
      if (round > 0) times[side].push((performance.now() - start) / dispatches)
    }

  const ours = new Uint32Array(await storage.read())
  const theirs = new Uint32Array(
    await download(device, bytes, (encoder, copy) => encoder.copyBufferToBuffer(buffer, copy)),
  )
  if (ours.some((word, i) => word !== theirs[i])) throw new Error('the results differ')
  storage.dispose()
  buffer.destroy()
  return times
}
