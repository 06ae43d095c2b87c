import { type Builtin, Needs } from '../builtins/builtin.js'
import type { Filter } from '../diagnostics/filters.js'
import { LIMITS } from '../diagnostics/limits.js'
import { asProblem, fail, NOWHERE, type Place, Problem, type Span } from '../diagnostics/problem.js'
import { Budget } from '../ir/budget.js'
import type { Constant, Expression } from '../ir/expression.js'
import type { Callee, Variable } from '../ir/symbols.js'
import type { Type, TypeKind } from '../ir/types.js'
import type { Value } from '../ir/values.js'
import type * as ast from '../syntax/ast.js'
import type { Name } from '../syntax/names.js'

export const enum Is {
  Variable,
  Constant,
  Type,
  Generator,
  Function,
  Builtin,
  Enumerant,
  Broken,
}

interface Tagged<Kind, Value> {
  readonly is: Kind
  readonly value: Value
}

/** A predeclared name that takes template arguments to make a type. */
export interface Generator {
  readonly name: string
  readonly makes: TypeKind
  /** For a matrix; a vector has rows only. */
  readonly columns: number
  readonly rows: number
}

/** What a name stands for. A `Broken` one has an error in its declaration, reported already. */
export type Meaning =
  | Tagged<Is.Variable, Variable>
  | Tagged<Is.Constant, Constant>
  | Tagged<Is.Type, Type>
  | Tagged<Is.Generator, Generator>
  | Tagged<Is.Enumerant, string>
  | Tagged<Is.Function, FunctionFacts>
  | Tagged<Is.Builtin, Builtin>
  | Tagged<Is.Broken, null>

export const BROKEN: Meaning = { is: Is.Broken, value: null }

/** Thrown to abandon a statement whose fault has been reported elsewhere. */
export const FOLLOW_ON = new Problem(NOWHERE, 'unknown-identifier', '')

export interface FunctionFacts {
  readonly callee: Callee
  readonly mustUse: boolean
  readonly isEntry: boolean
  /** What it needs of its callers, for itself and all that it calls. */
  needs: Needs
  /** In the order met, each call or statement that ruled out another stage. */
  restrictions: readonly Restriction[]
}

export interface Restriction {
  readonly needs: Needs
  readonly name: string
  readonly place: Place
}

/** What the checker made of each part of the syntax tree, for a caller that goes on to edit the tree. */
export class Notes {
  /** Before any load or conversion. Names are left out: `meanings` has them. */
  readonly values = new Map<ast.Expression, Expression>()
  /** Those that take template arguments. */
  readonly types = new Map<ast.Expression, Type>()
}

const NO_EXTENSIONS: ReadonlySet<string> = new Set()

/** The state of one run of the checker. */
export class Context {
  extensions = NO_EXTENSIONS
  /** Outer ones first. */
  readonly filters: Filter[] = []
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
  inheritedUses = 0
  readonly ports = new Budget('stage inputs and outputs', LIMITS.ports)
  expressionDepth = 0
  /** Set in the right side of a `&&` or `||` that its constant left side decides. */
  unevaluated = false
  errors = 0

  constructor(
    readonly source: string,
    readonly names: readonly Name[],
    readonly problems: Problem[],
    readonly notes: Notes | null,
    /** For the count in a type. Expressions hold types, so importing it there would make a cycle. */
    readonly checkValue: (context: Context, node: ast.Expression) => Expression,
  ) {
    this.meanings = new Array<undefined>(names.length)
  }

  /** The parser may have added names since. */
  makeRoom(): void {
    while (this.meanings.length < this.names.length) this.meanings.push(undefined)
  }

  /** Records what was thrown, and readies the checker for the next statement. */
  report(thrown: unknown): void {
    const found = asProblem(thrown)
    // Once a limit is passed, whatever follows would pass it again.
    const isRepeat = found.code === 'limit-exceeded' && found.message === this.problems.at(-1)?.message
    if (found !== FOLLOW_ON && !isRepeat && this.problems.length < LIMITS.errors) this.problems.push(found)
    this.errors++
    this.expressionDepth = 0
    this.unevaluated = false
  }

  noted(node: ast.Expression, checked: Expression): Expression {
    if (this.notes !== null) this.notes.values.set(node, checked)
    return checked
  }

  warn(found: Problem): void {
    found.severity = 'warning'
    this.problems.push(found)
  }

  /** A message quotes `name`, unless it is an attribute's. */
  requireExtension(extension: string, name: string, place: Place): void {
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
