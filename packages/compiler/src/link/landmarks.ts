// What the linker must find in a text that it cannot parse yet, such as a piece of a function or one with placeholders.
import { fail, type Span } from '../diagnostics/problem.js'
import type { Include } from '../syntax/ast.js'
import { includeAt } from '../syntax/include-directive.js'
import { tokenize } from '../syntax/lexer.js'
import { seesModuleAttribute } from '../syntax/parse-modifiers.js'
import { TokenReader } from '../syntax/token-reader.js'
import { Token } from '../syntax/tokens.js'
import { type HashLine, readHashLine } from './preprocessor.js'

export interface IncludeLandmark extends Include {
  readonly kind: 'include'
  /** Inside a function or a struct. */
  readonly isNested: boolean
}

/** An `enable`, `requires`, `diagnostic`, `import` or module attribute. */
export interface DirectiveLandmark extends Span {
  readonly kind: 'directive'
  /** Whether a declaration comes before it. */
  readonly isLate: boolean
}

export type Landmark = IncludeLandmark | DirectiveLandmark | (HashLine & { readonly kind: 'hash' })

/** Throws at a comment that never ends, since it would run on into the next file. */
export function landmarksOf(text: string): Landmark[] {
  const tokens = tokenize(text)
  if (tokens.refusal) throw tokens.refusal
  const reader = new TokenReader(tokens)
  const landmarks: Landmark[] = []
  /** How many braces and parentheses are open: here, and at each open `#if`, whose branches may each open one. */
  let depth = 0
  const depths: number[] = []
  let directive: number | undefined
  let isLate = false
  /** Where the attributes or the `public` began that may yet prove to be an import's. */
  let prefix: { start: number; wasLate: boolean } | undefined
  while (!reader.sees(Token.End)) {
    const line = readHashLine(reader)
    if (line) {
      landmarks.push({ kind: 'hash', ...line })
      prefix = undefined
      if (line.role === 'if') depths.push(depth)
      else if (line.role === 'endif') depths.pop()
      else if (line.role === 'else' || line.role === 'elif') depth = depths.at(-1) ?? depth
      continue
    }
    const { token, start, end } = reader
    const include = token === Token.Include ? includeAt(text, start) : undefined
    if (include) landmarks.push({ kind: 'include', ...include, isNested: depth > 0 })
    else if (token === Token.InvalidComment && end === text.length)
      fail({ start, end: start + 2 }, 'unterminated-comment')
    else if (token === Token.BraceOpen || token === Token.ParenOpen) depth++
    else if (token === Token.BraceClose || token === Token.ParenClose) depth = Math.max(0, depth - 1)
    else if (token === Token.Semicolon) {
      if (directive !== undefined && depth === 0) landmarks.push({ kind: 'directive', start: directive, end, isLate })
      directive = undefined
    } else if (depth === 0 && startsDirective(reader)) {
      directive ??= prefix?.start ?? start
      isLate = prefix?.wasLate ?? isLate
    } else {
      if (depth === 0 && (token === Token.At || reader.seesWord('public'))) prefix ??= { start, wasLate: isLate }
      isLate ||= directive === undefined
    }
    if (include || token === Token.Semicolon || token === Token.BraceOpen) prefix = undefined
    reader.advance()
  }
  return landmarks
}

function startsDirective(reader: TokenReader): boolean {
  if (reader.sees(Token.Diagnostic)) return reader.previous !== Token.At
  return (
    seesModuleAttribute(reader) || reader.sees(Token.Enable) || reader.sees(Token.Requires) || reader.seesWord('import')
  )
}
