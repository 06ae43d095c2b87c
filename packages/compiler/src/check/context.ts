import type { Code } from '../diagnostics/catalogue.js'
import type { DiagnosticFilter } from '../diagnostics/filters.js'
import { LIMITS } from '../diagnostics/limits.js'
import { asProblem, fail, NOWHERE, type Place, Problem, type Span } from '../diagnostics/problem.js'
import { Budget } from '../ir/budget.js'
import { Needs } from '../ir/builtin.js'
import type { Expression } from '../ir/expression.js'
import type { Extension } from '../ir/extensions.js'
import type { Callee, Variable } from '../ir/symbols.js'
import type { Type } from '../ir/types.js'
import type { Value } from '../ir/values.js'
import type * as ast from '../syntax/ast.js'
import type { FunctionFacts, Meaning, Model } from './model.js'

/** Thrown to abandon a statement whose fault has been reported elsewhere. */
export const FOLLOW_ON = new Problem(NOWHERE, 'unknown-identifier', '')

/** The errors that a lost declaration or directive would cause. */
const FOLLOW_FROM_LOSS: ReadonlySet<Code> = new Set(['unknown-identifier', 'wrong-kind-of-name', 'missing-enable'])

const NO_EXTENSIONS: ReadonlySet<Extension> = new Set()

/** The state of one run of the checker. */
export class Context {
  extensions = NO_EXTENSIONS
  /** Outer ones first. */
  readonly filters: DiagnosticFilter[] = []
  /** The functions that lead to a call that needs uniformity, unless a filter turns that off. */
  demanding: Map<Callee, Needs> | null = null
  /** By `Name.id`. */
  readonly meanings: (Meaning | undefined)[]
  /** Two arrays are one type if the same override, named alone, sizes them. */
  overrideSizedTypes: Map<Variable, Map<Type | null, Type>> | null = null
  /** The function being checked. */
  current: FunctionFacts | null = null
  /** For each enclosing `continuing`, the text that a `continue` jumps over. */
  readonly skipped: Span[] = []
  /** Abstract arrays that have been converted, so that each use of a large one does not pay again. */
  converted: Map<Value, Map<Type, Value>> | null = null
  /** Set once a statement or a loop's `continuing` follows one that never ends normally. */
  mayHaveDeadCode = false
  readonly inheritedUses = new Budget('variables used through calls', LIMITS.inheritedUses)
  readonly ports = new Budget('stage inputs and outputs', LIMITS.ports)
  expressionDepth = 0
  /** Set in the right side of a `&&` or `||` that its constant left side decides. */
  unevaluated = false
  errors = 0
  readonly source: string
  readonly problems: Problem[] = []
  /** Set inside an error node, which is checked for the model's sake alone. */
  isQuiet = false
  /** Set where text was lost to a syntax error that may have declared a name or enabled an extension. */
  mayLackNames = false

  constructor(
    readonly model: Model,
    /** For the count in a type. Expressions hold types, so importing it there would make a cycle. */
    readonly checkValue: (context: Context, node: ast.Expression) => Expression,
  ) {
    this.source = model.unit.source
    this.meanings = model.meanings
  }

  get isListening(): boolean {
    return !this.isQuiet && this.problems.length + this.model.unit.problems.length < LIMITS.errors
  }

  /** Checks what was parsed of an error node, and reports nothing. */
  quietly(check: () => void): void {
    const { isQuiet } = this
    this.isQuiet = true
    check()
    this.isQuiet = isQuiet
    this.errors++
  }

  /** Records what was thrown, and readies the checker for the next statement. */
  report(thrown: unknown): void {
    const found = asProblem(thrown)
    // Once a limit is passed, whatever follows would pass it again.
    const isRepeat = found.code === 'limit-exceeded' && found.message === this.problems.at(-1)?.message
    const follows = found === FOLLOW_ON || (this.mayLackNames && FOLLOW_FROM_LOSS.has(found.code))
    if (!follows && !isRepeat && this.isListening) this.problems.push(found)
    this.errors++
    this.expressionDepth = 0
    this.unevaluated = false
  }

  noted(node: ast.Expression, checked: Expression): Expression {
    if (this.model.isKept) this.model.values[node.id] = checked
    return checked
  }

  warn(found: Problem): void {
    found.severity = 'warning'
    if (!this.isQuiet) this.problems.push(found)
  }

  /** A message quotes `name`, unless it is an attribute's. */
  requireExtension(extension: Extension, name: string, place: Place): void {
    if (!this.extensions.has(extension)) fail(place, 'missing-enable', name[0] === '@' ? name : `'${name}'`, extension)
  }

  /** Notes what a built-in function or a statement needs of the current function's callers. */
  need(needs: Needs, name: string, place: Place): void {
    const facts = this.current
    if (facts === null) return
    if (needs & Needs.OtherStage & ~facts.needs) facts.restrictions = [...facts.restrictions, { needs, name, place }]
    facts.needs |= needs
  }
}
