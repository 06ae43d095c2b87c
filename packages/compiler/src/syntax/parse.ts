// Text in, a syntax tree out. It never fails: the tree has error nodes, and lists its syntax errors.
import { type Problem, problem, type Span } from '../diagnostics/problem.js'
import type {
  Attribute,
  Declaration,
  Directive,
  ErrorDeclaration,
  ImportStatement,
  Include,
  Modifiers,
  ModuleAttribute,
  TranslationUnit,
  Word,
} from './ast.js'
import { Cursor, type Dialect } from './cursor.js'
import { includeAt } from './include-directive.js'
import { type Tokens, tokenize } from './lexer.js'
import { parseAttributes, parseWord, parseWordList } from './parse-attribute.js'
import { parseDeclaration } from './parse-declaration.js'
import { parseImport } from './parse-import.js'
import { isLinkFilter, parseModuleAttribute, parseVisibility, seesModuleAttribute } from './parse-modifiers.js'
import { finish } from './parse-simple-statement.js'
import { skipDeclaration } from './recovery.js'
import { foreignSyntax } from './syntax-errors.js'
import { Token } from './tokens.js'

export function parse(source: string, dialect: Dialect = 'wgsl'): TranslationUnit {
  return parseTokens(tokenize(source), dialect)
}

export function parseTokens(tokens: Tokens, dialect: Dialect): TranslationUnit {
  const { source, comments } = tokens
  const cursor = new Cursor(tokens, dialect)
  const items = new Items(cursor)
  if (tokens.refusal) {
    cursor.report(tokens.refusal)
    items.declare({ kind: 'error', start: 0, end: source.length, partial: null })
  }
  while (!cursor.sees(Token.End)) items.parseNext()
  const { includes, imports, directives, moduleAttributes, declarations, modifiers, semicolons } = items
  const { names, paths, expressionCount, problems } = cursor
  const { freeNames } = cursor.scopes
  // biome-ignore format: a row for the nodes, and one for the rest
  return {
    source, includes, imports, directives, moduleAttributes, declarations, modifiers, semicolons, comments,
    freeNames, names, paths, expressionCount, problems,
  }
}

/** What stands at module scope. */
class Items {
  readonly includes: Include[] = []
  readonly imports: ImportStatement[] = []
  readonly directives: Directive[] = []
  readonly moduleAttributes: ModuleAttribute[] = []
  readonly declarations: Declaration[] = []
  readonly modifiers = new Map<Declaration, Modifiers>()
  readonly semicolons: Span[] = []
  private isPastPreamble = false

  constructor(private readonly cursor: Cursor) {}

  parseNext(): void {
    const { cursor } = this
    const { start, mark } = cursor
    cursor.margin = cursor.indentationAt(mark) ?? 0
    const partial = this.parseItem()
    if (cursor.isBroken) {
      const end = Math.max(cursor.nodeEnd, partial?.end ?? 0)
      skipDeclaration(cursor, mark)
      this.declare({ kind: 'error', start, end: Math.max(end, cursor.nodeEnd), partial })
      cursor.isBroken = false
    } else if (partial) this.declare(partial)
  }

  declare(node: Declaration): void {
    this.declarations.push(node)
    this.cursor.scopes.endDeclaration()
  }

  /** Gives a declaration, and keeps anything else that is whole. */
  private parseItem(): ErrorDeclaration['partial'] {
    const { cursor } = this
    const { token, span } = cursor
    const isWesl = cursor.dialect === 'wesl'
    const include = isWesl && token === Token.Include ? includeAt(cursor.source, span.start) : undefined
    if (include) {
      this.includes.push(include)
      cursor.advance()
    } else if (isWesl && seesModuleAttribute(cursor)) {
      if (this.isPastPreamble) cursor.report(problem(span, 'misplaced-directive'))
      this.keep(parseModuleAttribute(cursor), this.moduleAttributes)
    } else if (token === Token.Enable || token === Token.Requires || token === Token.Diagnostic) {
      if (this.isPastPreamble) cursor.report(problem(span, 'misplaced-directive'))
      this.keep(parseDirective(cursor), this.directives)
    } else if (cursor.accept(Token.Semicolon)) {
      this.isPastPreamble = true
      this.semicolons.push(span)
    } else {
      const attributes = parseAttributes(cursor)
      return isWesl ? this.parseModified(span.start, attributes) : this.parseDeclared(span.start, attributes)
    }
    return null
  }

  private parseDeclared(start: number, attributes: readonly Attribute[]): ErrorDeclaration['partial'] {
    const { token } = this.cursor
    this.isPastPreamble ||= token !== Token.Invalid && token !== Token.Reserved && token !== Token.Include
    return parseDeclaration(this.cursor, start, attributes)
  }

  /** An import or a declaration of WESL, from after its attributes. */
  private parseModified(start: number, all: readonly Attribute[]): ErrorDeclaration['partial'] {
    const { cursor } = this
    const modifiers = { filters: all.filter(isLinkFilter), visibility: parseVisibility(cursor) }
    const attributes = all.filter((attribute) => !isLinkFilter(attribute))
    if (cursor.seesWord('import')) {
      const refusal = foreignSyntax(cursor) ?? this.faultOfImport(attributes)
      if (refusal) cursor.stall(refusal)
      else this.keep(parseImport(cursor, start, modifiers), this.imports)
      return null
    }
    const node = this.parseDeclared(start, attributes)
    if (!node || (modifiers.filters.length === 0 && !modifiers.visibility)) return node
    const whole = { ...node, start }
    this.modifiers.set(whole, modifiers)
    return whole
  }

  private faultOfImport([attribute]: readonly Attribute[]): Problem | undefined {
    if (this.isPastPreamble) return problem(this.cursor.span, 'misplaced-import')
    const rule = "cannot stand before an import, which takes only @if and a @diagnostic of the linker's rules"
    return attribute && problem(attribute, 'invalid-attribute', attribute.name, rule)
  }

  private keep<Item>(item: Item, list: Item[]): void {
    if (!this.cursor.isBroken) list.push(item)
  }
}

function parseDirective(cursor: Cursor): Directive {
  const { start, token } = cursor
  const kind = token === Token.Enable ? 'enable' : token === Token.Requires ? 'requires' : 'diagnostic'
  cursor.advance()
  const words = kind === 'diagnostic' ? parseWordList(cursor, true) : parseExtensions(cursor)
  return { kind, start, end: finish(cursor), words }
}

function parseExtensions(cursor: Cursor): Word[] {
  const words: Word[] = []
  do words.push(parseWord(cursor, 'an extension name'))
  while (cursor.accept(Token.Comma) && !cursor.sees(Token.Semicolon))
  return words
}
