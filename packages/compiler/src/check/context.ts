import type { Builtin } from '../builtins/builtin.js'
import type { Filter } from '../diagnostics/filters.js'
import { LIMITS } from '../diagnostics/limits.js'
import { asProblem, fail, NOWHERE, type Place, Problem, type Severity, type Span } from '../diagnostics/problem.js'
import type { Constant, Expression } from '../ir/expression.js'
import type { Callee, Stage, Variable } from '../ir/symbols.js'
import type { Type } from '../ir/types.js'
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

/** What a name stands for. A `Broken` one has an error in its declaration, reported already. */
export type Meaning =
  | Tagged<Is.Variable, Variable>
  | Tagged<Is.Constant, Constant>
  | Tagged<Is.Type, Type>
  | Tagged<Is.Generator | Is.Enumerant, string>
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
  /** For each stage that it cannot run in, the first reason. */
  readonly barred: Map<Stage, { readonly what: string; readonly place: Place }>
}

/** What the checker made of each part of the syntax tree, for a caller that goes on to edit the tree. */
export class Notes {
  /** Before any load or conversion. Names are left out: `meanings` has them. */
  readonly values = new Map<ast.Expression, Expression>()
  /** Those that take template arguments. */
  readonly types = new Map<ast.Expression, Type>()
}

/** The state of one run of the checker. */
export class Context {
  readonly extensions = new Set<string>()
  /** Outer ones first. */
  readonly filters: Filter[] = []
  readonly uniformCalls = {
    severities: new Map<number, Severity>(),
    callers: { group: new Set<Callee>(), subgroup: new Set<Callee>() },
  }
  /** By `Name.id`. */
  readonly meanings: (Meaning | undefined)[]
  readonly swizzles: (readonly number[] | undefined)[]
  /** Two arrays are one type if the same override, named alone, sizes them. */
  readonly overrideSizedTypes = new Map<Variable, Map<Type | null, Type>>()
  /** The function being checked. */
  current: FunctionFacts | null = null
  /** For each enclosing `continuing`, the text that a `continue` jumps over. */
  readonly skipped: Span[] = []
  /** Abstract arrays that have been converted, so that each use of a large one does not pay again. */
  readonly converted = new Map<Value, Map<Type, Value>>()
  inheritedUses = 0
  expressionDepth = 0
  /** Set in the right side of a `&&` or `||` that its constant left side decides. */
  unevaluated = false
  errors = 0

  constructor(
    readonly source: string,
    readonly names: readonly Name[],
    readonly problems: Problem[],
    readonly notes: Notes | null,
  ) {
    this.meanings = new Array<undefined>(names.length).fill(undefined)
    this.swizzles = new Array<undefined>(names.length).fill(undefined)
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

  requireExtension(extension: string, what: string, place: Place): void {
    if (!this.extensions.has(extension)) fail(place, 'missing-enable', what, extension)
  }

  /** Notes that the current function runs in these stages only. */
  restrict(stages: readonly Stage[], what: string, place: Place): void {
    const barred = this.current?.barred
    for (const stage of STAGES)
      if (barred && !stages.includes(stage) && !barred.has(stage)) barred.set(stage, { what, place })
  }
}

export const STAGES: readonly Stage[] = ['vertex', 'fragment', 'compute']
