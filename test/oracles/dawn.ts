// Reference results for WGSL, from Dawn (Chrome's WebGPU) on lavapipe.
// Dawn 0.6.2 zeroes a `var` with no initializer in a loop only once, where the specification does so on every lap.
import { createResources } from './dawn-resources.js'
import { lavapipe } from './drivers.js'
import { lazily, npmVersion } from './installation.js'
import type { Answer, Job } from './job.js'
import { remembered } from './remembered.js'
import { type Pass, type Scene, sceneOf } from './scene.js'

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

type Resources = ReturnType<typeof createResources>

const ofKind = ({ bindings }: Pass, ...kinds: string[]) => bindings.filter(({ kind }) => kinds.includes(kind))

function bind(device, encoder, pipeline, pass: Pass, { buffers, textures, samplers }: Resources): void {
  const bound = ofKind(pass, 'uniform', 'storage', 'texture', 'storage-texture', 'sampler')
  const resourceFor = ({ kind, resource: i }) =>
    kind === 'sampler' ? samplers[i] : kind.endsWith('texture') ? textures[i].view : { buffer: buffers[i].buffer }
  encoder.setPipeline(pipeline)
  if (pass.immediates) encoder.setImmediates(0, pass.immediates)
  for (const group of new Set(bound.map(({ set = 0 }) => set))) {
    const entries = bound
      .filter(({ set = 0 }) => set === group)
      .map((each) => ({ binding: each.binding, resource: resourceFor(each) }))
    encoder.setBindGroup(group, device.createBindGroup({ layout: pipeline.getBindGroupLayout(group), entries }))
  }
}

const stagesOf = (device, { stages }: Pass) =>
  stages.map(({ shader, entry }) => ({ module: device.createShaderModule({ code: shader }), entryPoint: entry }))

function dispatch(device, commands, pass: Pass, resources: Resources): void {
  const pipeline = device.createComputePipeline({ layout: 'auto', compute: stagesOf(device, pass)[0] })
  const encoder = commands.beginComputePass()
  bind(device, encoder, pipeline, pass, resources)
  encoder.dispatchWorkgroups(...pass.counts)
  encoder.end()
}

function draw(device, commands, pass: Pass, resources: Resources): void {
  const [vertex, fragment] = stagesOf(device, pass)
  const [colors, [depth]] = ['color', 'depth'].map((kind) =>
    ofKind(pass, kind).map(({ resource }) => resources.textures[resource]),
  )
  const inputs = ofKind(pass, 'vertex', 'instance')
  const buffers = inputs.map(({ kind, binding }) => ({
    arrayStride: 16,
    stepMode: kind,
    attributes: [{ format: 'float32x4', offset: 0, shaderLocation: binding }],
  }))
  const pipeline = device.createRenderPipeline({
    layout: 'auto',
    vertex: { ...vertex, buffers },
    fragment: { ...fragment, targets: colors.map(({ format }) => ({ format })) },
    depthStencil: depth && { format: depth.format, depthWriteEnabled: true, depthCompare: 'less' },
    multisample: { count: (depth ?? colors[0]).samples },
  })
  const encoder = commands.beginRenderPass({
    colorAttachments: colors.map(({ view }) => ({ view, loadOp: 'clear', storeOp: 'store' })),
    depthStencilAttachment: depth && {
      view: depth.view,
      depthClearValue: 1,
      depthLoadOp: 'clear',
      depthStoreOp: 'store',
    },
  })
  bind(device, encoder, pipeline, pass, resources)
  for (const [i, { resource }] of inputs.entries()) encoder.setVertexBuffer(i, resources.buffers[resource].buffer)
  encoder.draw(...pass.counts)
  encoder.end()
}

async function run(scene: Scene): Promise<Answer> {
  const device = await openDevice()
  device.pushErrorScope('validation')
  const resources = createResources(device, scene)
  const commands = device.createCommandEncoder()
  for (const pass of scene.passes) (pass.stages.length > 1 ? draw : dispatch)(device, commands, pass, resources)
  device.queue.submit([commands.finish()])
  const contents = await Promise.all([...resources.buffers, ...resources.textures].map(({ retire }) => retire()))
  const error = await device.popErrorScope()
  return error
    ? { ok: false, error: error.message }
    : { ok: true, buffers: contents.map((bytes) => new Uint8Array(bytes)) }
}

const identity = lazily(() => ['dawn', npmVersion('webgpu'), lavapipe()])

/** The shaders are WGSL, and must use all that a pass binds. */
export const showOnDawn = (scene: Scene): Promise<Answer> => remembered(identity(), scene, () => run(scene))

export const runOnDawn = (job: Job): Promise<Answer> => remembered(identity(), job, () => run(sceneOf(job)))
