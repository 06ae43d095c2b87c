// Before: `loop { body }`
// After:  `var laps_left = vec2u(~0u); loop { if all(laps_left == vec2u()) { break; } /* count down */ body }`

import { binary, builtin, cast } from '../builtins/make.js'
import { U32_MAX } from '../builtins/numbers.js'
import * as build from '../ir/build.js'
import type { Module } from '../ir/module.js'
import { type Loop, type Statement, StatementKind, withParts } from '../ir/statement.js'
import { Trait } from '../ir/traits.js'
import { Scalar, vectorOf } from '../ir/types.js'
import { type Rewriter, type Rules, rewrite } from './rewriter.js'

/**
 * Compilers built on LLVM assume that a loop ends, and may delete the bounds checks around one that does not.
 * Each of these loops therefore gets a 64-bit countdown, which no real run exhausts.
 */
export function boundLoops(module: Module, loops: ReadonlySet<Statement>): Module {
  return loops.size > 0 ? rewrite(module, new Countdowns(loops)) : module
}

const COUNTER = vectorOf(Scalar.U32, 2)

class Countdowns implements Rules<StatementKind.Loop> {
  readonly traits = Trait.Loop
  readonly kind = StatementKind.Loop

  constructor(private readonly loops: ReadonlySet<Statement>) {}

  statement(node: Loop, rewriter: Rewriter): void {
    if (!this.loops.has(node)) return rewriter.descend(node)
    const [body, continuing] = rewriter.blocks(node)
    const counter = rewriter.variable('laps_left', COUNTER, build.filled(COUNTER, U32_MAX))
    const left = build.load(counter)
    const borrow = cast(Scalar.U32, binary(build.part(left, 0), '==', build.u32(0)))
    const countdown = [
      build.when(builtin('all', [binary(left, '==', build.zero(COUNTER))]), [build.jump(StatementKind.Break)]),
      build.assign(counter, binary(left, '-', build.construct(COUNTER, [build.u32(1), borrow]))),
    ]
    rewriter.emit(withParts(node, node.args, [[...countdown, ...body], continuing]))
  }
}
