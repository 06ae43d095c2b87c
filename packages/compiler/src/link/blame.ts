// When a pasted file ends too soon, the parser notices only in the next one. This sends such an error back.
import { offsetOf, type Problem, problem, type Span } from '../diagnostics/problem.js'
import { lastNotAbove, type SourceFile } from '../diagnostics/source-file.js'
import type { TranslationUnit } from '../syntax/ast.js'
import { tokenize } from '../syntax/lexer.js'
import { UnexpectedToken } from '../syntax/syntax-errors.js'
import { TokenReader } from '../syntax/token-reader.js'
import { endsOperand, Token } from '../syntax/tokens.js'

interface PlacedToken extends Span {
  readonly token: Token
  /** Where the user wrote it. */
  readonly file: SourceFile
}

/** The unit's syntax errors, each in the file whose own text is at fault. */
export function blameUnfinished(joined: SourceFile, { problems, declarations }: TranslationUnit): readonly Problem[] {
  if (problems.length === 0 || joined.originals().length === 1) return problems
  const starts = declarations.map(({ start }) => start)
  const tokensOf = new Map<Span, PlacedToken[]>()
  return problems.map((found) => {
    const at = offsetOf(found.place)
    const around = declarations[lastNotAbove(starts, at - 1)]
    if (!(found instanceof UnexpectedToken) || !around || at <= around.start || at > around.end) return found
    const tokens = tokensOf.get(around) ?? placedTokens(joined, around)
    tokensOf.set(around, tokens)
    const before = tokens.filter(({ start }) => start < at)
    const { file } = joined.origin(at)
    const moved = blameBrace(joined, tokens, before, file) ?? blameSeam(joined, before, file, found.expected)
    return moved?.note('the text goes on here', found.place) ?? found
  })
}

function placedTokens(joined: SourceFile, { start: offset, end }: Span): PlacedToken[] {
  const tokens: PlacedToken[] = []
  const reader = new TokenReader(tokenize(joined.text.slice(offset, end)))
  for (; !reader.sees(Token.End); reader.advance()) {
    const start = offset + reader.start
    tokens.push({ token: reader.token, start, end: offset + reader.end, file: joined.origin(start).file })
  }
  return tokens
}

/** If a declaration's braces do not pair up, blames another file whose own braces are off in the same way. */
function blameBrace(
  joined: SourceFile,
  tokens: readonly PlacedToken[],
  before: readonly PlacedToken[],
  noticedIn: SourceFile,
): Problem | undefined {
  const unpaired = new Map<SourceFile, PlacedToken[]>()
  let balance = 0
  for (const brace of tokens) {
    if (brace.token !== Token.BraceOpen && brace.token !== Token.BraceClose) continue
    const own = unpaired.get(brace.file) ?? []
    unpaired.set(brace.file, own)
    if (brace.token === Token.BraceClose && own.at(-1)?.token === Token.BraceOpen) own.pop()
    else own.push(brace)
    balance += brace.token === Token.BraceOpen ? 1 : -1
  }
  if (balance === 0) return undefined
  const odd = balance > 0 ? Token.BraceOpen : Token.BraceClose
  const oddBraceOf = (file: SourceFile): PlacedToken | undefined =>
    unpaired.get(file)?.findLast(({ token }) => token === odd)
  const last = before.findLast(({ file }, index) => file !== before[index + 1]?.file && oddBraceOf(file))
  const brace = last && oddBraceOf(last.file)
  if (!last || !brace || brace.start > last.start || last.file === noticedIn) return undefined
  return odd === Token.BraceOpen
    ? endsTooSoon(joined, last, "'}'").note("this '{' is still open", brace)
    : problem(brace, 'unexpected-token', 'a statement', "'}'", "it closes a '{' of the file that includes this one")
}

/** If the error is at the first token after a change of file, blames a statement that the last file left unfinished. */
function blameSeam(
  joined: SourceFile,
  before: readonly PlacedToken[],
  noticedIn: SourceFile,
  expected: string,
): Problem | undefined {
  const last = before.at(-1)
  const first = before[before.findLastIndex(({ token }) => endsStatement(token)) + 1]
  if (!last || !first || last.file === noticedIn) return undefined
  const beganThere = first.file === last.file
  // A piece of an expression is at fault if it breaks off, or starts wrongly. Its includer writes the rest.
  const isUnfinished =
    foundAfter(joined, last) === END ? beganThere || !endsOperand(last.token) : endsOperand(last.token)
  return isUnfinished ? endsTooSoon(joined, last, expected) : undefined
}

const endsStatement = (token: Token): boolean =>
  token === Token.Semicolon || token === Token.BraceOpen || token === Token.BraceClose

const END = 'the end of the file'

function foundAfter(joined: SourceFile, last: PlacedToken): string {
  const { file, end } = joined.origin(last.start, last.end)
  return tokenize(file.text.slice(end)).last === 0 ? END : 'an #include'
}

const endsTooSoon = (joined: SourceFile, last: PlacedToken, expected: string): Problem =>
  problem(last, 'unexpected-token', expected, foundAfter(joined, last))
