// A piece that is left unchecked may hold the `#ifdef` lines of the app's own preprocessor. We decide none of them, but
// what we paste or move must stay under the same conditions.

import { errorIn } from '../diagnostics/diagnostic.js'
import { LIMITS } from '../diagnostics/limits.js'
import { problem, type Span } from '../diagnostics/problem.js'
import type { SourceFile } from '../diagnostics/source-file.js'
import type { TokenReader } from '../syntax/token-reader.js'
import { Token } from '../syntax/tokens.js'
import type { Joiner } from './joined-file.js'

export interface HashLine extends Span {
  readonly role: 'if' | 'elif' | 'else' | 'endif' | 'define' | 'other'
  readonly keyword: string
  /** Those after its keyword. */
  readonly words: readonly string[]
}

const seesHash = (reader: TokenReader): boolean => reader.sees(Token.Invalid) && reader.text === '#'

/** Reads past a line that starts with `#`, if the reader is at one. */
export function readHashLine(reader: TokenReader): HashLine | undefined {
  if (!seesHash(reader) || !reader.startsLine) return undefined
  const { start } = reader
  const tokens: string[] = []
  reader.advance()
  for (; !reader.sees(Token.End) && !reader.sees(Token.Include) && !reader.startsLine; reader.advance())
    tokens.push(reader.text)
  const [keyword = '', ...words] = tokens
  return { start, end: reader.previousEnd, role: roleOf(keyword, words), keyword, words }
}

function roleOf(keyword: string, words: readonly string[]): HashLine['role'] {
  if (keyword === 'endif') return keyword
  if (keyword === 'else' && !words[0]?.startsWith('if')) return keyword
  if (/^if(n?def)?$/.test(keyword)) return 'if'
  if (/^el(se|(se)?if(n?def)?)$/.test(keyword)) return 'elif'
  return keyword === 'define' || keyword === 'undef' ? 'define' : 'other'
}

/** From an `#if` to its `#endif`. */
interface Group {
  readonly file: SourceFile
  /** The line that opens each branch. */
  readonly heads: HashLine[]
  /** How many definitions came before it. */
  readonly definitions: number
}

/** The index of a branch in each group that is open at some place, outermost first. */
export type Branches = ReadonlyMap<Group, number>

/** Follows the preprocessor's lines through a text. */
export class Preprocessor {
  here: Branches = new Map()
  private definitions = 0
  /** For each macro, how many definitions came before its last. */
  private readonly defined = new Map<string, number>()

  meet(line: HashLine, file: SourceFile): void {
    if (line.role === 'other') return
    if (line.role === 'define') return void this.defined.set(line.words[0], this.definitions++)
    const here = new Map(this.here)
    const innermost = [...here.keys()].at(-1)
    if (line.role === 'if') here.set({ file, heads: [line], definitions: this.definitions }, 0)
    else if (innermost && line.role === 'endif') here.delete(innermost)
    else if (innermost?.file === file) here.set(innermost, innermost.heads.push(line) - 1)
    if (here.size > LIMITS.syntaxNesting)
      throw errorIn(file, problem(line, 'limit-exceeded', "the nesting of '#if'", LIMITS.syntaxNesting))
    this.here = here
  }

  /** The branches within these that none of the `covered` ones reaches. No two of them hold at once. */
  *gaps(covered: readonly Branches[], within: Branches = this.here): Generator<Branches> {
    const rivals = covered.filter((branches) => [...branches].every(([group, i]) => (within.get(group) ?? i) === i))
    if (rivals.length === 0) return yield within
    const undecided = rivals.map((branches) =>
      [...branches.keys()].find((group) => !within.has(group) && this.isStable(group, group.definitions)),
    )
    const [group] = undecided
    if (!group || undecided.includes(undefined)) return
    if (within.size >= LIMITS.syntaxNesting)
      throw errorIn(group.file, problem(group.heads[0], 'limit-exceeded', "the nesting of '#if'", LIMITS.syntaxNesting))
    const count = group.heads.length + (group.heads.at(-1)?.role === 'else' ? 0 : 1)
    for (let index = 0; index < count; index++) yield* this.gaps(rivals, new Map(within).set(group, index))
  }

  /** Those of the open branches that would be taken at the top of the text too. */
  stableBranches(): Branches {
    return new Map([...this.here].filter(([group]) => this.isStable(group, 0)))
  }

  /** Whether a group's test gives what it gave after so many definitions, so that its lines can be repeated. */
  private isStable({ heads }: Group, since: number): boolean {
    return heads.every(({ words }) => words.every((word) => (this.defined.get(word) ?? -1) < since))
  }
}

/** Writes the lines that lead into these branches, less those already open, and gives the text that ends them. */
export function openBranches(joiner: Joiner, branches: Branches, open: Branches = new Map()): string {
  let ending = ''
  for (const [group, index] of branches) {
    if (open.has(group)) continue
    const { file, heads } = group
    for (const { start, end } of heads.slice(0, index + 1)) {
      joiner.copy(file, start, end)
      joiner.breakLine(file, end - 1)
    }
    if (index === heads.length) joiner.write('#else\n', file, heads[0])
    ending += '#endif\n'
  }
  return ending
}
