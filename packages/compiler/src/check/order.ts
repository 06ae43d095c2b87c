import { problem } from '../diagnostics/problem.js'
import type { Named, TranslationUnit } from '../syntax/ast.js'
import type { Context } from './context.js'

export interface DeclarationOrder {
  /** Indices into the unit's declarations, each after those that it mentions. */
  readonly order: readonly number[]
  /** For each declaration, the indices of those that it mentions. */
  readonly dependencies: readonly (readonly number[])[]
}

const enum Visit {
  New = -1,
  Done = -2,
}

/** Sorts the module's declarations, and reports duplicates and cycles. */
export function sortDeclarations(context: Context, { declarations, mentions }: TranslationUnit): DeclarationOrder {
  const dependencies = dependenciesOf(context, declarations, mentions)
  const order: number[] = []
  /** For each declaration, its `Visit`, or how many of its dependencies the search has entered. */
  const state: number[] = []
  while (state.length < declarations.length) state.push(Visit.New)
  // A depth-first search with its own stack, since a chain of calls can be any length.
  const path: number[] = []
  for (let root = 0; root < declarations.length; root++) {
    if (state[root] !== Visit.New) continue
    state[root] = 0
    path[0] = root
    for (let depth = 0; depth >= 0; ) {
      const current = path[depth]
      if (state[current] === dependencies[current].length) {
        state[current] = Visit.Done
        order.push(current)
        depth--
        continue
      }
      const next = dependencies[current][state[current]++]
      if (state[next] === Visit.New) {
        state[next] = 0
        path[++depth] = next
      } else if (state[next] !== Visit.Done) {
        const cycle = [...path.slice(path.indexOf(next), depth + 1), next].map((index) => declarations[index] as Named)
        const names = cycle.map(({ name }) => name.text)
        context.report(problem(cycle[0].at, 'cyclic-declaration', names))
        return { order: [], dependencies }
      }
    }
  }
  return { order, dependencies }
}

function dependenciesOf(
  context: Context,
  declarations: TranslationUnit['declarations'],
  mentions: TranslationUnit['mentions'],
): (readonly number[])[] {
  for (let index = 0; index < declarations.length; index++) {
    const node = declarations[index]
    if (node.kind === 'assert') continue
    const { name } = node
    if (name.declaration < 0) name.declaration = index
    else if (name.declaration !== index) {
      const first = declarations[name.declaration] as Named
      context.report(problem(node.at, 'duplicate-name', name.text).note('first declared here', first.at))
    }
  }
  const dependencies: (readonly number[])[] = []
  const found = [0]
  for (const list of mentions) {
    let count = 0
    for (let i = 0; i < list.length; i++) if (list[i].name.declaration >= 0) found[count++] = list[i].name.declaration
    dependencies.push(count === 0 ? NO_INDICES : found.slice(0, count))
  }
  return dependencies
}

const NO_INDICES: readonly number[] = []
