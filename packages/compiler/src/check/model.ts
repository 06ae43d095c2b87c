// What the checker leaves beside the syntax tree: the meaning of each name, and the type of each expression.
import type { Place } from '../diagnostics/problem.js'
import { type Builtin, Needs } from '../ir/builtin.js'
import type { Constant, Expression } from '../ir/expression.js'
import type { OpenCallee, Variable } from '../ir/symbols.js'
import { storeType, type Type, type TypeKind } from '../ir/types.js'
import * as ast from '../syntax/ast.js'
import type { Name } from '../syntax/names.js'

export const enum MeaningKind {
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
  readonly kind: Kind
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

export interface FunctionFacts {
  readonly callee: OpenCallee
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

/** What a name stands for. A `Broken` one has an error in its declaration, reported already. */
export type Meaning =
  | Tagged<MeaningKind.Variable, Variable>
  | Tagged<MeaningKind.Constant, Constant>
  | Tagged<MeaningKind.Type, Type>
  | Tagged<MeaningKind.Generator, Generator>
  | Tagged<MeaningKind.Enumerant, string>
  | Tagged<MeaningKind.Function, FunctionFacts>
  | Tagged<MeaningKind.Builtin, Builtin>
  | Tagged<MeaningKind.Broken, null>

export const BROKEN: Meaning = { kind: MeaningKind.Broken, value: null }

/** Only the checker writes it. In a shader with errors, it holds whatever could be checked. */
export class Model {
  /** By `Name.id`. */
  readonly meanings: (Meaning | undefined)[]
  /** By `Name.id`: the index among the unit's declarations of the first that has this name, or -1. */
  readonly declarationIndices: number[]
  /** By `Expression.id`: what it became, before any load or conversion. */
  readonly values: (Expression | undefined)[]
  /** By `Expression.id`: the type that it names. */
  readonly types: (Type | undefined)[]

  constructor(
    readonly unit: ast.TranslationUnit,
    /** If not, it holds only what the checker itself reads, which is nothing about expressions. */
    readonly isKept: boolean,
  ) {
    this.meanings = new Array(unit.names.length)
    this.declarationIndices = new Array<number>(unit.names.length).fill(-1)
    this.values = new Array(isKept ? unit.expressionCount : 0)
    this.types = new Array(isKept ? unit.expressionCount : 0)
  }

  meaningOf(name: Name): Meaning | undefined {
    return this.meanings[name.id]
  }

  /** Where a name is declared. A predeclared or unknown one is declared nowhere. */
  declaredAt(name: Name): number | undefined {
    if (name.depth > 0) return name.start
    const index = this.declarationIndices[name.id]
    return index < 0 ? undefined : ast.namedPartOf(this.unit.declarations[index])?.at
  }

  /** The type of an expression's value, or the type that it names. */
  typeOf({ id }: ast.Expression): Type | undefined {
    const value = this.values[id]
    return value ? storeType(value.type) : this.types[id]
  }
}
