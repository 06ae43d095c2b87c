/** The paths that an answer depends on: files that were read, and those that would have been if they existed. */
export interface Dependencies {
  readonly present: readonly string[]
  readonly missing: readonly string[]
}

/** What a link depended on, whether or not it succeeded. The texts go by the names in diagnostics. */
export interface Reads {
  readonly texts: ReadonlyMap<string, string>
  readonly present: ReadonlySet<string>
  readonly missing: ReadonlySet<string>
}
