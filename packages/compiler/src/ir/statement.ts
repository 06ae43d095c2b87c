// The IR's statements: structured control flow, with one kind of loop.

import { NONE } from '../lists.js'
import { type BinaryOperator, type Expression, ExpressionKind, type Reference } from './expression.js'
import type { Variable } from './symbols.js'
import { Trait } from './traits.js'

// biome-ignore format: one row
export const enum StatementKind { Declare, Assign, Evaluate, Block, If, Switch, Loop, Break, BreakIf, Continue, Return, Discard }

export type Block = readonly Statement[]

/** The selectors of one case; null stands for `default`. */
export type Selectors = readonly (number | null)[]

/** Every statement has this one shape. */
interface Node<Kind extends StatementKind, Detail = null, Args = [], Blocks = []> {
  readonly kind: Kind
  readonly detail: Detail
  readonly args: Readonly<Args>
  readonly blocks: Readonly<Blocks>
  readonly at: number
  /** For maps: where the operator of an assignment stands, and else `at`. */
  readonly tokenAt: number
  readonly traits: Trait
}

/** Only lowering leaves the value out, for memory that is written next. */
export interface Declare extends Node<StatementKind.Declare, Variable, [value: Expression] | []> {}
/** `detail` is the operator of a compound assignment. */
export interface Assign
  extends Node<StatementKind.Assign, BinaryOperator | null, [target: Reference, value: Expression]> {}
export interface Evaluate extends Node<StatementKind.Evaluate, null, [value: Expression]> {}
export interface Compound extends Node<StatementKind.Block, null, [], [body: Block]> {}
export interface If extends Node<StatementKind.If, null, [condition: Expression], [body: Block, otherwise: Block]> {}
/** It has a block for each entry of `detail`. */
export interface Switch extends Node<StatementKind.Switch, readonly Selectors[], [selector: Expression], Block[]> {}
export interface Loop
  extends Node<StatementKind.Loop, null, [condition: Expression] | [], [body: Block, continuing: Block]> {}
export interface Break extends Node<StatementKind.Break> {}
export interface BreakIf extends Node<StatementKind.BreakIf, null, [condition: Expression]> {}
export interface Continue extends Node<StatementKind.Continue> {}
export interface Return extends Node<StatementKind.Return, null, [value: Expression] | []> {}
export interface Discard extends Node<StatementKind.Discard> {}

export type Statement =
  Declare | Assign | Evaluate | Compound | If | Switch | Loop | Break | BreakIf | Continue | Return | Discard

export type StatementOf<Kind extends StatementKind> = Extract<Statement, { readonly kind: Kind }>

/** Makes a statement of any kind. Only this file makes them, so that their traits are right. */
export function makeStatement<Kind extends StatementKind>(
  kind: Kind,
  detail: StatementOf<Kind>['detail'],
  args: StatementOf<Kind>['args'],
  blocks: StatementOf<Kind>['blocks'],
  at: number,
  tokenAt?: number,
): StatementOf<Kind>
export function makeStatement(
  kind: StatementKind,
  detail: Statement['detail'],
  args: readonly Expression[],
  blocks: readonly Block[],
  at: number,
  tokenAt = at,
): Statement {
  const fields = { kind, detail, args, blocks, at, tokenAt, traits: Trait.None }
  // The signature above has tied the fields to the kind.
  const node = fields as Statement
  let traits = ownTraits(node)
  for (let i = 0; i < args.length; i++) traits |= args[i].traits
  for (let i = 0; i < blocks.length; i++) traits |= traitsOf(blocks[i])
  fields.traits = traits
  return node
}

// Most statements are of the next two sorts, whose traits take no search by kind.

export function makeDeclare(detail: Variable, value: Expression, at: number): Declare {
  const traits = traitsOfDeclare(detail, value) | value.traits
  return { kind: StatementKind.Declare, detail, args: [value], blocks: NONE, at, tokenAt: at, traits }
}

export function makeAssign(target: Reference, value: Expression, at: number, tokenAt: number): Assign {
  const traits = traitsOfAssign(target, value) | target.traits | value.traits
  return { kind: StatementKind.Assign, detail: null, args: [target, value], blocks: NONE, at, tokenAt, traits }
}

/** The same statement with other operands and blocks. */
export function withParts<Old extends Statement>(
  node: Old,
  args: NoInfer<Old['args']>,
  blocks: NoInfer<Old['blocks']> = node.blocks,
): Statement {
  return makeStatement<StatementKind>(node.kind, node.detail, args, blocks, node.at, node.tokenAt)
}

export function traitsOf(block: Block): Trait {
  let traits = Trait.None
  for (let i = 0; i < block.length; i++) traits |= block[i].traits
  return traits
}

function ownTraits(node: Statement): Trait {
  switch (node.kind) {
    case StatementKind.Declare:
      return traitsOfDeclare(node.detail, node.args[0])
    case StatementKind.Assign:
      return node.detail === null ? traitsOfAssign(node.args[0], node.args[1]) : Trait.Update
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

const traitsOfDeclare = (variable: Variable, value: Expression | undefined): Trait =>
  variable.traits | constantStore(variable, value)

function traitsOfAssign(target: Reference, value: Expression): Trait {
  if (target.kind === ExpressionKind.Variable) return constantStore(target.detail, value)
  return target.kind === ExpressionKind.Swizzle && target.detail.length > 1 ? Trait.Update : Trait.None
}

const constantStore = ({ traits }: Variable, value: Expression | undefined): Trait =>
  traits & Trait.Local && value?.kind === ExpressionKind.Constant ? Trait.ConstantStore : Trait.None

const constantBranch = ({ args }: If | Switch | Loop): Trait =>
  args[0]?.kind === ExpressionKind.Constant ? Trait.Foldable : Trait.None
