import { Budget } from '../ir/budget.js'
import { entryPointsOf, type Module } from '../ir/module.js'
import { Holds, type Member, Scalar, strideOf, type Type, TypeKind } from '../ir/types.js'
import type { ReflectedMember, ReflectedStruct, ScalarName, Shape } from './interface.js'
import { structVertexBuffer } from './vertex-buffers.js'

/** The host-shareable structs, in source order. */
export function describeStructs(module: Module): ReflectedStruct[] {
  const vertexInputs = new Set<Type>()
  for (const { entry, parameters } of entryPointsOf(module))
    if (entry.stage === 'vertex') for (const { type } of parameters) vertexInputs.add(type)
  const budget = new Budget('nested types in the reflected members')
  return module.structs
    .filter(({ holds }) => (holds & Holds.Bool) === 0)
    .sort((a, b) => a.members[0].at - b.members[0].at)
    .map((struct) => {
      const { name, size, align } = struct
      for (const { type, at } of struct.members) budget.spend(levelsOf(type), at)
      const described: ReflectedStruct = { name, size, align, members: struct.members.map(describeMember) }
      const vertexBuffer = vertexInputs.has(struct) && structVertexBuffer(struct)
      if (vertexBuffer) described.vertexBuffer = vertexBuffer
      return described
    })
}

function describeMember({ name, type, offset, size, align }: Member): ReflectedMember {
  return { name, type: type.name, offset, size, align, shape: shapeOf(type) }
}

/** How many shapes stand in the type's own. */
export const levelsOf = (type: Type): number => (type.kind === TypeKind.Array ? 1 + levelsOf(type.element) : 0)

const scalarNameOf = ({ scalar }: Type): ScalarName =>
  scalar === Scalar.F32 ? 'f32' : scalar === Scalar.F16 ? 'f16' : scalar === Scalar.I32 ? 'i32' : 'u32'

/** For a host-shareable type. */
export function shapeOf(type: Type): Shape {
  switch (type.kind) {
    case TypeKind.Vector:
      return { kind: 'vector', scalar: scalarNameOf(type), length: type.count }
    case TypeKind.Matrix:
      return {
        kind: 'matrix',
        scalar: scalarNameOf(type),
        columns: type.count,
        rows: type.element.count,
        stride: strideOf(type),
      }
    case TypeKind.Array:
      return typeof type.length === 'number'
        ? { kind: 'array', element: shapeOf(type.element), length: type.length, stride: strideOf(type) }
        : { kind: 'array', element: shapeOf(type.element), stride: strideOf(type) }
    case TypeKind.Struct:
      return { kind: 'struct', name: type.name }
    case TypeKind.Atomic:
      return shapeOf(type.element)
    case TypeKind.Buffer:
      return typeof type.length === 'number' ? { kind: 'bytes', length: type.length } : { kind: 'bytes' }
    default:
      return { kind: 'scalar', scalar: scalarNameOf(type) }
  }
}
