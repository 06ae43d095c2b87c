// Runs scenes on Dawn, in a process of its own because a driver can crash. Words and blobs as in native/job.h:
//
//   request  blob scene, serialized by V8
//   answer   as in native/scene.h, but on descriptor 3, since Dawn prints to stdout
import { readSync, writeFileSync } from 'node:fs'
import { deserialize } from 'node:v8'
import { create, globals } from 'webgpu'
import { createResources } from './dawn-resources.js'
import { encode, type Field } from './process.js'
import type { Pass, Scene } from './scene.js'

// Dawn crashes if its instance is collected while a device is in use.
Object.assign(globalThis, globals, { gpu: create(['backend=vulkan']) })
const adapter = await gpu.requestAdapter()
const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] })

type Resources = ReturnType<typeof createResources>

const ofKind = ({ bindings }: Pass, ...kinds: string[]) => bindings.filter(({ kind }) => kinds.includes(kind))

function bind(encoder, pipeline, pass: Pass, { buffers, textures, samplers }: Resources): void {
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

const stagesOf = ({ stages }: Pass) =>
  stages.map(({ shader, entry }) => ({ module: device.createShaderModule({ code: shader }), entryPoint: entry }))

function dispatch(commands, pass: Pass, resources: Resources): void {
  const pipeline = device.createComputePipeline({ layout: 'auto', compute: stagesOf(pass)[0] })
  const encoder = commands.beginComputePass()
  bind(encoder, pipeline, pass, resources)
  encoder.dispatchWorkgroups(...pass.counts)
  encoder.end()
}

function draw(commands, pass: Pass, resources: Resources): void {
  const [vertex, fragment] = stagesOf(pass)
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
  bind(encoder, pipeline, pass, resources)
  for (const [i, { resource }] of inputs.entries()) encoder.setVertexBuffer(i, resources.buffers[resource].buffer)
  encoder.draw(...pass.counts)
  encoder.end()
}

async function run(scene: Scene): Promise<Field[]> {
  device.pushErrorScope('validation')
  const resources = createResources(device, scene)
  const commands = device.createCommandEncoder()
  for (const pass of scene.passes) (pass.stages.length > 1 ? draw : dispatch)(commands, pass, resources)
  device.queue.submit([commands.finish()])
  const contents = await Promise.all([...resources.buffers, ...resources.textures].map(({ retire }) => retire()))
  const error = await device.popErrorScope()
  return error ? [0, 1, error.message] : [1, contents.length, ...contents]
}

function read(size: number): Buffer {
  const bytes = Buffer.alloc(size)
  for (let at = 0; at < size; ) at += readSync(0, bytes, at, size - at, null) || process.exit()
  return bytes
}

for (;;) writeFileSync(3, encode(await run(deserialize(read(read(4).readUInt32LE())))))
