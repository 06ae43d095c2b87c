// Broken shaders, and what must hold of their trees.
import fc from 'fast-check'
import { tokenize } from '../src/syntax/lexer.js'
import { parse } from '../src/syntax/parse.js'
import { TokenReader } from '../src/syntax/token-reader.js'
import { Token } from '../src/syntax/tokens.js'
import { childrenOf } from '../src/syntax/walk.js'

/** A stretch of one source in the place of a stretch of another. Either may be empty, or run to the end. */
export function splices(sources) {
  const stretch = fc.tuple(fc.constantFrom(...sources), fc.nat(), fc.constantFrom(1, 8, 80, 2000, 1e6), fc.nat())
  const placed = stretch.map(([source, at, most, length]) => {
    const start = at % source.length
    return { source, start, end: start + (length % (most + 1)) }
  })
  return fc
    .noBias(fc.tuple(placed, placed))
    .map(([a, b]) => a.source.slice(0, a.start) + b.source.slice(b.start, b.end) + a.source.slice(a.end))
}

const BLANKS = /^[\s\x85\u200e\u200f]*$/

/** Says what is wrong with the tree of a text, if anything. */
export function faultOfTree(source, dialect) {
  const unit = parse(source, dialect)
  const { includes, imports, directives, moduleAttributes, declarations, semicolons, comments, problems } = unit
  const items = [...includes, ...imports, ...directives, ...moduleAttributes, ...declarations, ...semicolons]
  const byStart = (a, b) => a.start - b.start

  let covered = 0
  for (const { start, end } of [...items, ...comments, { start: source.length, end: source.length }].sort(byStart)) {
    if (start > covered && !BLANKS.test(source.slice(covered, start))) return `nothing covers ${covered} to ${start}`
    covered = Math.max(covered, end)
  }

  let hasError = false
  const pending = [{ node: { start: 0, end: source.length }, children: items.sort(byStart) }]
  for (const { node, children } of pending) {
    let reached = node.start
    for (const child of children) {
      if (!(reached <= child.start && child.start <= child.end && child.end <= node.end))
        return `a ${child.kind} node at ${child.start} to ${child.end} overlaps another, or leaves its parent`
      reached = child.end
      hasError ||= child.kind === 'error'
      if ('kind' in child && !directives.includes(child)) pending.push({ node: child, children: childrenOf(child) })
    }
  }
  if (hasError && problems.length === 0) return 'an error node has no error'
  if (!hasError && problems.some(({ code }) => code !== 'misplaced-directive')) return 'an error has no node'
  return undefined
}

const STRAY = '( ) [ ] { } , . : ; = + * < > @ 1 x let var if else for return'.split(' ')

const SLIPS = [
  () => '',
  (text) => `${text} ${text}`,
  (text, stray) => `${stray} ${text}`,
  (_, stray) => stray,
  (text) => text.slice(0, -1),
]

const TYPE_ERRORS = ['let wrong: f32 = 1u;', '_ = true + 1;', 'var wrong = nowhere;', 'if 1 {}']

function bodiesOf(source) {
  const bodies = parse(source).declarations.flatMap((node) => (node.kind === 'fn' ? [node.body] : []))
  const tokens = []
  for (const reader = new TokenReader(tokenize(source)); !reader.sees(Token.End); reader.advance())
    tokens.push(reader.span)
  return bodies
    .filter(({ statements }) => statements.length > 0)
    .map((body) => ({ ...body, tokens: tokens.filter(({ start, end }) => start > body.at && end < body.end) }))
}

/**
 * Gives a valid shader one slip that breaks the syntax of a statement, and a type error in another function. For each
 * such edit, says what is wrong with the diagnostics, unless they are just those two.
 */
export function faultsOfSlips(validate, source, count, seed) {
  const bodies = bodiesOf(source)
  if (bodies.length < 2) return []
  const faults = []
  const draws = fc.sample(fc.noBias(fc.array(fc.nat(), { minLength: 7, maxLength: 7 })), { numRuns: 4 * count, seed })
  for (const draw of draws) {
    const pick = (list) => list[draw.pop() % list.length]
    const slipped = pick(bodies)
    const token = pick(slipped.tokens)
    const slip = { ...token, text: ` ${pick(SLIPS)(source.slice(token.start, token.end), pick(STRAY))} ` }
    const edited = (...edits) =>
      edits
        .sort((a, b) => b.start - a.start)
        .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source)
    if (parse(edited(slip)).problems.length === 0) continue

    const { start } = pick(pick(bodies.filter((body) => body !== slipped)).statements)
    const found = validate(edited(slip, { start, end: start, text: pick(TYPE_ERRORS) }))
    const lineOf = (offset) => source.slice(0, offset).split('\n').length
    const next = bodies[bodies.indexOf(slipped) + 1]?.end ?? source.length
    const isRight =
      found.length === 2 &&
      found[0].line >= lineOf(slipped.start) &&
      found[0].line <= lineOf(next) &&
      found[1].line === lineOf(start)
    const said = found.map(({ line, message }) => `${line}: ${message}`).join('; ')
    const change = `line ${lineOf(token.start)}, '${source.slice(token.start, token.end)}' to '${slip.text.trim()}'`
    if (faults.push(isRight ? undefined : `${change}: ${said}`) === count) break
  }
  return faults
}
