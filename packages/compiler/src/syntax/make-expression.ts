// The only place where an expression of the syntax tree is made, by the parser or by a rewrite. Kinds that are alike
// share a class, so that a walk meets four layouts and not eight.
import {
  type Binary,
  type Call,
  type Expression,
  type Identifier,
  type Index,
  type Literal,
  type Member,
  type Missing,
  SyntaxKind,
  type Unary,
} from './ast.js'
import type { Name } from './names.js'
import { Token } from './tokens.js'

class Leaf<Node extends Literal | Missing> {
  constructor(
    readonly kind: Node['kind'],
    readonly id: number,
    readonly start: number,
    readonly end: number,
    readonly token: Token,
  ) {}
}

class Mention {
  constructor(
    readonly kind: SyntaxKind.Identifier,
    readonly id: number,
    readonly start: number,
    readonly end: number,
    readonly name: Name,
    readonly list: Identifier['list'],
  ) {}
}

class Postfix<Node extends Call | Member> {
  constructor(
    readonly kind: Node['kind'],
    readonly id: number,
    readonly start: number,
    readonly end: number,
    readonly name: Node['name'],
    readonly list: Node['list'],
    readonly left: Node['left'],
  ) {}
}

class Operation<Node extends Unary | Binary | Index> {
  constructor(
    readonly kind: Node['kind'],
    readonly id: number,
    readonly start: number,
    readonly end: number,
    readonly token: Token,
    readonly right: Node['right'],
    readonly left: Expression,
    readonly operatorAt: number,
  ) {}
}

export function makeLiteral(id: number, start: number, end: number, token: Token): Literal {
  return new Leaf<Literal>(SyntaxKind.Literal, id, start, end, token)
}

export function makeMissing(id: number, start: number, end: number): Missing {
  return new Leaf<Missing>(SyntaxKind.Missing, id, start, end, Token.End)
}

export function makeIdentifier(
  id: number,
  start: number,
  end: number,
  name: Name,
  list: Identifier['list'],
): Identifier {
  return new Mention(SyntaxKind.Identifier, id, start, end, name, list)
}

export function makeCall(id: number, start: number, end: number, left: Identifier, list: Call['list']): Call {
  return new Postfix<Call>(SyntaxKind.Call, id, start, end, undefined, list, left)
}

export function makeMember(id: number, start: number, end: number, left: Expression, name: Name): Member {
  return new Postfix<Member>(SyntaxKind.Member, id, start, end, name, undefined, left)
}

export function makeUnary(id: number, start: number, end: number, token: Token, left: Expression): Unary {
  return new Operation<Unary>(SyntaxKind.Unary, id, start, end, token, undefined, left, start)
}

export function makeIndex(id: number, start: number, end: number, left: Expression, right: Expression): Index {
  return new Operation<Index>(SyntaxKind.Index, id, start, end, Token.BracketOpen, right, left, start)
}

export function makeBinary(
  id: number,
  start: number,
  end: number,
  left: Expression,
  token: Token,
  operatorAt: number,
  right: Expression,
): Binary {
  return new Operation<Binary>(SyntaxKind.Binary, id, start, end, token, right, left, operatorAt)
}
