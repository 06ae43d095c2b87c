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
  New,
  Open,
  Done,
}

/** Sorts the module's declarations, and reports duplicates and cycles. */
export function sortDeclarations(context: Context, { declarations, mentions }: TranslationUnit): DeclarationOrder {
  const declaredAt = new Map<number, number>()
  for (const [index, declaration] of declarations.entries()) {
    if (declaration.kind === 'assert') continue
    const first = declaredAt.get(declaration.name.id)
    if (first === undefined) declaredAt.set(declaration.name.id, index)
    else
      context.report(
        problem(declaration.at, 'duplicate-name', declaration.name.text).note(
          'first declared here',
          (declarations[first] as Named).at,
        ),
      )
  }
  const dependencies = mentions.map((list) =>
    list.map(({ name }) => declaredAt.get(name.id)).filter((index) => index !== undefined),
  )

  // A depth-first search with its own stack, since a chain of calls can be any length.
  const order: number[] = []
  const state = declarations.map(() => Visit.New)
  const visited = declarations.map(() => 0)
  for (let root = 0; root < declarations.length; root++) {
    const path = state[root] === Visit.New ? [root] : []
    while (path.length > 0) {
      const current = path[path.length - 1]
      state[current] = Visit.Open
      if (visited[current] === dependencies[current].length) {
        state[current] = Visit.Done
        order.push(path.pop() as number)
        continue
      }
      const next = dependencies[current][visited[current]++]
      if (state[next] === Visit.New) path.push(next)
      else if (state[next] === Visit.Open) {
        const cycle = [...path.slice(path.indexOf(next)), next].map((index) => declarations[index] as Named)
        context.report(
          problem(
            cycle[0].at,
            'cyclic-declaration',
            cycle.map(({ name }) => name.text),
          ),
        )
        return { order: [], dependencies }
      }
    }
  }
  return { order, dependencies }
}
