// Before: `let n = workgroupUniformLoad(&count);`
// After:  `workgroupBarrier(); let shared_value = count; workgroupBarrier(); let n = shared_value;`

import { builtin } from '../builtins/make.js'
import * as build from '../ir/build.js'
import { ExpressionKind, pointeeOf } from '../ir/expression.js'
import { Trait } from '../ir/traits.js'
import { TypeKind } from '../ir/types.js'
import { passOf } from './rewriter.js'

/** `workgroupUniformLoad` is a load between two barriers. */
export const expandUniformLoads = passOf({
  traits: Trait.Effect,
  leave(node, rewriter) {
    if (node.kind !== ExpressionKind.Builtin || node.detail.name !== 'workgroupUniformLoad') return node
    const barrier = build.evaluate(builtin('workgroupBarrier', [], node.at))
    const pointer = rewriter.pinIndices(node.args[0])
    rewriter.emit(barrier)
    const value = rewriter.pin(
      pointeeOf(pointer).kind === TypeKind.Atomic
        ? builtin('atomicLoad', [pointer], node.at)
        : build.load(build.deref(pointer)),
      'shared_value',
    )
    rewriter.emit(barrier)
    return value
  },
})
