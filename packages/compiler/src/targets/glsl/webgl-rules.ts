// What WebGL forbids beyond GLSL ES 3.00.
import * as build from '../../ir/build.js'
import { Do, withParts } from '../../ir/statement.js'
import { Trait } from '../../ir/traits.js'
import { Holds, type Type, TypeKind } from '../../ir/types.js'
import { rebuilt, rewrite } from '../../lower/rewriter.js'
import type { TargetPass } from '../shared/backend.js'
import { isWebGl } from './features.js'
import { remembered } from './layout.js'

export const MAX_STRUCT_NESTING = 4

/** An array in an array counts, because it stands in a struct. */
export const structNesting: (type: Type) => number = remembered((type) => {
  if (type.kind === TypeKind.Array) return structNesting(type.element) + Number(type.element.kind === TypeKind.Array)
  if (type.kind !== TypeKind.Struct) return 0
  return 1 + type.members.reduce((most, member) => Math.max(most, structNesting(member.type)), 0)
})

/** The comma operator takes no array and no call without a result, so such steps stay out of a `for` header. */
export const avoidCommas: TargetPass = (module, job) =>
  rewrite(module, {
    traits: isWebGl(job) ? Trait.Loop : Trait.None,
    statement(node, rewriter) {
      if (node.op !== Do.Loop) return rewriter.descend(node)
      const blocks = rewriter.blocks(node)
      const [body, steps] = blocks
      const isBanned =
        steps.length > 1 &&
        steps.every(({ op }) => op === Do.Assign || op === Do.Evaluate) &&
        steps.some(({ op, args }) => op === Do.Evaluate || args[1].type.holds & Holds.Array)
      rewriter.emit(
        isBanned ? withParts(node, node.args, [body, [build.block(steps)]]) : rebuilt(node, node.args, blocks),
      )
    },
  })
