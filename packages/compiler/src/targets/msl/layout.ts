import * as build from '../../ir/build.js'
import { type Expression, ExpressionKind, pointeeOf, withArgs } from '../../ir/expression.js'
import { hasTraits, type Module } from '../../ir/module.js'
import type { Statement } from '../../ir/statement.js'
import { Trait } from '../../ir/traits.js'
import {
  asIndexable,
  BOOL,
  partCount,
  roundUp,
  type StructType,
  storeType,
  type Type,
  TypeKind,
  type VectorType,
} from '../../ir/types.js'
import { EMITTED, type Rewriter, rewrite } from '../../lower/rewriter.js'
import { memoized } from '../../memoized.js'
import { isBuffer, structsIn } from '../shared/host-structs.js'

// Metal's `float3` takes 16 bytes where WGSL's takes 12. So in a buffer, a member or a whole variable
// of three components is packed. Array elements and matrix columns have room for 16 bytes in both.

export const isTriple = (type: Type): type is VectorType & { readonly count: 3 } =>
  type.kind === TypeKind.Vector && type.count === 3

export const hostStructsOf = (module: Module): Set<StructType> => structsIn(module.globals.filter(isBuffer))

export function isPacked(node: Expression, hostStructs: ReadonlySet<Type>): boolean {
  if (!isTriple(storeType(node.type))) return false
  return node.kind === ExpressionKind.Member
    ? hostStructs.has(storeType(node.args[0].type))
    : node.kind === ExpressionKind.Variable && isBuffer(node.detail)
}

export interface Layout {
  readonly size: number
  readonly align: number
}

/** Metal's `sizeof` and `alignof`, for each type as we print it. */
export function metalLayouts(hostStructs: ReadonlySet<Type>): (type: Type) => Layout {
  const layoutOf = memoized((type: Type): Layout => metalLayout(type, hostStructs.has(type), layoutOf))
  return layoutOf
}

function metalLayout(type: Type, isHost: boolean, layoutOf: (part: Type) => Layout): Layout {
  if (type.kind === TypeKind.Scalar || type.kind === TypeKind.Atomic)
    return type === BOOL ? { size: 1, align: 1 } : type
  if (type.kind !== TypeKind.Struct) {
    const element = layoutOf(asIndexable(type).element)
    const size = element.size * (isTriple(type) ? 4 : partCount(type))
    return { size, align: type.kind === TypeKind.Vector ? size : element.align }
  }
  let end = 0
  let align = 1
  for (const member of type.members) {
    const layout = layoutOf(isHost && isTriple(member.type) ? member.type.element : member.type)
    end = roundUp(end, layout.align) + layout.size
    align = Math.max(align, layout.align)
  }
  return { size: isHost ? type.size : roundUp(end, align), align }
}

/** Storing a whole unpacked triple would also write the padding after it. */
export const isUnpackedTriple = (target: Expression): boolean =>
  target.kind === ExpressionKind.Index && isTriple(pointeeOf(target))

/** A reference to a packed member is not one to a vector, so the callee works on a copy. Alias analysis makes that safe. */
export function copyPackedArguments(module: Module): Module {
  if (!hasTraits(module, Trait.Alias)) return module
  const hostStructs = hostStructsOf(module)
  if (hostStructs.size === 0) return module
  let writeBacks: Statement[] = []

  const isPackedPointer = (arg: Expression): boolean =>
    arg.kind === ExpressionKind.AddressOf && isPacked(arg.args[0], hostStructs)
  const passCopy = (arg: Expression, isWritten: boolean, rewriter: Rewriter): Expression => {
    if (arg.kind !== ExpressionKind.AddressOf || !isPackedPointer(arg)) return arg
    const [member] = arg.args
    const copy = rewriter.variable('unpacked', member.type.element, build.load(member))
    if (isWritten) writeBacks.push(build.assign(member, build.load(copy)))
    return build.native(arg.type, '$0', [copy], arg.at)
  }

  return rewrite(module, {
    traits: Trait.Call,
    leave(node, rewriter) {
      if (node.kind !== ExpressionKind.Call || !node.args.some(isPackedPointer)) return node
      const call = withArgs(
        node,
        node.args.map((arg, i) => passCopy(arg, node.detail.writes.has(node.detail.parameters[i].origin), rewriter)),
      )
      if (writeBacks.length === 0) return call
      const result = call.type.kind === TypeKind.Void ? EMITTED : rewriter.pin(call, 'result')
      if (result === EMITTED) rewriter.emit(build.evaluate(call))
      rewriter.emit(...writeBacks)
      writeBacks = []
      return result
    },
  })
}
