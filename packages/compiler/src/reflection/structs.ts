import { entryPointsOf, type Module } from '../ir/module.js'
import { Holds, RUNTIME_SIZED, scalarType, strideOf, type Type, TypeKind } from '../ir/types.js'
import type { ReflectedStruct, ScalarName, Shape } from './interface.js'
import { structVertexBuffer } from './vertex-buffers.js'

/** The host-shareable structs, in source order. */
export function describeStructs(module: Module): ReflectedStruct[] {
  const vertexInputs = new Set(
    entryPointsOf(module).flatMap(({ entry, parameters }) =>
      entry.stage === 'vertex' ? parameters.map(({ type }) => type) : [],
    ),
  )
  return module.structs
    .filter(({ holds }) => (holds & Holds.Bool) === 0)
    .sort((a, b) => a.members[0].at - b.members[0].at)
    .map((struct) => {
      const members = struct.members.map(({ name, type, offset, size, align }) => ({
        name,
        type: type.name,
        offset,
        size,
        align,
        shape: shapeOf(type),
      }))
      const vertexBuffer = vertexInputs.has(struct) && structVertexBuffer(struct)
      return {
        name: struct.name,
        size: struct.size,
        align: struct.align,
        members,
        ...(vertexBuffer && { vertexBuffer }),
      }
    })
}

const scalarNameOf = ({ scalar }: Type): ScalarName => scalarType(scalar).name as ScalarName

/** For a host-shareable type. */
export function shapeOf(type: Type): Shape {
  const { count, element } = type
  const length = count !== RUNTIME_SIZED && { length: count }
  switch (type.kind) {
    case TypeKind.Vector:
      return { kind: 'vector', scalar: scalarNameOf(type), length: count }
    case TypeKind.Matrix:
      return { kind: 'matrix', scalar: scalarNameOf(type), columns: count, rows: element.count, stride: strideOf(type) }
    case TypeKind.Array:
      return { kind: 'array', element: shapeOf(element), ...length, stride: strideOf(type) }
    case TypeKind.Struct:
      return { kind: 'struct', name: type.name }
    case TypeKind.Atomic:
      return shapeOf(element)
    case TypeKind.Buffer:
      return { kind: 'bytes', ...length }
    default:
      return { kind: 'scalar', scalar: scalarNameOf(type) }
  }
}
