import type { Expression } from '../ir/expression.js'

/** The ways of shrinking that go beyond spaces and names. The size benchmark turns them on one by one. */
export const enum Step {
  None = 0,
  Types = 1,
  Constants = 2,
  Inlining = 4,
  Expressions = 8,
  Statements = 16,
  Aliases = 32,
  All = 63,
}

export interface Plan {
  /** Whether module-scope declarations may change too, and not only the bodies of functions. */
  readonly wholeModule: boolean
  /** Whether libraries that read WGSL must find in the output all that they find in the source. */
  readonly forReaders: boolean
  readonly names: 'readable' | 'mangled' | 'minified'
  readonly keepNames: ReadonlySet<string>
  /** The indices of the declarations to read. */
  readonly wanted: ReadonlySet<number> | undefined
  /** The values of overrides, by where their names stand. */
  readonly baked: ReadonlyMap<number, Expression>
  readonly bakedAs: 'const' | 'override'
  readonly steps: Step
}
