import type { Severity } from '../../diagnostics/problem.js'
import type { BuiltinName } from '../../ir/builtin-names.js'

/** The call of a built-in function from which a need for uniformity comes. */
export interface Demand {
  readonly severity: Severity
  readonly builtin: BuiltinName
  readonly at: number
}

/** Which of a function's inputs something depends on. */
export interface Sources {
  /** It may be non-uniform whatever the inputs. */
  readonly varies: boolean
  readonly values: readonly number[]
  /** Pointer parameters, by what they point to. */
  readonly contents: readonly number[]
}

/** All that a caller needs to know of a function. */
export interface Summary {
  readonly callSite: Demand | undefined
  /** By parameter. */
  readonly values: readonly (Demand | undefined)[]
  readonly contents: readonly (Demand | undefined)[]
  readonly result: Sources
  /** What each pointer into function memory holds afterwards. */
  readonly outputs: readonly (Sources | undefined)[]
}
