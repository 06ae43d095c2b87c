import type { Problem } from '../diagnostics/problem.js'
import type { Edit } from '../link/joined-file.js'

export interface Fix {
  readonly title: string
  /** In order, and apart from each other. */
  readonly edits: readonly Edit[]
}

/** Its places and edits are offsets into the shader's own file, without a byte-order mark, and not into the linked text. */
export interface Finding {
  readonly problem: Problem
  /** Whether an editor should dim it. */
  readonly isUnnecessary: boolean
  /** Only if it can change neither what the shader does nor what the host must write. */
  readonly fix: Fix | undefined
}

/** A rule's finding, with the offset in the linked text at which a `diagnostic` filter would have to hold. */
export interface Placed extends Finding {
  readonly at: number
}
