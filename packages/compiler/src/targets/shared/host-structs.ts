import type { Variable } from '../../ir/symbols.js'
import { type StructType, type Type, TypeKind } from '../../ir/types.js'

export const isBuffer = ({ space }: Variable): boolean =>
  space === 'uniform' || space === 'storage' || space === 'immediate'

/** The structs in these variables, at any depth. */
export function structsIn(variables: readonly Pick<Variable, 'type'>[]): Set<StructType> {
  const structs = new Set<StructType>()
  const visit = (type: Type): void => {
    if (type.kind === TypeKind.Array) visit(type.element)
    if (type.kind !== TypeKind.Struct || structs.has(type)) return
    structs.add(type)
    for (const member of type.members) visit(member.type)
  }
  for (const { type } of variables) visit(type)
  return structs
}
