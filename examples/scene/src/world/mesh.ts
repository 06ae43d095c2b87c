import { Column, Vertex } from '../shaders/columns.wgsl?variants'
import { island } from './island.js'
import { prism } from './prism.js'

/** A vertex buffer's bytes and layout. Both APIs take the same. */
export interface Stream {
  bytes: ArrayBuffer
  count: number
  layout: GPUVertexBufferLayout
}

/** What Polyshade exports for a struct that a vertex shader takes. */
interface VertexStruct<Value> {
  size: number
  vertexBuffer: GPUVertexBufferLayout
  write(value: Value, view: DataView, byteOffset: number): void
}

function streamOf<Value>(struct: VertexStruct<Value>, values: Value[], stepMode: GPUVertexStepMode): Stream {
  const view = new DataView(new ArrayBuffer(values.length * struct.size))
  for (const [index, value] of values.entries()) struct.write(value, view, index * struct.size)
  return { bytes: view.buffer, count: values.length, layout: { ...struct.vertexBuffer, stepMode } }
}

export const vertices = streamOf(Vertex, prism, 'vertex')
export const instances = streamOf(Column, island, 'instance')
