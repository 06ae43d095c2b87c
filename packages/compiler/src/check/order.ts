import { problem } from '../diagnostics/problem.js'
import type { Declaration, Identifier, Named, TranslationUnit } from '../syntax/ast.js'
import type { Context } from './context.js'

export interface DeclarationOrder {
  /** Indices into the unit's declarations, each after those that it mentions. */
  readonly order: readonly number[]
  /** For each declaration, the indices of those that it mentions. */
  readonly dependencies: readonly (readonly number[])[]
}

/** Sorts the module's declarations, and reports duplicates and cycles. */
export function sortDeclarations(context: Context, { declarations, mentions }: TranslationUnit): DeclarationOrder {
  for (let index = 0; index < declarations.length; index++) declare(context, declarations, index)
  const dependencies: number[][] = []
  for (let index = 0; index < mentions.length; index++) dependencies.push(dependenciesOf(mentions[index]))
  const order: number[] = []
  /** For each declaration: 0 until the search enters it, and then 1 more than the count of dependencies followed. */
  const steps = new Array<number>(declarations.length)
  for (let index = 0; index < steps.length; index++) steps[index] = 0
  // A depth-first search with its own stack, since a chain of calls can be any length.
  const path: number[] = []
  for (let root = 0; root < declarations.length; root++) {
    if (steps[root] !== 0) continue
    steps[root] = 1
    for (path.push(root); path.length > 0; ) {
      const current = path[path.length - 1]
      if (steps[current] > dependencies[current].length) {
        steps[current] = DONE
        order.push(path.pop() as number)
        continue
      }
      const next = dependencies[current][steps[current]++ - 1]
      if (steps[next] === 0) {
        steps[next] = 1
        path.push(next)
      } else if (steps[next] !== DONE) {
        reportCycle(context, declarations, [...path.slice(path.indexOf(next)), next])
        return { order: [], dependencies }
      }
    }
  }
  return { order, dependencies }
}

const DONE = -1

function declare(context: Context, declarations: readonly Declaration[], index: number): void {
  const node = declarations[index]
  if (node.kind === 'assert') return
  const { name } = node
  if (name.declaration < 0) name.declaration = index
  else if (name.declaration !== index) {
    const first = declarations[name.declaration] as Named
    context.report(problem(node.at, 'duplicate-name', name.text).note('first declared here', first.at))
  }
}

function dependenciesOf(mentions: readonly Identifier[]): number[] {
  const indices: number[] = []
  for (let i = 0; i < mentions.length; i++)
    if (mentions[i].name.declaration >= 0) indices.push(mentions[i].name.declaration)
  return indices
}

function reportCycle(context: Context, declarations: readonly Declaration[], indices: readonly number[]): void {
  const cycle = indices.map((index) => declarations[index] as Named)
  const names = cycle.map(({ name }) => name.text)
  context.report(problem(cycle[0].at, 'cyclic-declaration', names))
}
