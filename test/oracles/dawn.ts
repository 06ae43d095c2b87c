// Reference results for WGSL, from Dawn (Chrome's WebGPU) on lavapipe.
// Dawn 0.6.2 zeroes a `var` with no initializer in a loop only once, where the specification does so on every lap.
import { toBytes } from './bytes.js'
import { lavapipe } from './drivers.js'
import { lazily, npmVersion } from './installation.js'
import type { Answer, Job } from './job.js'
import { remembered } from './remembered.js'

// Dawn crashes if its instance is collected while a device is in use.
const instances = []

const openDevice = lazily(async () => {
  const { create, globals } = await import('webgpu')
  Object.assign(globalThis, globals)
  Object.assign(process.env, lavapipe().env)
  const gpu = create(['backend=vulkan'])
  instances.push(gpu)
  const adapter = await gpu.requestAdapter()
  if (!adapter) throw new Error('Dawn found no adapter on lavapipe')
  return adapter.requestDevice({ requiredFeatures: [...adapter.features] })
})

function upload(device, { set = 0, binding, bytes }) {
  const { UNIFORM, STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage
  const data = new Uint8Array(toBytes(bytes))
  const buffer = device.createBuffer({ size: data.length, usage: UNIFORM | STORAGE | COPY_SRC | COPY_DST })
  device.queue.writeBuffer(buffer, 0, data)
  return { set, binding, buffer, readback: device.createBuffer({ size: data.length, usage: MAP_READ | COPY_DST }) }
}

async function download({ buffer, readback }) {
  await readback.mapAsync(GPUMapMode.READ)
  const bytes = new Uint8Array(readback.getMappedRange().slice(0))
  buffer.destroy()
  readback.destroy()
  return bytes
}

async function run({ shader, entry = 'main', workgroups = [1], buffers = [] }: Job): Promise<Answer> {
  const device = await openDevice()
  device.pushErrorScope('validation')
  const resources = buffers.map((buffer) => upload(device, buffer))
  const pipeline = device.createComputePipeline({
    layout: 'auto',
    compute: { module: device.createShaderModule({ code: shader }), entryPoint: entry },
  })
  const encoder = device.createCommandEncoder()
  const pass = encoder.beginComputePass()
  pass.setPipeline(pipeline)
  for (const group of new Set(resources.map(({ set }) => set))) {
    const entries = resources
      .filter(({ set }) => set === group)
      .map(({ binding, buffer }) => ({ binding, resource: { buffer } }))
    pass.setBindGroup(group, device.createBindGroup({ layout: pipeline.getBindGroupLayout(group), entries }))
  }
  pass.dispatchWorkgroups(...workgroups)
  pass.end()
  for (const { buffer, readback } of resources) encoder.copyBufferToBuffer(buffer, 0, readback, 0, buffer.size)
  device.queue.submit([encoder.finish()])
  const error = await device.popErrorScope()
  return error ? { ok: false, error: error.message } : { ok: true, buffers: await Promise.all(resources.map(download)) }
}

const identity = lazily(() => ['dawn', npmVersion('webgpu'), lavapipe()])

/** The shader is WGSL, and must use every resource of the job. */
export const runOnDawn = (job: Job): Promise<Answer> => remembered(identity(), job, () => run(job))
