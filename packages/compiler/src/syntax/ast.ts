import type { Span } from '../diagnostics/problem.js'
import { Attr } from './attribute-names.js'
import type { Name } from './names.js'
import type { Token } from './tokens.js'

export const enum Syntax {
  Literal,
  Identifier,
  Call,
  Unary,
  Binary,
  Index,
  Member,
}

/** Every expression has these fields in this order, so that all share one object shape. */
interface Shape<Kind, Word, Left, Right, List> extends Span {
  readonly kind: Kind
  /** The operator, or the kind of literal. */
  readonly token: Token
  readonly name: Word
  readonly left: Left
  readonly right: Right
  readonly list: List
  /** Where the operator of a binary expression stands; `start` for any other. */
  readonly operatorAt: number
}

export type Literal = Shape<Syntax.Literal, null, null, null, null>
/** A value, type, function or enumerant, with its template arguments in `list`. */
export type Identifier = Shape<Syntax.Identifier, Name, null, null, readonly Expression[] | null>
export type Call = Shape<Syntax.Call, null, Identifier, null, readonly Expression[]>
export interface Unary extends Shape<Syntax.Unary, null, Expression, null, null> {}
export interface Binary extends Shape<Syntax.Binary, null, Expression, Expression, null> {}
export interface Index extends Shape<Syntax.Index, null, Expression, Expression, null> {}
export interface Member extends Shape<Syntax.Member, Name, Expression, null, null> {}
export type Expression = Literal | Identifier | Call | Unary | Binary | Index | Member

export function expression<Kind extends Syntax, Word, Left, Right, List>(
  kind: Kind,
  start: number,
  end: number,
  token: Token,
  name: Word,
  left: Left,
  right: Right,
  list: List,
  operatorAt: number = start,
): Shape<Kind, Word, Left, Right, List> {
  return { kind, start, end, token, name, left, right, list, operatorAt }
}

/** A word that is never looked up, such as an extension or a built-in value. */
export interface Word extends Span {
  readonly text: string
}

export interface Attribute extends Span {
  readonly name: string
  /** `None` if WGSL does not know it. */
  readonly bit: Attr
  readonly args: readonly Expression[]
  /** The arguments of `@builtin`, `@interpolate` and `@diagnostic`. */
  readonly words: readonly Word[]
}

interface Attributed extends Span {
  readonly attributes: readonly Attribute[]
}

/** The span is the whole declaration's; `at` is where its name stands. */
export interface Named extends Attributed {
  readonly name: Name
  readonly at: number
}

export interface ValueDeclaration extends Named {
  readonly kind: 'var' | 'let' | 'const' | 'override'
  /** The address space and access mode of a `var`. */
  readonly template: readonly Expression[] | null
  readonly type: Identifier | null
  readonly initializer: Expression | null
}

/** A struct member or a parameter. */
export interface Field extends Named {
  readonly type: Identifier
}

export interface Block extends Attributed {
  readonly kind: 'block'
  readonly statements: readonly Statement[]
}

export interface Assignment extends Span {
  readonly kind: 'assign'
  /** Null for `_`. */
  readonly target: Expression | null
  /** `=`, `++`, `--`, or the operator of a compound assignment without its `=`. */
  readonly operator: Token
  readonly operatorAt: number
  readonly value: Expression | null
}

export interface If extends Attributed {
  readonly kind: 'if'
  readonly condition: Expression
  readonly body: Block
  readonly otherwise: If | Block | null
}

export interface Case {
  /** Null stands for `default`. */
  readonly selectors: readonly (Expression | null)[]
  readonly body: Block
}

export interface Switch extends Attributed {
  readonly kind: 'switch'
  readonly selector: Expression
  readonly bodyAttributes: readonly Attribute[]
  readonly cases: readonly Case[]
}

/** `loop`, `for` and `while`. */
export interface Loop extends Attributed {
  readonly kind: 'loop'
  readonly initializer: Statement | null
  readonly condition: Expression | null
  readonly update: Statement | null
  readonly body: Block
  readonly continuing: Block | null
}

interface Simple<Kind, Value> extends Span {
  readonly kind: Kind
  readonly value: Value
}

export type Assertion = Simple<'assert', Expression>

export type Statement =
  | ValueDeclaration
  | Block
  | Assignment
  | If
  | Switch
  | Loop
  | Assertion
  | Simple<'call', Call>
  | Simple<'break-if', Expression>
  | Simple<'return', Expression | null>
  | Simple<'break' | 'continue' | 'discard', null>

export interface Struct extends Named {
  readonly kind: 'struct'
  readonly members: readonly Field[]
}

export interface Alias extends Named {
  readonly kind: 'alias'
  readonly type: Identifier
}

export interface FunctionDeclaration extends Named {
  readonly kind: 'fn'
  readonly parameters: readonly Field[]
  readonly resultAttributes: readonly Attribute[]
  readonly result: Identifier | null
  readonly body: Block
}

export type Declaration = ValueDeclaration | Struct | Alias | FunctionDeclaration | Assertion

export const isEntryPoint = (node: Declaration): boolean =>
  node.kind === 'fn' && node.attributes.some(({ bit }) => bit & Attr.Stage)

export interface Directive extends Span {
  readonly kind: 'enable' | 'requires' | 'diagnostic'
  readonly words: readonly Word[]
}

export interface TranslationUnit {
  readonly directives: readonly Directive[]
  readonly declarations: readonly Declaration[]
  /** For each declaration, its first mention of each name that is not one of its own locals. */
  readonly mentions: readonly (readonly Identifier[])[]
  readonly names: readonly Name[]
}
