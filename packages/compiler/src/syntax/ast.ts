// The syntax tree. Every node spans all of its text. Where the text is broken, an error node stands in the tree, and
// holds as much as could be parsed.
import type { Problem, Span } from '../diagnostics/problem.js'
import { Attr } from './attribute-names.js'
import type { Name } from './names.js'
import type { Token } from './tokens.js'

export const enum SyntaxKind {
  Literal,
  Identifier,
  Call,
  Unary,
  Binary,
  Index,
  Member,
  Missing,
}

/**
 * Expressions are most of a tree, so each holds only the parts of its kind. A walk may still ask any of them for any
 * part, and gets nothing for those that it `Lacks`. Parentheses around one belong to its parent's span.
 */
interface Shape<Kind extends SyntaxKind> extends Span {
  readonly kind: Kind
  /** Counts the unit's expressions, so that the checker's model can hold a list beside them. */
  readonly id: number
}

type Lacks<Part extends string> = { readonly [Name in Part]?: undefined }

interface Leaf<Kind extends SyntaxKind> extends Shape<Kind>, Lacks<'name' | 'list' | 'left' | 'right'> {
  readonly token: Token
}

export type Literal = Leaf<SyntaxKind.Literal>
/** Stands where the parser wanted an expression and found none, and so only inside an error node. */
export type Missing = Leaf<SyntaxKind.Missing>

/** A value, type, function or enumerant. */
export interface Identifier extends Shape<SyntaxKind.Identifier>, Lacks<'token' | 'left' | 'right'> {
  readonly name: Name
  /** Its template arguments. */
  readonly list: readonly Expression[] | null
}

export interface Call extends Shape<SyntaxKind.Call>, Lacks<'token' | 'name' | 'right'> {
  readonly left: Identifier
  readonly list: readonly Expression[]
}

export interface Member extends Shape<SyntaxKind.Member>, Lacks<'token' | 'list' | 'right'> {
  readonly left: Expression
  readonly name: Name
}

interface Operation<Kind extends SyntaxKind, Right> extends Shape<Kind>, Lacks<'name' | 'list'> {
  readonly token: Token
  /** Where the operator of a binary expression stands; `start` for any other. */
  readonly operatorAt: number
  readonly left: Expression
  readonly right: Right
}

export interface Unary extends Operation<SyntaxKind.Unary, undefined> {}
export interface Binary extends Operation<SyntaxKind.Binary, Expression> {}
export interface Index extends Operation<SyntaxKind.Index, Expression> {}

export type Expression = Literal | Identifier | Call | Unary | Binary | Index | Member | Missing

/** A word that is never looked up, such as an extension or a built-in value. */
export interface Word extends Span {
  readonly text: string
}

export interface Attribute extends Span {
  readonly kind: 'attribute'
  readonly name: string
  /** `None` if WGSL does not know it. */
  readonly bit: Attr
  readonly args: readonly Expression[]
  /** The arguments of `@builtin`, `@interpolate` and `@diagnostic`. */
  readonly words: readonly Word[]
}

interface Attributed extends Span {
  readonly attributes: readonly Attribute[]
  /** Where its name stands or, if it has none, its first token after the attributes. */
  readonly at: number
}

export interface Named extends Attributed {
  readonly name: Name
}

export class ValueDeclaration implements Named {
  constructor(
    readonly kind: 'var' | 'let' | 'const' | 'override',
    readonly start: number,
    readonly end: number,
    readonly attributes: readonly Attribute[],
    readonly name: Name,
    readonly at: number,
    /** The address space and access mode of a `var`. */
    readonly template: readonly Expression[] | null,
    readonly type: Identifier | null,
    readonly initializer: Expression | null,
  ) {}
}

/** A struct member or a parameter. */
export interface Field extends Named {
  readonly kind: 'field'
  readonly type: Identifier
}

export interface Block extends Attributed {
  readonly kind: 'block'
  readonly statements: readonly Statement[]
  /** In the body of a `loop`. */
  readonly continuing: Block | null
}

export class Assignment implements Span {
  readonly kind = 'assign'

  constructor(
    readonly start: number,
    readonly end: number,
    /** Null for `_`. */
    readonly target: Expression | null,
    /** `=`, `++`, `--`, or the operator of a compound assignment without its `=`. */
    readonly operator: Token,
    readonly operatorAt: number,
    readonly value: Expression | null,
  ) {}
}

export interface If extends Attributed {
  readonly kind: 'if'
  readonly condition: Expression
  readonly body: Block
  readonly otherwise: If | Block | null
}

export interface Case extends Span {
  readonly kind: 'case'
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
}

interface Simple<Kind, Value> extends Span {
  readonly kind: Kind
  readonly value: Value
}

export type Assertion = Simple<'assert', Expression>

/** A statement or declaration with a syntax error of its own, and the text that was skipped after it. */
interface Broken<Partial> extends Span {
  readonly kind: 'error'
  readonly partial: Partial | null
}

export interface ErrorStatement extends Broken<Statement> {}
export interface ErrorDeclaration extends Broken<NamedDeclaration | Assertion> {}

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
  | ErrorStatement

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

export type NamedDeclaration = ValueDeclaration | Struct | Alias | FunctionDeclaration
export type Declaration = NamedDeclaration | Assertion | ErrorDeclaration

export type Node = Declaration | Statement | Case | Field | Attribute | Expression

export const isEntryPoint = (node: Declaration): boolean =>
  node.kind === 'fn' && node.attributes.some(({ bit }) => bit & Attr.Stage)

/** The part of a declaration that gives a name, even in a broken one. */
export function namedPartOf(node: Declaration): NamedDeclaration | undefined {
  const part = node.kind === 'error' ? node.partial : node
  return part && part.kind !== 'assert' && part.name.text !== '' ? part : undefined
}

export interface Directive extends Span {
  readonly kind: 'enable' | 'requires' | 'diagnostic'
  readonly words: readonly Word[]
}

export interface Include extends Span {
  readonly path: string
}

/** One name that an import statement brings in. The span is that of the last segment. */
export interface Import extends Span {
  readonly path: readonly string[]
  readonly alias: string
}

/** The `*` of an import, with the path of its module. */
export interface Wildcard extends Span {
  readonly path: readonly string[]
}

export interface ImportStatement extends Span, Modifiers {
  readonly imports: readonly Import[]
  readonly wildcards: readonly Wildcard[]
}

/** What WESL lets stand before a declaration or an import, and WGSL does not. */
export interface Modifiers {
  /** Each `@diagnostic` of a rule of the linker. */
  readonly filters: readonly Attribute[]
  /** `public` or `private`. */
  readonly visibility: Word | null
}

/** Such as `@!wildcardable;`. */
export interface ModuleAttribute extends Span {
  readonly name: string
  readonly args: readonly Expression[]
}

/** A path in an expression or a type, such as `package::noise::simplex`. */
export interface InlinePath extends Span {
  readonly segments: readonly string[]
}

/** The tree of one text. With its comments, the lists of nodes cover all of it but the blanks. */
export interface TranslationUnit {
  readonly source: string
  readonly includes: readonly Include[]
  readonly imports: readonly ImportStatement[]
  readonly directives: readonly Directive[]
  readonly moduleAttributes: readonly ModuleAttribute[]
  readonly declarations: readonly Declaration[]
  /** For the declarations that have any. Each lies within its declaration's span. */
  readonly modifiers: ReadonlyMap<Declaration, Modifiers>
  /** Those that stand alone at module scope. */
  readonly semicolons: readonly Span[]
  readonly comments: readonly Span[]
  /** For each declaration, the plain names that it uses and that are no locals, each once. */
  readonly freeNames: readonly (readonly Name[])[]
  readonly names: readonly Name[]
  /** An identifier that is a path has a name of its own. */
  readonly paths: ReadonlyMap<Name, InlinePath>
  readonly expressionCount: number
  /** The syntax errors, in order. There are some whenever there is an error node. */
  readonly problems: readonly Problem[]
}
