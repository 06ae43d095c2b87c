// What the minifier knows and decides about each thing that the source declares.
import { Trait } from '../ir/traits.js'
import type { Type } from '../ir/types.js'
import type { Value } from '../ir/values.js'
import type { Expression } from '../syntax/ast.js'

/**
 * Sets of memory that a shader can write, as bits. Variables share the bits in turn, so a test for
 * overlap takes constant time, and errs only towards finding one.
 */
export const enum Memory {
  None = 0,
  /** Storage, workgroup memory and textures. */
  Shared = 1,
  /** All that outlives a call: the above, and private variables. */
  Outside = 0x7fff,
}

export const privateMemory = (index: number): Memory => 2 << (index % 14)
export const localMemory = (index: number): Memory => 0x8000 << (index % 15)

export type SymbolKind = 'type' | 'global' | 'function' | 'field' | 'parameter' | 'local'

export class SymbolFacts {
  outputName: string
  traits = Trait.None
  /** What a mention of it may read, and an assignment through it may write. */
  memory = Memory.None
  /** The value of a constant, if every browser agrees on it. */
  value: Value | undefined = undefined
  /** Of a function. */
  parameters: readonly { readonly type: Type }[] | null = null
  sourceUses = 0
  outputUses = 0
  /** Assignments to it or through it, and pointers to it. */
  writes = 0
  /** The expression that may take its place. */
  standIn: StandIn | null = null
  /** Whether its expression now stands at a use. */
  isInlined = false
  /** A local that is declared as in the source, with its type, but for its name. */
  isPinned = false

  constructor(
    readonly kind: SymbolKind,
    readonly name: string,
    /** For a type, that type, and for a function, its result. */
    readonly type: Type,
    /** Neither renamed nor dropped. */
    readonly isKept: boolean,
  ) {
    this.outputName = name
  }

  get isLocal(): boolean {
    return this.kind === 'local' || this.kind === 'parameter'
  }
}

export interface StandIn {
  readonly expression: Expression
  /** What must not change between the declaration and the use. */
  readonly reads: Memory
  readonly time: number
  /** The loop depth and the stretch of control flow that a use must be in, or -1 for any. */
  readonly loops: number
  readonly stretch: number
  /** A `let` of a constant. In its place the constant could make an error of a run-time operation. */
  readonly turnsConstant: boolean
}
