import { Column, Vertex } from '../shaders/columns.wgsl?variants'
import { island } from './island.js'
import { prism } from './prism.js'

/** A vertex buffer's bytes and layout. Both APIs take the same. */
export interface Stream {
  bytes: ArrayBuffer
  count: number
  layout: GPUVertexBufferLayout
}

export const vertices: Stream = { bytes: Vertex.packArray(prism), count: prism.length, layout: Vertex.vertexBuffer }

export const instances: Stream = {
  bytes: Column.packArray(island),
  count: island.length,
  layout: { ...Column.vertexBuffer, stepMode: 'instance' },
}
