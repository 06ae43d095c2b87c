import type { Schema } from '../../schema/option.js'
import type { AnyTarget, Target } from '../interface.js'

export const STAGES = ['vertex', 'fragment', 'compute'] as const

export type Stage = (typeof STAGES)[number]

/** What a target gives for one shader: it decides the files that the command writes, and the exports of an import. */
export type OutputShape =
  /** One output for all entry points: a string, or a `Uint32Array`. */
  | { readonly kind: 'text' | 'binary'; readonly extension: string }
  /** A JavaScript module. An import is that module, and not its text. */
  | { readonly kind: 'module'; readonly extension: string }
  /** A text for each entry point. An import exports them by stage. */
  | { readonly kind: 'stages'; readonly extensions: Readonly<Record<Stage, string>> }

/** All that is known of a target without loading its passes and its printer. `Own` is the type of its options. */
export interface TargetDescription<Own = Record<string, unknown>, Name extends AnyTarget = Target> {
  /** Of its folder, its query, and its key among the options. */
  readonly name: Name
  /** As prose names it. */
  readonly label: string
  readonly output: OutputShape
  readonly options?: Schema<Own>
  /** Overrides stay in the output, unless `pipeline` is set. */
  readonly leavesOverrides?: boolean
}

export type AnyDescription = TargetDescription<Record<string, unknown>, AnyTarget>
