// What the compiler knows of a built-in function. The table of them is in `builtins`.

import type { BuiltinName } from './builtin-names.js'
import type { Expression } from './expression.js'
import type { Extension } from './extensions.js'
import type { Portability } from './portable.js'
import type { Trait } from './traits.js'
import type { Scalar, Type } from './types.js'
import type { Value } from './values.js'

/** What a call asks of the functions that lead to it. */
export const enum Needs {
  Nothing = 0,
  NotVertex = 1 << 0,
  NotFragment = 1 << 1,
  NotCompute = 1 << 2,
  /** Control flow that is uniform across a workgroup or a draw. */
  UniformGroup = 1 << 3,
  UniformSubgroup = 1 << 4,

  Fragment = NotVertex | NotCompute,
  Compute = NotVertex | NotFragment,
  OtherStage = NotVertex | NotFragment | NotCompute,
  Uniformity = UniformGroup | UniformSubgroup,
}

export interface Signature {
  readonly parameters: readonly Type[]
  readonly result: Type
}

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
  /** Fails unless the arguments that must be constant are. */
  readonly requireConstants?: (args: readonly Expression[]) => void
  readonly traits?: Trait
  /** The stages that it rules out. */
  readonly needs?: Needs
  readonly extension?: Extension
  readonly takesTemplate?: boolean
  /** May stand as a statement although it returns a value. */
  readonly discardable?: boolean
  /** The kind of uniform control flow that a call needs. */
  readonly uniformity?: 'derivative' | 'subgroup' | 'barrier'
}

/** Rows by name. Each is made only if a shader calls it. */
export type Family<Name extends BuiltinName> = Readonly<Record<Name, () => BuiltinSpec>>

export interface Builtin extends BuiltinSpec {
  readonly name: BuiltinName
  readonly traits: Trait
  readonly needs: Needs
  readonly portability: Portability
}
