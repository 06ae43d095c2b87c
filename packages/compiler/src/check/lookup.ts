import { wgslSpelling } from '../diagnostics/habits.js'
import { fail, problem } from '../diagnostics/problem.js'
import { didYouMean } from '../diagnostics/suggest.js'
import { type Expression, type Identifier, type Named, SyntaxKind } from '../syntax/ast.js'
import { type Context, FOLLOW_ON } from './context.js'
import { BROKEN, type Meaning, MeaningKind } from './model.js'
import { findPredeclared, predeclared } from './predeclared.js'

export function meaningOf(context: Context, node: Identifier): Meaning {
  const meaning = context.meanings[node.name.id]
  return meaning === undefined || meaning === BROKEN ? undeclared(context, node, meaning) : meaning
}

/** Brings a local or a parameter into scope, as broken until its declaration has been checked. */
export function introduceLocal(context: Context, { name, at }: Named): void {
  context.meanings[name.id] = BROKEN
  if (name.hides?.depth === name.depth)
    context.report(problem(at, 'duplicate-name', name.text).note('first declared here', name.hides.start))
}

function undeclared(context: Context, node: Identifier, known: Meaning | undefined): Meaning {
  if (known === BROKEN) throw FOLLOW_ON
  const { id, text } = node.name
  context.meanings[id] = findPredeclared(text)
  return context.meanings[id] ?? fail(node, 'unknown-identifier', text, suggestion(context, node))
}

function suggestion(context: Context, node: Identifier): string | undefined {
  if (!context.isListening || context.mayLackNames) return undefined
  const habit = wgslSpelling(node.name.text)
  if (habit) return `WGSL spells it '${habit}'`
  const functionStart = context.current?.callee.at ?? node.start
  const declared = context.model.unit.names.filter(
    ({ id, depth, start }) => context.meanings[id] && (depth === 0 || (start > functionStart && start < node.start)),
  )
  const known = [...declared.map(({ text }) => text), ...predeclared()]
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
  const meaning = meaningOf(context, node)
  if (meaning.kind !== MeaningKind.Enumerant) wrongKind(node, meaning, `the ${what}`)
  rejectTemplate(node)
  return found
}
