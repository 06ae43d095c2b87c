import { inputsOf, type Port } from '../analysis/ports.js'
import type { EntryFunc } from '../ir/module.js'
import { roundUp, Scalar, type Type } from '../ir/types.js'
import type { VertexBufferLayout, VertexFormat } from './interface.js'

const WORD = 4

/** WebGPU has no format of three halves, so the fourth is padding. */
const componentsOf = ({ scalar, count }: Type): number => (scalar === Scalar.F16 && count === 3 ? 4 : count)

function formatOf(type: Type): VertexFormat {
  const { scalar } = type
  const component =
    scalar === Scalar.F32 ? 'float32' : scalar === Scalar.F16 ? 'float16' : scalar === Scalar.I32 ? 'sint32' : 'uint32'
  return (type.count === 1 ? component : `${component}x${componentsOf(type)}`) as VertexFormat
}

export function describeVertexBuffers(entryPoints: readonly EntryFunc[]): Record<string, VertexBufferLayout> {
  return Object.fromEntries(
    entryPoints.flatMap((func) => {
      const layout = func.entry.stage === 'vertex' && packedVertexBuffer(inputsOf(func))
      return layout ? [[func.callee.name, layout]] : []
    }),
  )
}

/** The inputs one after another, with only the padding that WebGPU demands. */
function packedVertexBuffer(inputs: readonly Port[]): VertexBufferLayout | undefined {
  let end = 0
  const attributes = inputs
    .flatMap(({ slot: { location }, type }) => (location === undefined ? [] : { location, type }))
    .sort((a, b) => a.location - b.location)
    .map(({ location, type }) => {
      const size = componentsOf(type) * type.element.size
      const offset = roundUp(end, Math.min(size, WORD))
      end = offset + size
      return { shaderLocation: location, offset, format: formatOf(type) }
    })
  return attributes.length > 0 ? { arrayStride: roundUp(end, WORD), attributes } : undefined
}

/** The members where a storage buffer has them. There is none if WebGPU cannot step by the struct's size. */
export function structVertexBuffer({ members, size }: Type): VertexBufferLayout | undefined {
  const attributes = members.flatMap(({ slot, offset, type }) =>
    slot?.location === undefined ? [] : { shaderLocation: slot.location, offset, format: formatOf(type) },
  )
  return attributes.length > 0 && size % WORD === 0 ? { arrayStride: size, attributes } : undefined
}
