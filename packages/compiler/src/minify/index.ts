// A checked shader in, shorter WGSL out. Each step gives new syntax nodes and shares those that it leaves alone; what it
// learns goes into `Facts`, which lasts for this one run.
import { type Checked, modelOf } from '../check/check.js'
import { predeclared } from '../check/predeclared.js'
import type { Marks } from '../diagnostics/marks.js'
import type { Type } from '../ir/types.js'
import type { Field } from '../syntax/ast.js'
import { addAliases } from './aliases.js'
import { Annotator, type ValidDeclaration } from './annotate.js'
import { Facts } from './facts.js'
import { MinifiedLayout } from './layout.js'
import { Renamer } from './names.js'
import { type Plan, Step } from './plan.js'
import { Rewriter } from './rewrite.js'
import { SafeLayout } from './safe-layout.js'
import { Sweeper } from './sweep.js'
import type { SymbolFacts } from './symbols.js'

export interface Minified {
  readonly code: string
  /** The new names of module-scope variables, by their names in the source. */
  readonly variables: ReadonlyMap<string, string>
}

/** The declarations that are left, and what printing them needs. */
export interface Shrunk {
  readonly declarations: readonly ValidDeclaration[]
  readonly facts: Facts
  readonly aliases: ReadonlyMap<Type, SymbolFacts>
}

/** For a layout other than the plan's. */
export type LayoutMaker = (shrunk: Shrunk, marks: Marks | null) => MinifiedLayout

export function minify(checked: Checked, plan: Plan, marks: Marks | null, layoutOf?: LayoutMaker): Minified {
  const { unit } = modelOf(checked)
  const shrunk = shrink(checked, plan)
  const { declarations, facts, aliases } = shrunk
  const variables = new Map<string, string>()
  for (const node of declarations)
    if (node.kind === 'var') variables.set(node.name.text, facts.declaredBy(node).outputName)
  const layout =
    layoutOf?.(shrunk, marks) ?? new (plan.forReaders ? SafeLayout : MinifiedLayout)(unit.source, marks, facts, aliases)
  return { code: layout.module(unit.directives, declarations), variables }
}

export function shrink(checked: Checked, plan: Plan): Shrunk {
  const model = modelOf(checked)
  const { unit } = model
  const facts = new Facts(unit)
  const annotator = new Annotator(model, facts, plan)
  const annotated = checked.order
    .filter((index) => plan.wanted?.has(index) ?? true)
    .map((index) => annotator.declaration(unit.declarations[index]))

  const mayNameTypes = !annotated.some((node) => hidesType(facts, node, plan))
  const rewriter = new Rewriter(facts, plan, mayNameTypes)
  const survivors = new Sweeper(facts, plan).module(annotated.map((node) => rewriter.declaration(node)))

  const makesAliases = plan.wholeModule && plan.names === 'minified' && plan.steps & Step.Aliases && mayNameTypes
  const aliases = makesAliases ? addAliases(facts, survivors) : new Map<Type, SymbolFacts>()
  new Renamer(facts, plan).module(survivors)
  return { declarations: survivors.map(({ node }) => node), facts, aliases }
}

/** Whether a name that stays, such as a parameter `vec3f`, hides a type that the minifier might write. */
function hidesType(facts: Facts, node: ValidDeclaration | Field, plan: Plan): boolean {
  if (node.kind === 'assert') return false
  const { name, isKept } = facts.declaredBy(node)
  const stays = isKept || plan.names === 'readable'
  if (stays && predeclared().has(name) && /^(vec|mat|array$|bool|[fiu]\d)/.test(name)) return true
  return node.kind === 'fn' && node.parameters.some((parameter) => hidesType(facts, parameter, plan))
}
