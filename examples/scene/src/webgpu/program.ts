import type { Shader } from '../shaders.js'

export interface Program {
  /** Makes this the pipeline of the next draws, with resources by their names in the shader. */
  use(pass: GPURenderPassEncoder, resources: Record<string, GPUBindingResource>): void
}

interface State extends Pick<GPURenderPipelineDescriptor, 'primitive' | 'depthStencil' | 'multisample'> {
  buffers?: GPUVertexBufferLayout[]
  /** Of the colour target, if there is one. */
  format?: GPUTextureFormat
}

/** A pipeline whose layout comes from the shader's reflection. These shaders use only group 0. */
export function createProgram(device: GPUDevice, { wgsl, reflection }: Shader, state: State): Program {
  const { buffers, format, ...rest } = state
  const module = device.createShaderModule({ code: wgsl })
  const layout = device.createBindGroupLayout(reflection.bindGroupLayouts[0])
  const pipeline = device.createRenderPipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
    vertex: { module, buffers },
    fragment: format && { module, targets: [{ format }] },
    ...rest,
  })
  return {
    use(pass, resources) {
      const entries = reflection.bindings.map(({ name, binding }) => ({ binding, resource: resources[name] }))
      pass.setPipeline(pipeline)
      pass.setBindGroup(0, device.createBindGroup({ layout, entries }))
    },
  }
}
