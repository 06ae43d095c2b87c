import { type BinaryOperator, type Expression, Op } from './expression.js'
import type { Variable } from './symbols.js'
import { Trait } from './traits.js'

// biome-ignore format: one row
export const enum Do { Declare, Assign, Evaluate, Block, If, Switch, Loop, Break, BreakIf, Continue, Return, Discard }

export type Block = readonly Statement[]

/** The selectors of one case; null stands for `default`. */
export type Selectors = readonly (number | null)[]

/** Every statement has this one shape. */
interface Node<Kind extends Do, Detail> {
  readonly op: Kind
  readonly detail: Detail
  readonly args: readonly Expression[]
  readonly blocks: readonly Block[]
  readonly at: number
  /** For maps: where the operator of an assignment stands, and else `at`. */
  readonly tokenAt: number
  readonly traits: Trait
}

/** `args`: the initial value. Only lowering leaves it out, for memory that is written next. */
export interface Declare extends Node<Do.Declare, Variable> {}
/** `args`: the target and the value. `detail` is the operator of a compound assignment. */
export interface Assign extends Node<Do.Assign, BinaryOperator | null> {}
/** `args`: the selector. `blocks`: a body for each entry of `detail`. */
export interface Switch extends Node<Do.Switch, readonly Selectors[]> {}
/** `args`: the condition, if there is one. `blocks`: the body and `continuing`. */
export interface Loop extends Node<Do.Loop, null> {}
/** `If` has a condition and two blocks; `Evaluate` and `BreakIf` have one operand; `Return` may. */
export interface Plain extends Node<Exclude<Do, Do.Declare | Do.Assign | Do.Switch | Do.Loop>, null> {}

export type Statement = Declare | Assign | Switch | Loop | Plain

type DetailOf<Kind extends Do> = (Statement & { readonly op: Kind })['detail']

/** The only place where a statement is made. */
export function makeStatement<Kind extends Do>(
  op: Kind,
  detail: DetailOf<Kind>,
  args: readonly Expression[],
  blocks: readonly Block[],
  at: number,
  tokenAt: number = at,
): Statement {
  const node = { op, detail, args, blocks, at, tokenAt, traits: Trait.None }
  let traits = ownTraits(node as Statement)
  for (let i = 0; i < args.length; i++) traits |= args[i].traits
  for (let i = 0; i < blocks.length; i++) traits |= traitsOf(blocks[i])
  node.traits = traits
  return node as Statement
}

export function withParts(
  node: Statement,
  args: readonly Expression[],
  blocks: readonly Block[] = node.blocks,
): Statement {
  return makeStatement(node.op, node.detail, args, blocks, node.at, node.tokenAt)
}

export function traitsOf(block: Block): Trait {
  let traits = Trait.None
  for (let i = 0; i < block.length; i++) traits |= block[i].traits
  return traits
}

function ownTraits(node: Statement): Trait {
  switch (node.op) {
    case Do.Declare:
      return node.detail.traits
    case Do.Assign: {
      const target = node.args[0]
      return node.detail !== null || (target.op === Op.Swizzle && target.detail.length > 1) ? Trait.Update : Trait.None
    }
    case Do.Evaluate:
      return Trait.Unused
    case Do.If:
      return constantBranch(node)
    case Do.Switch:
      return Trait.Switch | constantBranch(node)
    case Do.Loop:
      return Trait.Loop | constantBranch(node)
    case Do.Continue:
      return Trait.Continue
    case Do.Return:
      return Trait.Return
    case Do.Discard:
      return Trait.Discard
    default:
      return Trait.None
  }
}

const constantBranch = ({ args }: Statement): Trait =>
  args.length > 0 && args[0].op === Op.Constant ? Trait.Foldable : Trait.None
