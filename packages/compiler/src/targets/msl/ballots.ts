// Before: `subgroupBallot(x)`
// After:  `subgroupBallot(x) & ballot_mask`, which the entry point sets from the subgroup's size

import { mentionedGlobals } from '../../analysis/reach.js'
import { binary, builtin } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { ExpressionKind, NO_SOURCE } from '../../ir/expression.js'
import { type Func, type Module, withBody, withFunctions } from '../../ir/module.js'
import { Variable, VariableKind } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { Scalar, U32, vectorOf } from '../../ir/types.js'
import { rewrite } from '../../lower/rewriter.js'

/** A ballot has 64 bits in Metal, and those past the size of the SIMD-group are undefined. WGSL's are zero. */
export function maskBallots(module: Module): Module {
  let mask: Variable | undefined
  const masked = rewrite(module, {
    traits: Trait.Collective,
    leave(node) {
      if (node.kind !== ExpressionKind.Builtin || node.detail.name !== 'subgroupBallot') return node
      mask ??= new Variable(VariableKind.Var, 'ballot_mask', NO_SOURCE, node.type, { space: 'private' })
      return binary(node, '&', build.read(mask))
    },
  })
  const added = mask
  if (!added) return module
  const mentioned = mentionedGlobals(masked, Trait.Private, (variable) => variable === added)
  return withFunctions(
    module,
    masked.functions.map((func) =>
      func.entry && mentioned.get(func.callee)?.has(added) ? settingMask(func, added) : func,
    ),
    [...module.globals, added],
  )
}

function settingMask(func: Func, mask: Variable): Func {
  const declared = func.parameters.find(({ slot }) => slot?.builtin === 'subgroup_size')
  const parameter =
    declared ??
    new Variable(VariableKind.Parameter, 'subgroup_size', NO_SOURCE, U32, { slot: { builtin: 'subgroup_size' } })
  const size = build.use(parameter)
  const [none, word, ones] = [0, 32, 0xffffffff].map(build.u32)
  const low = binary(ones, '>>', binary(word, '-', builtin('min', [size, word])))
  const high = builtin('select', [none, ones, binary(size, '>', word)])
  const set = build.assign(build.use(mask), build.construct(vectorOf(Scalar.U32, 4), [low, high, none, none]))
  return withBody(func, [set, ...func.body], declared ? func.parameters : [...func.parameters, parameter])
}
