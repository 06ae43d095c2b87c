// Before: `items[0] = a; let b = items[i];`
// After:  `loop { items[0] = a; break; } let b = items[i];`

import { binary } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { asReference, NO_SOURCE } from '../../ir/expression.js'
import { type Assign, type Statement, StatementKind, withParts } from '../../ir/statement.js'
import { Variable, VariableKind } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { TypeKind, U32 } from '../../ir/types.js'
import { type Rewriter, type Rules, rewrite } from '../../lower/rewriter.js'
import type { Job, TargetPass } from './job.js'
import { mustSuitFxc } from './shader-model.js'
import { HazardFinder, isShared } from './store-hazards.js'

/**
 * FXC merges stores to neighbouring addresses, and on the way moves them past other accesses to the
 * same memory. It also garbles constants that reach groupshared memory out of order. It merges
 * nothing across a `[loop]`, so each store at risk goes into one that runs once, which drivers remove.
 * Where both arms of a branch store to one place, FXC moves the stores behind the branch, past the
 * loads between and even out of such a loop. It leaves them in a loop that has a counter.
 */
export const isolateStores: TargetPass = (module, job) => {
  if (!mustSuitFxc(job) || !module.globals.some(({ useType }) => isShared(useType))) return module
  const finder = new HazardFinder(job.boundsChecks)
  for (const func of module.functions) finder.func(func)
  return finder.atRisk.size > 0 ? rewrite(module, new Isolation(finder, job)) : module
}

class Isolation implements Rules<StatementKind.Assign> {
  readonly traits = Trait.Storage | Trait.Workgroup
  readonly kind = StatementKind.Assign

  constructor(
    private readonly hazards: HazardFinder,
    private readonly job: Job,
  ) {}

  statement(node: Assign, rewriter: Rewriter): void {
    if (!this.hazards.atRisk.has(node)) return rewriter.descend(node)
    // FXC can crash on much more than the store in such a loop.
    const [target, value] = node.args
    const isSimple = value.type.kind === TypeKind.Scalar && (value.traits & Trait.Call) === 0
    const store = withParts(node, [
      asReference(rewriter.pinIndices(target)),
      isSimple ? value : rewriter.pin(value, 'stored'),
    ])
    rewriter.emit(
      this.hazards.twins.has(node)
        ? countedOnce(store, this.job)
        : build.loop(null, [store, build.jump(StatementKind.Break)], build.NONE, node.at),
    )
  }
}

function countedOnce(store: Statement, job: Job): Statement {
  const lap = new Variable(VariableKind.Var, 'lap', NO_SOURCE, U32)
  job.decorations.set(lap, '[loop]')
  const next = build.assign(build.use(lap), binary(build.read(lap), '+', build.u32(1)))
  const loop = build.loop(binary(build.read(lap), '<', build.u32(1)), [store], [next], store.at)
  return build.block([build.declare(lap, build.u32(0)), loop], store.at)
}
