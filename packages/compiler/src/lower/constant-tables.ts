// Before: `array(1, 2, 3)[i]`
// After:  `table[i]`, with `const table = array(1, 2, 3)` at module scope

import * as build from '../ir/build.js'
import { type Constant, type Expression, ExpressionKind, NO_SOURCE, withArgs } from '../ir/expression.js'
import { hasTraits, withFunctions } from '../ir/module.js'
import { Variable, VariableKind } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { type ArrayType, type Type, TypeKind } from '../ir/types.js'
import { asParts, type Value } from '../ir/values.js'
import { type Pass, rewrite } from './rewriter.js'

/** Moves each constant array that is indexed at run time to module scope, once however often it is used. */
export function hoistTables(canHoist: (type: ArrayType) => boolean): Pass {
  return (module) => {
    if (!hasTraits(module, Trait.Aggregate)) return module
    const tables = new Map<Type, Map<number, Variable>>()
    const keys = new ValueKeys()
    const globals = [...module.globals]

    const tableFor = (constant: Constant): Expression => {
      const known = tables.get(constant.type) ?? new Map<number, Variable>()
      const key = keys.of(asParts(constant.detail))
      let table = known.get(key)
      if (!table) {
        // A local's name might be a function's too.
        const name = constant.symbol?.isGlobal ? constant.symbol.name : 'table'
        table = new Variable(VariableKind.Constant, name, NO_SOURCE, constant.type, { initializer: constant })
        tables.set(constant.type, known.set(key, table))
        globals.push(table)
      }
      return build.use(table, constant.at)
    }

    const { functions } = rewrite(module, {
      traits: Trait.Aggregate,
      leave(node) {
        if (node.kind !== ExpressionKind.Index) return node
        const [base, index] = node.args
        return index.kind !== ExpressionKind.Constant &&
          base.kind === ExpressionKind.Constant &&
          base.type.kind === TypeKind.Array &&
          canHoist(base.type)
          ? withArgs(node, [tableFor(base), index])
          : node
      },
    })
    return withFunctions(module, functions, globals)
  }
}

/** Gives equal composites one number. A part that is shared is walked once. */
class ValueKeys {
  private readonly byIdentity = new Map<readonly Value[], number>()
  private readonly byParts = new Map<string, number>()

  of(value: readonly Value[]): number {
    let key = this.byIdentity.get(value)
    if (key !== undefined) return key
    const parts = value.map((part) => this.spell(part)).join()
    key = this.byParts.get(parts) ?? this.byParts.size
    this.byParts.set(parts, key)
    this.byIdentity.set(value, key)
    return key
  }

  private spell(part: Value): string {
    return typeof part === 'object' ? `#${this.of(part)}` : Object.is(part, -0) ? '-0' : String(part)
  }
}
