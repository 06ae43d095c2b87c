import type { Checked } from '../check/check.js'
import { predeclared } from '../check/predeclared.js'
import type { Marks } from '../diagnostics/marks.js'
import type { Type } from '../ir/types.js'
import { addAliases } from './aliases.js'
import { Names } from './names.js'
import { type Plan, Step } from './plan.js'
import { Printer } from './print.js'
import { SafePrinter } from './print-safe.js'
import { Reader } from './read.js'
import { Rewriter } from './rewrite.js'
import { Sweeper } from './sweep.js'
import { type Clause, type Entity, newList } from './tree.js'

export interface Minified {
  readonly code: string
  /** The new names of module-scope variables, by their names in the source. */
  readonly variables: ReadonlyMap<string, string>
}

export function minify(checked: Checked, plan: Plan, marks: Marks | null): Minified {
  const declarations = new Reader(checked.model, plan).declarations(checked.order)
  const mayNameTypes = !hidesType(declarations, plan)
  const rewriter = new Rewriter(plan, mayNameTypes)
  for (const clause of declarations) rewriter.declaration(clause)

  const survivors = new Sweeper(plan).module(declarations)
  const makesAliases = plan.wholeModule && plan.names === 'minified' && plan.steps & Step.Aliases && mayNameTypes
  const aliases = makesAliases ? addAliases(survivors) : new Map<Type, Entity>()
  new Names(plan).module(survivors)

  const variables = new Map<string, string>()
  const clauses = newList<Clause>()
  for (const { clause } of survivors) {
    const { kind, entity } = clause
    if (kind === 'var' && entity) variables.set(entity.name, entity.outputName)
    clauses.push(clause)
  }
  const printer = new (plan.forReaders ? SafePrinter : Printer)(aliases, marks)
  return { code: printer.module(checked.model.unit.directives, clauses), variables }
}

/** Whether a name that stays, such as a parameter `vec3f`, hides a type that the minifier might write. */
function hidesType(clauses: readonly Clause[], plan: Plan): boolean {
  for (let i = 0; i < clauses.length; i++) {
    const { entity, kind, children } = clauses[i]
    if (entity === null) continue
    const stays = entity.isKept || plan.names === 'readable'
    if (stays && predeclared().has(entity.name) && /^(vec|mat|array$|bool|[fiu]\d)/.test(entity.name)) return true
    if (kind === 'fn' && hidesType(children, plan)) return true
  }
  return false
}
