import { wgslSpelling } from '../diagnostics/habits.js'
import { fail, problem } from '../diagnostics/problem.js'
import { didYouMean } from '../diagnostics/suggest.js'
import { type Expression, type Identifier, type Named, SyntaxKind } from '../syntax/ast.js'
import { type Context, FOLLOW_ON } from './context.js'
import { BROKEN, type Meaning, MeaningKind } from './model.js'
import { findPredeclared, predeclared } from './predeclared.js'

type Role = 'value' | 'type' | 'callee' | 'enumerant'

const KINDS: Readonly<Record<Role, readonly MeaningKind[]>> = {
  value: [MeaningKind.Variable, MeaningKind.Constant],
  type: [MeaningKind.Type, MeaningKind.Generator],
  callee: [MeaningKind.Type, MeaningKind.Generator, MeaningKind.Function, MeaningKind.Builtin],
  enumerant: [MeaningKind.Enumerant],
}

/** The role only chooses what to suggest for an unknown name. */
export function meaningOf(context: Context, node: Identifier, role: Role): Meaning {
  const meaning = context.meanings[node.name.id]
  if (meaning === BROKEN) throw FOLLOW_ON
  return meaning ?? undeclared(context, node, role)
}

/** Brings a local or a parameter into scope, as broken until its declaration has been checked. */
export function introduceLocal(context: Context, { name, at }: Named): void {
  context.meanings[name.id] = BROKEN
  if (name.hides?.depth === name.depth)
    context.report(problem(at, 'duplicate-name', name.text).note('first declared here', name.hides.start))
}

function undeclared(context: Context, node: Identifier, role: Role): Meaning {
  const { id, text } = node.name
  context.meanings[id] = findPredeclared(text)
  return context.meanings[id] ?? fail(node, 'unknown-identifier', text, suggestion(context, node, role))
}

function suggestion(context: Context, node: Identifier, role: Role): string | undefined {
  if (!context.isListening || context.mayLackNames) return undefined
  const habit = wgslSpelling(node.name.text)
  if (habit) return `WGSL spells it '${habit}'`
  const functionStart = context.current?.callee.at ?? node.start
  // A declaration that is still to be checked counts as broken, and may be of any kind.
  const fits = (meaning?: Meaning): boolean => !!meaning && (meaning === BROKEN || KINDS[role].includes(meaning.kind))
  const declared = context.model.unit.names.filter(
    ({ id, depth, start }) =>
      fits(context.meanings[id]) && (depth === 0 || (start > functionStart && start < node.start)),
  )
  const builtIn = [...predeclared()].filter((text) => fits(findPredeclared(text)))
  const known = [...declared.map(({ text }) => text), ...builtIn]
  return didYouMean(
    node.name.text,
    known.filter((text) => text !== node.name.text),
  )
}

const DESCRIPTIONS: Readonly<Record<MeaningKind, string>> = {
  [MeaningKind.Variable]: 'a value',
  [MeaningKind.Constant]: 'a value',
  [MeaningKind.Type]: 'a type',
  [MeaningKind.Generator]: 'a type',
  [MeaningKind.Function]: 'a function',
  [MeaningKind.Builtin]: 'a built-in function',
  [MeaningKind.Enumerant]: 'an address space, access mode or texel format',
  [MeaningKind.Broken]: 'broken',
}

export function wrongKind(node: Identifier, meaning: Meaning, wanted: string): never {
  return fail(node, 'wrong-kind-of-name', node.name.text, DESCRIPTIONS[meaning.kind], wanted)
}

export function notAName(context: Context, node: Expression, wanted: string): never {
  return fail(node, 'wrong-kind-of-name', context.source.slice(node.start, node.end), 'an expression', wanted)
}

export function rejectTemplate(node: Identifier): void {
  if (node.list !== null) fail(node, 'template-arguments', node.name.text, 'no template arguments')
}

/** Reads an address space, access mode or texel format. A declaration can shadow any of them. */
export function enumerant<Known extends string>(
  context: Context,
  node: Expression,
  what: string,
  known: readonly Known[],
): Known {
  if (node.kind !== SyntaxKind.Identifier) return notAName(context, node, `the ${what}`)
  const found =
    known.find((text) => text === node.name.text) ?? fail(node, 'unknown-enumerant', what, node.name.text, known)
  const meaning = meaningOf(context, node, 'enumerant')
  if (meaning.kind !== MeaningKind.Enumerant) wrongKind(node, meaning, `the ${what}`)
  rejectTemplate(node)
  return found
}
