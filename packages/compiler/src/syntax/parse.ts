import { LIMITS } from '../diagnostics/limits.js'
import { asProblem, fail, type Problem } from '../diagnostics/problem.js'
import { NONE } from '../lists.js'
import type {
  Alias,
  Attribute,
  Declaration,
  Directive,
  Field,
  FunctionDeclaration,
  Identifier,
  Struct,
  TranslationUnit,
  Word,
} from './ast.js'
import { Cursor } from './cursor.js'
import type { Name } from './names.js'
import { parseAttributes, parseWord, parseWordList } from './parse-attribute.js'
import { parseIdentifier } from './parse-expression.js'
import { parseAssertion, parseValueDeclaration } from './parse-simple-statement.js'
import { parseOpenBlock } from './parse-statement.js'
import { Token } from './tokens.js'

/** Sees each declaration once the unit has its mentions, and gives what the unit should keep of it. */
export type Watcher = (unit: TranslationUnit, node: Declaration) => Declaration

/** Adds every syntax error to `problems`. The tree is whole only if there are none. */
export function parse(source: string, problems: Problem[], watcher?: Watcher): TranslationUnit {
  try {
    if (source.length > LIMITS.sourceLength) fail(0, 'limit-exceeded', 'the length of the source', LIMITS.sourceLength)
    return parseUnit(new Cursor(source, problems), watcher)
  } catch (thrown) {
    problems.push(asProblem(thrown))
    return { directives: NONE, declarations: NONE, mentions: NONE, names: NONE }
  }
}

export function parseUnit(cursor: Cursor, watcher?: Watcher): TranslationUnit {
  const directives: Directive[] = []
  const declarations: Declaration[] = []
  const mentions: (readonly Identifier[])[] = []
  const unit = { directives, declarations, mentions, names: cursor.names }
  let pastDirectives = false
  while (!cursor.sees(Token.End)) {
    const mark = cursor.mark()
    try {
      if (cursor.sees(Token.Enable) || cursor.sees(Token.Requires) || cursor.sees(Token.Diagnostic)) {
        if (pastDirectives) fail(cursor.span, 'misplaced-directive')
        directives.push(parseDirective(cursor))
        continue
      }
      pastDirectives = true
      if (cursor.accept(Token.Semicolon)) continue
      const node = parseDeclaration(cursor)
      mentions.push(cursor.scopes.takeMentions())
      declarations.push(watcher ? watcher(unit, node) : node)
    } catch (thrown) {
      cursor.recover(thrown, mark)
      cursor.nesting = 0
    }
  }
  return unit
}

function parseDirective(cursor: Cursor): Directive {
  const { start, token } = cursor
  const kind = token === Token.Enable ? 'enable' : token === Token.Requires ? 'requires' : 'diagnostic'
  cursor.advance()
  const words = kind === 'diagnostic' ? parseWordList(cursor, true) : parseExtensions(cursor)
  cursor.expect(Token.Semicolon, "';'")
  return { kind, start, end: cursor.previousEnd, words }
}

function parseExtensions(cursor: Cursor): Word[] {
  const words: Word[] = []
  do words.push(parseWord(cursor, 'an extension name'))
  while (cursor.accept(Token.Comma) && !cursor.sees(Token.Semicolon))
  return words
}

function parseDeclaration(cursor: Cursor): Declaration {
  const { start } = cursor
  const attributes = parseAttributes(cursor)
  switch (cursor.token) {
    case Token.Fn:
      return parseFunction(cursor, start, attributes)
    case Token.Var:
      return terminated(cursor, parseValueDeclaration(cursor, 'var', start, attributes, false))
    case Token.Override:
      return terminated(cursor, parseValueDeclaration(cursor, 'override', start, attributes, false))
  }
  if (attributes.length > 0) cursor.unexpected("'fn', 'var' or 'override' after attributes")
  switch (cursor.token) {
    case Token.Const:
      return terminated(cursor, parseValueDeclaration(cursor, 'const', start, NONE, false))
    case Token.Struct:
      return parseStruct(cursor, start)
    case Token.Alias:
      return terminated(cursor, parseAlias(cursor, start))
    case Token.ConstAssert:
      return terminated(cursor, parseAssertion(cursor))
    default:
      return notADeclaration(cursor)
  }
}

function notADeclaration(cursor: Cursor): never {
  const { span, text } = cursor
  if (!cursor.accept(Token.Identifier))
    cursor.unexpected('a declaration', cursor.sees(Token.Let) ? "at module scope, write 'const'" : undefined)
  const hint =
    text === 'uniform' ? "write '@group(0) @binding(0) var<uniform> name: type;'" : cursor.declaredAsInC(text, 'var')
  return fail(span, 'unexpected-token', 'a declaration', `'${text}'`, hint)
}

/** Takes the `;` and adds it to the declaration's span. */
function terminated<D extends Declaration>(cursor: Cursor, declaration: D): D {
  cursor.expect(Token.Semicolon, "';'")
  const span: { end: number } = declaration
  span.end = cursor.previousEnd
  return declaration
}

function parseAlias(cursor: Cursor, start: number): Alias {
  cursor.advance()
  const at = cursor.start
  const name = cursor.name('a name')
  cursor.expect(Token.Equal, "'='")
  const type = parseIdentifier(cursor, 'a type')
  return { kind: 'alias', start, end: type.end, attributes: NONE, name, at, type }
}

function parseStruct(cursor: Cursor, start: number): Struct {
  cursor.advance()
  const at = cursor.start
  const name = cursor.name('a name')
  cursor.expect(Token.BraceOpen, "'{'")
  const members: Field[] = []
  do members.push(parseField(cursor, 'a member name'))
  while (cursor.accept(Token.Comma) && !cursor.sees(Token.BraceClose))
  cursor.expect(Token.BraceClose, "',' or '}'")
  return { kind: 'struct', start, end: cursor.previousEnd, attributes: NONE, name, at, members }
}

function parseField(cursor: Cursor, expected: string): Field {
  const { start } = cursor
  const attributes = parseAttributes(cursor)
  const at = cursor.start
  const name = cursor.name(expected)
  cursor.expect(Token.Colon, "':'")
  const type = parseIdentifier(cursor, 'a type')
  return { start, end: type.end, attributes, name, at, type }
}

function parseFunction(cursor: Cursor, start: number, attributes: readonly Attribute[]): FunctionDeclaration {
  cursor.advance()
  const at = cursor.start
  const name = cursor.name('a name')
  cursor.expect(Token.ParenOpen, "'('")
  const parameters: (Field & { name: Name })[] = []
  while (!cursor.sees(Token.ParenClose)) {
    parameters.push(parseField(cursor, 'a parameter name'))
    if (!cursor.accept(Token.Comma)) break
  }
  cursor.expect(Token.ParenClose, "',' or ')'")
  const returns = cursor.accept(Token.Arrow)
  const resultAttributes = returns ? parseAttributes(cursor) : NONE
  const result = returns ? parseIdentifier(cursor, 'a type') : null
  const bodyAttributes = parseAttributes(cursor)

  // Parameters are in scope in the body alone.
  const scope = cursor.scopes.open()
  try {
    for (let i = 0; i < parameters.length; i++)
      parameters[i].name = cursor.scopes.declare(parameters[i].name, parameters[i].at)
    const body = parseOpenBlock(cursor, bodyAttributes)
    return { kind: 'fn', start, end: body.end, attributes, name, at, parameters, resultAttributes, result, body }
  } finally {
    cursor.scopes.close(scope)
  }
}
