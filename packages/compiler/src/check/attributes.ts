import { requireConstant } from '../builtins/rules.js'
import { fail, problem, type Span } from '../diagnostics/problem.js'
import { I32, U32 } from '../ir/types.js'
import { asNumber } from '../ir/values.js'
import type { Attribute, Directive, Word } from '../syntax/ast.js'
import { ATTRIBUTE_NAMES, Attr } from '../syntax/attribute-names.js'
import { concrete, isConstant } from './coerce.js'
import type { Context } from './context.js'
import { checkValue } from './expressions.js'

/** Checks that the attributes suit `owner`, and returns which are there. */
export function checkAttributes(attributes: readonly Attribute[], allowed: Attr, owner: string): Attr {
  let present = Attr.None
  for (let i = 0; i < attributes.length; i++) {
    const attribute = attributes[i]
    const { name, bit } = attribute
    if (bit === Attr.None) fail(attribute, 'unknown-enumerant', 'attribute', name, ATTRIBUTE_NAMES)
    if ((bit & allowed) === 0) fail(attribute, 'invalid-attribute', name, `does not apply to ${owner}`)
    const count = attribute.args.length + attribute.words.length
    const fewest = bit & Attr.TakesNothing ? 0 : bit === Attr.Diagnostic ? 2 : 1
    const most = bit & Attr.TakesWords ? 2 : bit === Attr.WorkgroupSize ? 3 : fewest
    if (count < fewest || count > most) {
      const range = fewest === most ? most : `${fewest} to ${most}`
      fail(attribute, 'invalid-attribute', name, `takes ${range} argument${most === 1 ? '' : 's'}`)
    }
    if (bit & present & ~Attr.Diagnostic) fail(attribute, 'invalid-attribute', name, 'is given twice')
    present |= bit
  }
  return present
}

export function findAttribute(attributes: readonly Attribute[], bit: Attr): Attribute | undefined {
  for (let i = 0; i < attributes.length; i++) if (attributes[i].bit === bit) return attributes[i]
  return undefined
}

export function integerAttribute(
  context: Context,
  attribute: Attribute | undefined,
  least: number,
  most = Number.POSITIVE_INFINITY,
): number | undefined {
  if (!attribute) return undefined
  const node = attribute.args[0]
  const given = concrete(context, checkValue(context, node))
  const { type, detail } = isConstant(given) ? given : requireConstant(given, argumentOf(attribute), node)
  if (type !== I32 && type !== U32) fail(node, 'type-mismatch', "i32' or 'u32", type.name)
  const value = asNumber(detail)
  if (value < least || value > most)
    fail(
      node,
      'out-of-range',
      argumentOf(attribute),
      String(value),
      value < least ? `at least ${least}` : `at most ${most}`,
    )
  return value
}

const argumentOf = ({ name }: Attribute): string => `the argument of @${name}`

export function oneOf<Known extends string>(word: Word, what: string, known: readonly Known[]): Known {
  return known.find((text) => text === word.text) ?? fail(word, 'unknown-enumerant', what, word.text, known)
}

export const RULES = ['derivative_uniformity', 'subgroup_uniformity']

/** Records the `diagnostic` directives or attributes that govern `range`. */
export function addFilters(context: Context, controls: readonly (Attribute | Directive)[], range: Span): void {
  const seen = new Map<string, string>()
  for (const control of controls) {
    const isDirective = control.kind !== 'attribute'
    if ((isDirective ? control.kind : control.name) !== 'diagnostic') continue
    if (control.words.length !== 2) fail(control, 'argument-count', 'diagnostic', 2, control.words.length)
    const severity = oneOf(control.words[0], 'severity', ['error', 'warning', 'info', 'off'])
    const rule = control.words[1]
    // A directive may be repeated word for word; an attribute may not.
    if (seen.has(rule.text) && (!isDirective || seen.get(rule.text) !== severity))
      fail(control, 'conflicting-diagnostic', rule.text)
    seen.set(rule.text, severity)
    if (!rule.text.includes('.') && !RULES.includes(rule.text))
      context.warn(problem(rule, 'unknown-diagnostic-rule', rule.text, RULES))
    context.filters.push({ start: range.start, end: range.end, rule: rule.text, severity })
  }
}

/** Statements and blocks take no attribute but `@diagnostic`. */
export function checkStatementAttributes(context: Context, node: Span & { attributes: readonly Attribute[] }): void {
  if (node.attributes.length === 0) return
  checkAttributes(node.attributes, Attr.Diagnostic, 'a statement')
  addFilters(context, node.attributes, node)
}
