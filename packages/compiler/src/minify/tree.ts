// The tree that the minifier edits: the source's own syntax, with each name resolved and each type known.
import { NONE } from '../ir/build.js'
import type { Builtin } from '../ir/builtin.js'
import { Trait } from '../ir/traits.js'
import { type Type, VOID } from '../ir/types.js'
import type { Value } from '../ir/values.js'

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

/**
 * An empty array of objects, to push onto. `[]` starts as one of integers, and optimised `map` makes one with holes;
 * each further kind of array that reaches a walk has V8 compile it again.
 */
export const newList = <Item>(): Item[] => NONE.slice()

export type EntityKind = 'type' | 'global' | 'function' | 'field' | 'parameter' | 'local'

/** Something that the source declares. */
export class Entity {
  outputName: string
  traits = Trait.None
  /** What a mention of it may read, and an assignment through it may write. */
  memory = Memory.None
  /** The value of a constant, if every browser agrees on it. */
  value: Value | undefined = undefined
  /** Of a function. */
  parameters: readonly { readonly type: Type }[] = NONE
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
    readonly kind: EntityKind,
    readonly name: string,
    readonly at: number,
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
  readonly term: Term
  /** What must not change between the declaration and the use. */
  readonly reads: Memory
  readonly time: number
  /** The loop depth and the stretch of control flow that a use must be in, or -1 for any. */
  readonly loops: number
  readonly stretch: number
  /** A `let` of a constant. In its place the constant could make an error of a run-time operation. */
  readonly turnsConstant: boolean
}

/** A `Word` is predeclared, and may have template arguments. An attribute is a `Word` with its arguments. */
// biome-ignore format: one row
export const enum Form { Literal, Name, Word, Call, Unary, Binary, Index, Member }

export class Term {
  entity: Entity | null = null
  builtin: Builtin | null = null
  /** What a call calls. */
  head: Term | null = null
  /** The value of a constant, if every browser agrees on it. */
  value: Value | undefined = undefined
  traits = Trait.None
  reads = Memory.None
  /** Of an index: whether the source has parentheses around what it indexes. */
  enclosesBase = false
  /** About how long it prints. */
  size: number
  height = 1

  constructor(
    readonly form: Form,
    /** Never a reference. For a word that names a type, that type. */
    readonly type: Type,
    readonly at: number,
    /** The literal, word, operator or swizzle. */
    readonly text: string,
    public args: Term[] = [],
  ) {
    this.size = text.length
  }

  /** Works out what follows from the parts, after any of them has changed. */
  measured(): Term {
    const { entity, head, args, form } = this
    let traits = entity?.traits ?? head?.traits ?? this.builtin?.traits ?? Trait.None
    let reads = entity?.memory ?? head?.reads ?? (traits & Trait.Read ? Memory.Shared : Memory.None)
    let size = entity ? (entity.isKept ? entity.name.length : 1) : (head?.size ?? this.text.length)
    let height = head?.height ?? 0
    for (let i = 0; i < args.length; i++) {
      const arg = args[i]
      traits |= arg.traits
      reads |= arg.reads
      size += arg.size
      if (arg.height > height) height = arg.height
    }
    if (form === Form.Member) size++
    else if (form === Form.Index) size += 2
    else if (form === Form.Call || (form === Form.Word && args.length > 0)) size += Math.max(args.length + 1, 2)
    this.traits = traits
    this.reads = reads
    this.size = size
    this.height = height + 1
    return this
  }
}

export function callTerm(head: Term, type: Type, args: Term[]): Term {
  const call = new Term(Form.Call, type, head.at, '', args)
  call.head = head
  return call.measured()
}

export const word = (text: string, at: number, type: Type = VOID): Term => new Term(Form.Word, type, at, text)

export const isRuntime = (term: Term): boolean => (term.traits & Trait.Runtime) !== 0
export const isConstant = (term: Term): boolean => (term.traits & (Trait.Runtime | Trait.Override)) === 0
export const hasEffect = (term: Term): boolean => (term.traits & Trait.Effect) !== 0
export const isUnary = (term: Term, operator: string): boolean => term.form === Form.Unary && term.text === operator

/** The variable or pointer that a reference or pointer starts from. */
export function rootEntity(path: Term): Entity {
  let term = path
  while (term.form !== Form.Name) term = term.args[0]
  return term.entity as Entity
}

/** Whether both spell the same. */
export function sameTerm(a: Term, b: Term): boolean {
  if (a.size !== b.size || a.form !== b.form || a.text !== b.text || a.entity !== b.entity) return false
  if (a.type !== b.type || a.args.length !== b.args.length) return false
  for (let i = 0; i < a.args.length; i++) if (!sameTerm(a.args[i], b.args[i])) return false
  return a.head === null || sameTerm(a.head, b.head as Term)
}

// biome-ignore format: a row for each family
export type ClauseKind =
  | 'var' | 'let' | 'const' | 'override' | 'alias' | 'struct' | 'fn' | 'field'
  | 'block' | 'if' | 'switch' | 'case' | 'for' | 'loop' | 'empty'
  | 'assign' | 'call' | 'assert' | 'return' | 'break' | 'break-if' | 'continue' | 'discard'

/** A declaration or a statement. */
export class Clause {
  attributes: Term[] = []
  /** Those of a function's result, or of a switch's body. */
  innerAttributes: Term[] = []
  entity: Entity | null = null
  /** A variable's template arguments, or a case's selectors. */
  list: Term[] = []
  type: Term | null = null
  /** Of an assignment; null for `_`. */
  target: Term | null = null
  /** Of an assignment: `=`, `+=`, `++` and the like. */
  operator = ''
  operatorAt = -1

  constructor(
    readonly kind: ClauseKind,
    readonly at: number,
    /** The initial value, assigned value, condition, selector or result. */
    public value: Term | null = null,
    /**
     * A block's statements, a struct's fields, a switch's cases or a case's body. `fn`: the parameters,
     * then the body. `if`: the body, and any `else`. `loop`: the body, and any `continuing`.
     * `for`: the initializer, the body and the update.
     */
    public children: Clause[] = [],
  ) {}
}

export const EMPTY = new Clause('empty', -1)
