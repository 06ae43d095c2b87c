import { type BinaryOperator, type Expression, ExpressionKind } from './expression.js'
import type { Variable } from './symbols.js'
import { Trait } from './traits.js'

// biome-ignore format: one row
export const enum StatementKind { Declare, Assign, Evaluate, Block, If, Switch, Loop, Break, BreakIf, Continue, Return, Discard }

export type Block = readonly Statement[]

/** The selectors of one case; null stands for `default`. */
export type Selectors = readonly (number | null)[]

/** Every statement has this one shape. */
interface Node<Kind extends StatementKind, Detail> {
  readonly kind: Kind
  readonly detail: Detail
  readonly args: readonly Expression[]
  readonly blocks: readonly Block[]
  readonly at: number
  /** For maps: where the operator of an assignment stands, and else `at`. */
  readonly tokenAt: number
  readonly traits: Trait
}

/** `args`: the initial value. Only lowering leaves it out, for memory that is written next. */
export interface Declare extends Node<StatementKind.Declare, Variable> {}
/** `args`: the target and the value. `detail` is the operator of a compound assignment. */
export interface Assign extends Node<StatementKind.Assign, BinaryOperator | null> {}
/** `args`: the selector. `blocks`: a body for each entry of `detail`. */
export interface Switch extends Node<StatementKind.Switch, readonly Selectors[]> {}
/** `args`: the condition, if there is one. `blocks`: the body and `continuing`. */
export interface Loop extends Node<StatementKind.Loop, null> {}
/** `If` has a condition and two blocks; `Evaluate` and `BreakIf` have one operand; `Return` may. */
export interface Plain
  extends Node<
    Exclude<StatementKind, StatementKind.Declare | StatementKind.Assign | StatementKind.Switch | StatementKind.Loop>,
    null
  > {}

export type Statement = Declare | Assign | Switch | Loop | Plain

type DetailOf<Kind extends StatementKind> = (Statement & { readonly kind: Kind })['detail']

/** The only place where a statement is made. */
export function makeStatement<Kind extends StatementKind>(
  kind: Kind,
  detail: DetailOf<Kind>,
  args: readonly Expression[],
  blocks: readonly Block[],
  at: number,
  tokenAt: number = at,
): Statement {
  const node = { kind, detail, args, blocks, at, tokenAt, traits: Trait.None }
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
  return makeStatement(node.kind, node.detail, args, blocks, node.at, node.tokenAt)
}

export function traitsOf(block: Block): Trait {
  let traits = Trait.None
  for (let i = 0; i < block.length; i++) traits |= block[i].traits
  return traits
}

function ownTraits(node: Statement): Trait {
  switch (node.kind) {
    case StatementKind.Declare:
      return node.detail.traits
    case StatementKind.Assign: {
      const target = node.args[0]
      return node.detail !== null || (target.kind === ExpressionKind.Swizzle && target.detail.length > 1)
        ? Trait.Update
        : Trait.None
    }
    case StatementKind.Evaluate:
      return Trait.Unused
    case StatementKind.If:
      return constantBranch(node)
    case StatementKind.Switch:
      return Trait.Switch | constantBranch(node)
    case StatementKind.Loop:
      return Trait.Loop | constantBranch(node)
    case StatementKind.Continue:
      return Trait.Continue
    case StatementKind.Return:
      return Trait.Return
    case StatementKind.Discard:
      return Trait.Discard
    default:
      return Trait.None
  }
}

const constantBranch = ({ args }: Statement): Trait =>
  args.length > 0 && args[0].kind === ExpressionKind.Constant ? Trait.Foldable : Trait.None
