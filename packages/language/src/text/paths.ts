// The words of WESL's paths, which linking takes out of the text. They are read from tokens, so half a statement does.
import { LIMITS, type Span, Token } from '../compiler.js'
import { isWord, type Lexeme } from './lexemes.js'

export interface PathWord extends Span {
  readonly text: string
  /** Up to and with this word. For the name after `as`, that of what it names. */
  readonly path: readonly string[]
  /** `item` ends its path, and in an import may yet name a module. */
  readonly role: 'module' | 'item' | 'alias'
  /** Unless it stands in an expression or a type. */
  readonly statement?: 'import' | 'public import'
}

/** The path that a word would continue if it came after these lexemes, and nothing if it would be in none. */
export function pathAfter(lexemes: readonly Lexeme[]): Pick<PathWord, 'path' | 'statement'> | undefined {
  const probe = { token: Token.Identifier, text: '', start: -1, end: -1 }
  const word = pathWordsOf([...lexemes, probe]).at(-1)
  return word?.start === -1 && word.role !== 'alias' ? { ...word, path: word.path.slice(0, -1) } : undefined
}

export function pathWordsOf(lexemes: readonly Lexeme[]): PathWord[] {
  const words: PathWord[] = []
  let statement: PathWord['statement']
  let path: readonly string[] = []
  /** The path before each open `{`. */
  let prefixes: (readonly string[])[] = []
  for (const [index, lexeme] of lexemes.entries()) {
    const { token, text, start, end } = lexeme
    const [previous, next] = [lexemes[index - 1], lexemes[index + 1]]
    const isSegment = token === Token.Identifier || token === Token.Reserved
    const continues = previous?.token === Token.ColonColon
    if (text === 'import') [statement, path, prefixes] = [previous?.text === 'public' ? 'public import' : text, [], []]
    else if (statement && token === Token.BraceOpen) prefixes.push(path)
    else if (statement && token === Token.BraceClose) prefixes.pop()
    else if (statement && token === Token.Comma) path = prefixes.at(-1) ?? []
    else if (statement && previous.text === 'as' && isWord(lexeme))
      words.push({ start, end, text, path, role: 'alias', statement })
    else if (isSegment && text !== 'as' && (statement || continues || next?.token === Token.ColonColon)) {
      path = [...(statement || continues ? path.slice(0, LIMITS.pathSegments) : []), text]
      words.push({ start, end, text, path, role: next?.token === Token.ColonColon ? 'module' : 'item', statement })
    } else if (token !== Token.ColonColon && token !== Token.Star && text !== 'as') [statement, path] = [undefined, []]
  }
  return words
}
