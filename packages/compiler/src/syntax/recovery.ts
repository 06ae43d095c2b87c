// Where parsing goes on after an error. Valid text never depends on its layout, but broken text is read as a person
// would read it, by its lines and indentation too.
import type { Cursor } from './cursor.js'
import { Field, Token } from './tokens.js'

// biome-ignore format: a list
const STARTS_STATEMENT: ReadonlySet<Token> = new Set([
  Token.Let, Token.Var, Token.Const, Token.ConstAssert, Token.If, Token.Switch, Token.Loop, Token.For, Token.While,
  Token.Return, Token.Break, Token.Continue, Token.Continuing, Token.Discard,
])

const isOnlyAtModuleScope = (token: Token): boolean =>
  token === Token.Fn || token === Token.Struct || token === Token.Alias || token === Token.Override

const isAtEitherScope = (token: Token): boolean =>
  token === Token.Var || token === Token.Const || token === Token.ConstAssert

const startsDeclaration = (token: Token): boolean =>
  token === Token.At || isOnlyAtModuleScope(token) || isAtEitherScope(token)

const endsStatement = (token: Token): boolean => token === Token.Semicolon || token === Token.BraceClose

/** After an error in a header, resumes at the token that follows headers of its kind, if there is one ahead. */
export function resumeAt(cursor: Cursor, wanted: readonly Token[], passesSemicolons = false): void {
  for (let { mark } = cursor; cursor.isStalled && !cursor.hasGivenUp && mark < cursor.boundary; mark += Field.Count) {
    const token = cursor.tokenAt(mark)
    if (wanted.includes(token)) cursor.resume(mark)
    else if (token === Token.End || token === Token.BraceOpen || token === Token.BraceClose) return
    else if (token === Token.Semicolon && !passesSemicolons) return
  }
}

/** Skips the rest of the broken statement that began at `first`. */
export function skipStatement(cursor: Cursor, first: number): void {
  const wasStalled = cursor.isStalled
  const failedAt = cursor.mark
  cursor.resume(first)
  for (let depth = 0; !cursor.sees(Token.End) && cursor.mark < cursor.boundary; cursor.advance()) {
    if (depth === 0 && cursor.mark >= failedAt && cursor.mark > first) {
      const isOver = wasStalled || cursor.mark > failedAt ? startsNextStatement(cursor) : !cursor.sees(Token.Else)
      if (isOver) return
    }
    if (cursor.sees(Token.BraceOpen)) depth++
    else if (cursor.sees(Token.BraceClose)) depth--
  }
  // A header's attributes may have run past the boundary.
  if (cursor.mark < failedAt) cursor.resume(failedAt)
}

function startsNextStatement(cursor: Cursor): boolean {
  const { token, previous, startsLine } = cursor
  if (token === Token.BraceClose) return true
  if (token === Token.Else || previous === Token.Else) return false
  return STARTS_STATEMENT.has(token) ? startsLine || endsStatement(previous) : startsLine && endsStatement(previous)
}

/** Skips the rest of the broken declaration that began at `first`. */
export function skipDeclaration(cursor: Cursor, first: number): void {
  const isOneLine = cursor.tokenAt(first) === Token.Invalid || cursor.tokenAt(first) === Token.Include
  cursor.resume(cursor.mark)
  while (!cursor.sees(Token.End) && (cursor.mark === first || !startsNextDeclaration(cursor, isOneLine))) {
    if (cursor.sees(Token.BraceOpen)) cursor.seek(matchBrace(cursor).end)
    else cursor.advance()
  }
}

function startsNextDeclaration(cursor: Cursor, isAfterOneLine: boolean): boolean {
  const { token, previous, mark } = cursor
  if (token === Token.BraceClose) return false
  if (isAtMargin(cursor, mark)) return isAfterOneLine || startsDeclaration(token) || endsStatement(previous)
  // An indented `var` is likely a local, of a function that lacks its `{`.
  return startsDeclaration(token) && endsStatement(previous) && !(isAtEitherScope(token) && cursor.startsLine)
}

/** Whether a token starts a line, and is indented no more than the current declaration. */
const isAtMargin = (cursor: Cursor, mark: number): boolean =>
  (cursor.indentationAt(mark) ?? Number.POSITIVE_INFINITY) <= cursor.margin

export interface Extent {
  /** The mark after the body. */
  readonly end: number
  readonly isBalanced: boolean
}

/** How far the body of a function or a struct was meant to go, when the cursor is at its `{`. */
export function extentOfBody(cursor: Cursor): Extent {
  const matched = matchBrace(cursor)
  const end = matched.isBalanced ? pastStrayBraces(cursor, matched.end) : matched.end
  return end === matched.end ? matched : { end, isBalanced: false }
}

/** By token: whether it says anything about where a body ends. */
const BOUNDS_BODY = Uint8Array.from({ length: Token.While + 1 }, (_, token: Token) =>
  Number(token === Token.BraceOpen || token === Token.BraceClose || token === Token.End || isOnlyAtModuleScope(token)),
)

function matchBrace(cursor: Cursor): Extent {
  let depth = 0
  /** The first declaration that cannot be inside. If the braces pair up after it, it was written there by mistake. */
  let nested: number | undefined
  for (let { mark } = cursor; ; mark = cursor.find(BOUNDS_BODY, mark + Field.Count)) {
    const token = cursor.tokenAt(mark)
    if (token === Token.BraceOpen) depth++
    else if (token === Token.BraceClose && --depth === 0) return { end: mark + Field.Count, isBalanced: true }
    else if (token === Token.End) return { end: endOfOpenBody(cursor, nested ?? mark), isBalanced: false }
    else if (isOnlyAtModuleScope(token)) {
      const start = startOfDeclaration(cursor, mark)
      nested ??= start
      if (start !== undefined && isAtMargin(cursor, start))
        return { end: endOfOpenBody(cursor, nested ?? start), isBalanced: false }
    }
  }
}

/** The mark of this keyword, or of the attributes before it. Nothing if it stands in the middle of a statement. */
function startOfDeclaration(cursor: Cursor, keyword: number): number | undefined {
  for (let mark = keyword; ; mark -= Field.Count) {
    const previous = cursor.tokenAt(mark - Field.Count)
    const isFirst = previous === Token.BraceOpen || endsStatement(previous) || cursor.indentationAt(mark) !== undefined
    if (isFirst) return mark === keyword || cursor.tokenAt(mark) === Token.At ? mark : undefined
    if (isOnlyAtModuleScope(previous)) return undefined
  }
}

/** A body that closes too soon is followed by more statements, and then by a `}` that closes nothing. */
function pastStrayBraces(cursor: Cursor, closedAt: number): number {
  const next = cursor.tokenAt(closedAt)
  if (next === Token.At || (isAtEitherScope(next) && isAtMargin(cursor, closedAt))) return closedAt
  let end = closedAt
  for (let mark = closedAt, depth = 0; ; mark += Field.Count) {
    const token = cursor.tokenAt(mark)
    if (token === Token.End || isOnlyAtModuleScope(token)) return end
    if (token === Token.BraceOpen) depth++
    else if (token === Token.BraceClose && depth > 0) depth--
    else if (token === Token.BraceClose) end = mark + Field.Count
  }
}

/** A body that never closes ends where its indentation does, and at the latest at `limit`. */
function endOfOpenBody(cursor: Cursor, limit: number): number {
  const inside = cursor.mark + Field.Count
  const isIndented = !isAtMargin(cursor, inside)
  for (let mark = inside; mark < limit; mark += Field.Count) {
    const token = cursor.tokenAt(mark)
    if (startsDeclaration(token) && (isIndented || token === Token.At) && isAtMargin(cursor, mark)) return mark
  }
  return limit
}
