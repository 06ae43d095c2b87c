// Before: `switch x { case -1 { ... } }`
// After:  `switch selector { case 0 { ... } }`, where `selector` is `x` with -1 and 0 swapped

import { binary, builtin } from '../../builtins/make.js'
import * as build from '../../ir/build.js'
import { makeStatement, StatementKind } from '../../ir/statement.js'
import { Trait } from '../../ir/traits.js'
import { rewrite } from '../../lower/rewriter.js'
import type { TargetPass } from './job.js'
import { mustSuitFxc } from './shader-model.js'

const hasTopBit = (label: number | null): label is number => label !== null && (label | 0) < 0

/**
 * Where FXC can work out a selector, it never matches a label with the top bit set. Each such value
 * trades places with a small one that no case lists.
 */
export const avoidNegativeLabels: TargetPass = (module, job) =>
  rewrite(module, {
    traits: mustSuitFxc(job) ? Trait.Switch : Trait.None,
    kind: StatementKind.Switch,
    statement(node, rewriter) {
      if (node.detail.length === 1 || !node.detail.flat().some(hasTopBit)) return rewriter.descend(node)
      const given = rewriter.pin(node.args[0], 'given')
      const selector = rewriter.variable('selector', given.type, given)
      const replace = (from: number, to: number): void => {
        const matches = binary(given, '==', build.constant(given.type, from))
        const replaced = builtin('select', [build.load(selector), build.constant(given.type, to), matches])
        rewriter.emit(build.assign(selector, replaced))
      }

      const listed = new Set(node.detail.flat())
      let spare = -1
      const cases = node.detail.map((labels) =>
        labels.map((label) => {
          if (!hasTopBit(label)) return label
          do spare++
          while (listed.has(spare))
          replace(label, spare)
          replace(spare, label)
          return spare
        }),
      )
      rewriter.emit(makeStatement(StatementKind.Switch, cases, [build.load(selector)], rewriter.blocks(node), node.at))
    },
  })
