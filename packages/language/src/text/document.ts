import { type ast, Comments, includeAt, MAY_INCLUDE, ShaderFile, type Span, Token, tokenize } from '../compiler.js'
import { lex } from './lexemes.js'
import { type DocumentSymbol, outlineOf } from './outline.js'
import { type PathWord, pathWordsOf } from './paths.js'

/** What may stand between a declaration and the comment above it, and is gone once the file is linked. */
const MODIFIERS = /(?:@\s*(?:(?:el)?if\s*\([^@;{}]*\)|else)\s*|\b(?:public|private)\s+)*$/
const LONGEST_MODIFIERS = 200
const MAY_HAVE_PATHS = /::|import\b/

/** A file, with what its text alone decides. Every branch of its conditions counts. */
export class Document extends ShaderFile {
  private readonly known: {
    includes?: ast.Include[]
    pathWords?: PathWord[]
    outline?: DocumentSymbol[]
    comments?: Comments
  } = {}

  get includes(): readonly ast.Include[] {
    const { text } = this
    return (this.known.includes ??= (MAY_INCLUDE.test(text) ? lex(text).lexemes : []).flatMap(
      ({ token, start }) => (token === Token.Include && includeAt(text, start)) || [],
    ))
  }

  get pathWords(): readonly PathWord[] {
    return (this.known.pathWords ??= MAY_HAVE_PATHS.test(this.text) ? pathWordsOf(lex(this.text).lexemes) : [])
  }

  get outline(): readonly DocumentSymbol[] {
    return (this.known.outline ??= outlineOf(this.text))
  }

  /** The comments above a declaration and at the end of its line. A parse of this very text saves finding them. */
  commentOf({ start, end }: Span, parsed?: ast.TranslationUnit): string {
    const { text } = this
    this.known.comments ??= new Comments(text, (parsed?.source === text ? parsed : tokenize(text)).comments)
    const modifiers = MODIFIERS.exec(text.slice(Math.max(0, start - LONGEST_MODIFIERS), start))?.[0] ?? ''
    return this.known.comments.of({ start, end }) || this.known.comments.of({ start: start - modifiers.length, end })
  }
}
