// The only place where an expression of the syntax tree is made, by the parser or by a rewrite. Kinds that are alike
// share a layout, so that a walk meets four and not eight.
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

export function makeLiteral(id: number, start: number, end: number, token: Token): Literal {
  return { kind: SyntaxKind.Literal, id, start, end, token }
}

export function makeMissing(id: number, start: number, end: number): Missing {
  return { kind: SyntaxKind.Missing, id, start, end, token: Token.End }
}

export function makeIdentifier(
  id: number,
  start: number,
  end: number,
  name: Name,
  list: Identifier['list'],
): Identifier {
  return { kind: SyntaxKind.Identifier, id, start, end, name, list }
}

export function makeCall(id: number, start: number, end: number, left: Identifier, list: Call['list']): Call {
  return { kind: SyntaxKind.Call, id, start, end, name: undefined, list, left }
}

export function makeMember(id: number, start: number, end: number, left: Expression, name: Name): Member {
  return { kind: SyntaxKind.Member, id, start, end, name, list: undefined, left }
}

export function makeUnary(id: number, start: number, end: number, token: Token, left: Expression): Unary {
  return { kind: SyntaxKind.Unary, id, start, end, token, right: undefined, left, operatorAt: start }
}

export function makeIndex(id: number, start: number, end: number, left: Expression, right: Expression): Index {
  return { kind: SyntaxKind.Index, id, start, end, token: Token.BracketOpen, right, left, operatorAt: start }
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
  return { kind: SyntaxKind.Binary, id, start, end, token, right, left, operatorAt }
}
