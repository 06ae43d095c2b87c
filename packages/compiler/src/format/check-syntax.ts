// Finds the syntax errors of one file, without the files that it includes and whatever the conditions are.
import { errorIn, reporting, ShaderError } from '../diagnostics/diagnostic.js'
import { offsetOf } from '../diagnostics/problem.js'
import type { SourceFile } from '../diagnostics/source-file.js'
import { hoistDirectives } from '../link/directives.js'
import { edited } from '../link/joined-file.js'
import type { Landmark } from '../link/landmarks.js'
import type { ShaderFile } from '../link/shader-file.js'
import { type Conditions, withoutGuards } from '../link/wesl/conditions.js'
import { tokenize } from '../syntax/lexer.js'
import { parse } from '../syntax/parse.js'
import { TokenReader } from '../syntax/token-reader.js'
import { Token } from '../syntax/tokens.js'

/** The conditions that lead into one branch of an `#ifdef`. */
type Branch = ReadonlyMap<string, boolean>

/** A trial parses the whole file, so their count is bounded. */
const MOST_TRIALS = 32

/**
 * Every branch of an `#ifdef` must parse under some conditions. Not all need do, since two conditions may exclude each
 * other. Throws a `ShaderError`.
 */
export function requireSyntax(file: ShaderFile): void {
  const passed: Conditions[] = []
  let trials = 0
  /** Tries a branch that has not passed yet, with the conditions that it leaves open as `others` gives them. */
  const faultOf = (branch: Branch, others: Conditions): ShaderError | undefined => {
    const hasPassed = passed.some((conditions) => [...branch].every(([name, value]) => conditions(name) === value))
    if (hasPassed || trials++ >= MOST_TRIALS) return undefined
    const conditions: Conditions = (name) => branch.get(name) ?? others(name)
    const fault = faultUnder(file, conditions)
    if (!fault) passed.push(conditions)
    return fault
  }
  const failed: Branch[] = []
  for (const branch of branchesOf(file.landmarks)) {
    const fault = faultOf(branch, () => true)
    if (fault && branch.size === 0) throw fault
    if (fault && faultOf(branch, () => false)) failed.push(branch)
  }
  // It may need just one of several other conditions.
  trials = 0
  for (const branch of failed) {
    const fault = faultOf(branch, passed[0] ?? (() => true))
    if (fault) throw fault
  }
}

/** With no `#ifdef`, the whole file is the one branch. */
function* branchesOf(landmarks: readonly Landmark[]): Generator<Branch> {
  const open: [name: string, value: boolean][] = []
  let isAnyFound = false
  for (const line of landmarks) {
    if (line.kind !== 'hash') continue
    const innermost = open.at(-1)
    if (line.role === 'endif') open.pop()
    if (line.role === 'if') open.push([line.words[0], line.keyword === 'ifdef'])
    else if (line.role === 'else' && innermost) innermost[1] = !innermost[1]
    else continue
    isAnyFound = true
    yield new Map(open)
  }
  if (!isAnyFound) yield new Map()
}

function faultUnder(source: ShaderFile, conditions: Conditions): ShaderError | undefined {
  try {
    const lines = source.linesUnder(conditions)
    const includes = lines.landmarks.filter(({ kind }) => kind === 'include')
    const alone = edited(
      lines.file,
      includes.map(({ start, end }) => ({ start, end, text: ' ' })),
    )
    const unguarded = reporting(alone, () => withoutGuards(alone))
    // With the other branches gone or the includes pasted, a directive may come first after all.
    const file = unguarded === lines.file ? unguarded : hoistDirectives(unguarded)
    const excused = includes.length > 0 ? placesAfterPieces(lines.file) : undefined
    const problems = parse(file.text, 'wesl').problems.filter(
      ({ place, code }) => code === 'limit-exceeded' || !excused?.has(file.origin(offsetOf(place)).start),
    )
    return problems.length > 0 ? errorIn(file, ...problems) : undefined
  } catch (thrown) {
    if (thrown instanceof ShaderError) return thrown
    throw thrown
  }
}

const BEFORE_ITEM: ReadonlySet<Token> = new Set([Token.End, Token.Semicolon, Token.BraceOpen, Token.BraceClose])

/** Where the user wrote each token that may seem out of place only because what is included before it is missing. */
function placesAfterPieces(file: SourceFile): Set<number> {
  const places = new Set<number>()
  for (const reader = new TokenReader(tokenize(file.text)); !reader.sees(Token.End); reader.advance()) {
    const { previous } = reader
    if (!reader.sees(Token.Include)) continue
    while (reader.peek() === Token.Include) reader.advance()
    const next = reader.peek()
    if (BEFORE_ITEM.has(previous) && next !== Token.BraceClose && next !== Token.Comma) continue
    reader.advance()
    places.add(file.origin(reader.start).start)
    if (reader.sees(Token.End)) break
  }
  return places
}
