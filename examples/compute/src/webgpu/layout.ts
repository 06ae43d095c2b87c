import type { Reflection } from 'polyshade/compiler'

export interface Bound {
  layout: GPUPipelineLayout
  group: GPUBindGroup
}

/** Binds buffers by their names in a shader that uses only group 0. Its reflection gives the layout. */
export function bindBuffers(device: GPUDevice, reflection: Reflection, buffers: Record<string, GPUBuffer>): Bound {
  const layout = device.createBindGroupLayout(reflection.bindGroupLayouts[0])
  const entries = reflection.bindings.map(({ name, binding }) => ({ binding, resource: { buffer: buffers[name] } }))
  return {
    layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
    group: device.createBindGroup({ layout, entries }),
  }
}
