import { fail, problem, type Span } from '../diagnostics/problem.js'
import { Scalar, TypeKind } from '../ir/types.js'
import type { Attribute, Directive, Word } from '../syntax/ast.js'
import { concrete, requireConstant } from './coerce.js'
import type { Context } from './context.js'
import { checkValue } from './expressions.js'

// biome-ignore format: a row for each family
/** The fewest and the most arguments of each attribute. */
const ARITY: ReadonlyMap<string, readonly [number, number]> = new Map(Object.entries({
  align: [1, 1], size: [1, 1], group: [1, 1], binding: [1, 1], id: [1, 1],
  location: [1, 1], blend_src: [1, 1], builtin: [1, 2], interpolate: [1, 2], invariant: [0, 0],
  vertex: [0, 0], fragment: [0, 0], compute: [0, 0], workgroup_size: [1, 3], subgroup_size: [1, 1],
  must_use: [0, 0], diagnostic: [2, 2],
}))

export type Attributes = ReadonlyMap<string, Attribute>

const NO_ATTRIBUTES: Attributes = new Map()

/** The attributes by name, once they are known to suit `owner`. */
export function readAttributes(
  attributes: readonly Attribute[],
  allowed: readonly string[],
  owner: string,
): Attributes {
  if (attributes.length === 0) return NO_ATTRIBUTES
  const byName = new Map<string, Attribute>()
  for (const attribute of attributes) {
    const { name } = attribute
    const [fewest, most] = ARITY.get(name) ?? fail(attribute, 'unknown-enumerant', 'attribute', name, [...ARITY.keys()])
    const count = attribute.args.length + attribute.words.length
    if (!allowed.includes(name)) fail(attribute, 'invalid-attribute', name, `does not apply to ${owner}`)
    if (count < fewest || count > most)
      fail(
        attribute,
        'invalid-attribute',
        name,
        `takes ${fewest === most ? most : `${fewest} to ${most}`} argument${most === 1 ? '' : 's'}`,
      )
    if (byName.has(name) && name !== 'diagnostic') fail(attribute, 'invalid-attribute', name, 'is given twice')
    byName.set(name, attribute)
  }
  return byName
}

export function integerAttribute(
  context: Context,
  attribute: Attribute | undefined,
  least: number,
  most = Number.POSITIVE_INFINITY,
): number | undefined {
  if (!attribute) return undefined
  const what = `the argument of @${attribute.name}`
  const [node] = attribute.args
  const { type, detail } = requireConstant(concrete(context, checkValue(context, node)), what, node)
  if (type.kind !== TypeKind.Scalar || (type.scalar & Scalar.Int) === 0)
    fail(node, 'type-mismatch', "i32' or 'u32", type.name)
  const value = detail as number
  if (value < least || value > most)
    fail(node, 'out-of-range', what, String(value), value < least ? `at least ${least}` : `at most ${most}`)
  return value
}

export function oneOf<Known extends string>(word: Word, what: string, known: readonly Known[]): Known {
  return known.includes(word.text as Known)
    ? (word.text as Known)
    : fail(word, 'unknown-enumerant', what, word.text, known)
}

const RULES = ['derivative_uniformity', 'subgroup_uniformity']

/** Records the `diagnostic` directives or attributes that govern `range`. */
export function addFilters(context: Context, controls: readonly (Attribute | Directive)[], range: Span): void {
  const seen = new Map<string, string>()
  for (const control of controls) {
    const isDirective = 'kind' in control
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
export function checkStatementAttributes(
  context: Context,
  attributes: readonly Attribute[],
  start: number,
  end: number,
): void {
  if (attributes.length === 0) return
  readAttributes(attributes, ['diagnostic'], 'a statement')
  addFilters(context, attributes, { start, end })
}
