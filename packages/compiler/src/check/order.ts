import { problem } from '../diagnostics/problem.js'
import { namedPartOf } from '../syntax/ast.js'
import type { Name } from '../syntax/names.js'
import type { Context } from './context.js'

export interface DeclarationOrder {
  /** Indices into the unit's declarations, each after those that it mentions, unless they form a cycle. */
  readonly order: readonly number[]
  /** For each declaration, the indices of those that it mentions. */
  readonly dependencies: readonly (readonly number[])[]
}

const UNSEEN = 0
const DONE = -1

/** Sorts the module's declarations, and reports the first cycle among them. */
export function sortDeclarations(context: Context): DeclarationOrder {
  const { unit, declarationIndices } = context.model
  const dependencies = unit.freeNames.map((names) => declarationsOf(names, declarationIndices))
  const order: number[] = []
  /** For each declaration that the search is in, 1 more than the count of dependencies followed. */
  const steps = dependencies.map(() => UNSEEN)
  // In broken text, a local whose declaration was lost can pass for the function that holds it.
  let reportsCycle = unit.problems.length === 0
  // A depth-first search with its own stack, since a chain of calls can be any length.
  const path: number[] = []
  for (let root = 0; root < steps.length; root++) {
    if (steps[root] !== UNSEEN) continue
    steps[root] = 1
    for (path.push(root); path.length > 0; ) {
      const current = path[path.length - 1]
      if (steps[current] > dependencies[current].length) {
        steps[current] = DONE
        order.push(current)
        path.pop()
        continue
      }
      const next = dependencies[current][steps[current]++ - 1]
      if (steps[next] === UNSEEN) {
        steps[next] = 1
        path.push(next)
      } else if (steps[next] !== DONE && reportsCycle) {
        reportCycle(context, [...path.slice(path.indexOf(next)), next])
        reportsCycle = false
      }
    }
  }
  return { order, dependencies }
}

const declarationsOf = (names: readonly Name[], indices: readonly number[]): number[] =>
  names.map(({ id }) => indices[id]).filter((index) => index >= 0)

function reportCycle(context: Context, indices: readonly number[]): void {
  const cycle = indices.flatMap((index) => namedPartOf(context.model.unit.declarations[index]) ?? [])
  const names = cycle.map(({ name }) => name.text)
  context.report(problem(cycle[0].at, 'cyclic-declaration', names))
}
