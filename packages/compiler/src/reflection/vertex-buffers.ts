import { inputsOf, type Port } from '../analysis/ports.js'
import { required } from '../invariant.js'
import type { EntryFunc } from '../ir/module.js'
import { componentCount, type Member, roundUp, Scalar, type StructType, scalarType, type Type } from '../ir/types.js'
import type { VertexBufferLayout, VertexFormat } from './interface.js'

const WORD = 4

/** WebGPU has no format of three halves, so the fourth is padding. */
const componentsOf = (type: Type): number =>
  type.scalar === Scalar.F16 && componentCount(type) === 3 ? 4 : componentCount(type)

function formatOf(type: Type): VertexFormat {
  const { scalar } = type
  const component =
    scalar === Scalar.F32 ? 'float32' : scalar === Scalar.F16 ? 'float16' : scalar === Scalar.I32 ? 'sint32' : 'uint32'
  const count = componentsOf(type)
  if (count === 2 || count === 4) return `${component}x${count}`
  return count === 3 && component !== 'float16' ? `${component}x3` : component
}

export function describeVertexBuffers(entryPoints: readonly EntryFunc[]): Record<string, VertexBufferLayout> {
  const layouts: [string, VertexBufferLayout][] = []
  for (const func of entryPoints) {
    const layout = func.entry.stage === 'vertex' && packedVertexBuffer(inputsOf(func))
    if (layout) layouts.push([func.callee.name, layout])
  }
  return Object.fromEntries(layouts)
}

const hasLocation = ({ slot }: Pick<Member, 'slot'>): boolean => slot?.location !== undefined
const locationOf = ({ slot }: Pick<Member, 'slot'>): number => required(slot?.location)

/** The inputs one after another, with only the padding that WebGPU demands. */
function packedVertexBuffer(inputs: readonly Port[]): VertexBufferLayout | undefined {
  let end = 0
  const attributes = inputs
    .filter(hasLocation)
    .sort((a, b) => locationOf(a) - locationOf(b))
    .map((input) => {
      const { type } = input
      const size = componentsOf(type) * scalarType(type.scalar).size
      const offset = roundUp(end, Math.min(size, WORD))
      end = offset + size
      return { shaderLocation: locationOf(input), offset, format: formatOf(type) }
    })
  return attributes.length > 0 ? { arrayStride: roundUp(end, WORD), attributes } : undefined
}

/** The members where a storage buffer has them. There is none if WebGPU cannot step by the struct's size. */
export function structVertexBuffer({ members, size }: StructType): VertexBufferLayout | undefined {
  const attributes = members
    .filter(hasLocation)
    .map((member) => ({ shaderLocation: locationOf(member), offset: member.offset, format: formatOf(member.type) }))
  return attributes.length > 0 && size % WORD === 0 ? { arrayStride: size, attributes } : undefined
}
