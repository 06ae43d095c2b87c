import { requireConstant } from '../builtins/rules.js'
import { LIMITS } from '../diagnostics/limits.js'
import { fail } from '../diagnostics/problem.js'
import { concreteType } from '../ir/conversion.js'
import { constantNumber, type Expression } from '../ir/expression.js'
import type { Selectors } from '../ir/statement.js'
import { I32, type Type, U32 } from '../ir/types.js'
import type * as ast from '../syntax/ast.js'
import { coerce, commonTypeOf } from './coerce.js'
import type { Context } from './context.js'
import { checkValue } from './expressions.js'

export interface Cases {
  /** What the selector and all the labels convert to. */
  readonly type: Type
  readonly selectors: readonly Selectors[]
}

/** Checks the labels of a switch, whose selector is `given`. */
export function checkCases(context: Context, node: ast.Switch, given: Expression): Cases {
  const values = [given]
  let defaults = 0
  for (const { selectors } of node.cases) {
    for (const label of selectors) {
      if (label) values.push(requireConstant(checkValue(context, label), 'a case', label))
      else defaults++
    }
  }
  if (values.length - 1 + defaults > LIMITS.caseSelectors)
    fail(node.at, 'limit-exceeded', 'the count of cases', LIMITS.caseSelectors)
  if (defaults !== 1) fail(node.at, 'switch-default')
  const type = concreteType(commonTypeOf(values))
  if (type !== I32 && type !== U32) fail(node.selector, 'type-mismatch', "i32' or 'u32", type.name)

  const seen = new Set<number>()
  const nextValue = (): number => {
    const label = values[seen.size + 1]
    const value = constantNumber(coerce(context, label, type))
    if (seen.has(value)) fail(label.at, 'duplicate-case', String(value))
    seen.add(value)
    return value
  }
  return { type, selectors: node.cases.map(({ selectors }) => selectors.map((label) => label && nextValue())) }
}
