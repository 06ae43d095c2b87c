import type { Expression, Intrinsic } from '../ir/expression.js'
import type { Stage } from '../ir/symbols.js'
import type { Trait } from '../ir/traits.js'
import type { Scalar, Type } from '../ir/types.js'
import type { Value } from '../ir/values.js'
import type { Signature } from './overloads.js'

export interface Resolver {
  /** `template` is the type in `bitcast<T>` and `bufferView<T>`. */
  resolve(args: readonly Expression[], constant: boolean, template?: Type): Signature | undefined
  describe(name: string, args: readonly Expression[]): string[]
}

/** Evaluates a call whose arguments are constant. `scalar` is the first argument's. */
export type Fold = (values: readonly Value[], scalar: Scalar, result: Type) => Value

/** One row of the table of built-in functions. */
export interface BuiltinSpec {
  readonly overloads: Resolver
  /** Left out for a function that only runs on the GPU. */
  readonly fold?: Fold
  /** Rules on arguments that are constant, whether or not the others are. */
  readonly check?: (args: readonly Expression[], result: Type) => void
  /** Arguments that must be constant. */
  readonly constantArguments?: (
    args: readonly Expression[],
  ) => readonly (readonly [what: string, arg: Expression | undefined])[]
  readonly traits?: Trait
  readonly stages?: readonly Stage[]
  readonly extension?: string
  readonly takesTemplate?: boolean
  /** May stand as a statement although it returns a value. */
  readonly discardable?: boolean
  /** The kind of uniform control flow that a call needs. */
  readonly uniformity?: 'derivative' | 'subgroup' | 'barrier'
}

export interface Builtin extends Intrinsic, Omit<BuiltinSpec, 'traits'> {}
