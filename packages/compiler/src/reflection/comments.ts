import type { Span } from '../diagnostics/problem.js'
import { namedPartOf, type TranslationUnit } from '../syntax/ast.js'
import type { JsFunction, Reflection } from './interface.js'

const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/
const linesOf = (text: string): string[] => text.split(LINE_BREAK)

/** Gives each part of a reflection the comments of its declaration. */
export function addComments(reflection: Reflection, unit: TranslationUnit): void {
  const comments = new Comments(unit.source, unit.comments)
  const named = unit.declarations.flatMap((node) => namedPartOf(node) ?? [])
  const declarations = new Map(named.map((node) => [node.name.text, node]))
  const add = (part: { comment?: string }, span: Span | undefined): void => {
    const comment = span && comments.of(span)
    if (comment) part.comment = comment
  }
  const { entryPoints, structs, bindings, overrides, constants } = reflection
  for (const part of [...entryPoints, ...structs, ...bindings, ...overrides, ...constants])
    add(part, declarations.get(part.name))
  for (const { name, members } of structs) {
    const node = declarations.get(name)
    if (node?.kind === 'struct') for (const [i, member] of members.entries()) add(member, node.members[i])
  }
}

export function addFunctionComments(functions: readonly JsFunction[], unit: TranslationUnit): void {
  const comments = new Comments(unit.source, unit.comments)
  const byName = new Map(functions.map((func) => [func.name, func]))
  for (const node of unit.declarations.flatMap((declaration) => namedPartOf(declaration) ?? [])) {
    const func = byName.get(node.name.text)
    const comment = func && comments.of(node)
    if (comment) func.comment = comment
  }
}

export class Comments {
  private readonly byStart = new Map<number, Span>()
  /** By where the next token or comment starts. */
  private readonly byNext = new Map<number, Span>()

  constructor(
    private readonly text: string,
    comments: readonly Span[],
  ) {
    const blank = /[\s\u0085\u200E\u200F]*/y
    for (const comment of comments) {
      blank.lastIndex = comment.end
      blank.test(text)
      this.byStart.set(comment.start, comment)
      this.byNext.set(blank.lastIndex, comment)
    }
  }

  of({ start, end }: Span): string {
    const after = this.after(end)
    return [...this.above(start), ...(after ? [after] : [])]
      .flatMap((comment) => wordsOf(this.text.slice(comment.start, comment.end)))
      .join('\n')
      .trim()
  }

  /** A node together with its comments. */
  around({ start, end }: Span): Span {
    return { start: this.above(start).at(0)?.start ?? start, end: this.after(end)?.end ?? end }
  }

  /** Up to an empty line, or a comment that ends the line of something else. */
  private above(start: number): Span[] {
    const found: Span[] = []
    let next = start
    for (let comment = this.byNext.get(next); comment; comment = this.byNext.get(next)) {
      const breaks = linesOf(this.text.slice(comment.end, next)).length - 1
      if (breaks > 1 || (breaks === 1 && !this.startsLine(comment.start))) break
      found.push(comment)
      next = comment.start
    }
    return found.reverse()
  }

  /** One that ends the line. */
  private after(end: number): Span | undefined {
    const gap = /[ \t]*[,;]?[ \t]*/y
    gap.lastIndex = end
    gap.test(this.text)
    const comment = this.byStart.get(gap.lastIndex)
    if (!comment) return undefined
    const restOfLine = /[ \t]*(?:$|[\n\v\f\r\u0085\u2028\u2029}])/y
    restOfLine.lastIndex = comment.end
    return restOfLine.test(this.text) ? comment : undefined
  }

  private startsLine(start: number): boolean {
    let at = start
    while (this.text[at - 1] === ' ' || this.text[at - 1] === '\t') at--
    return at === 0 || LINE_BREAK.test(this.text[at - 1])
  }
}

/** The lines of a comment, without its marks. */
function wordsOf(comment: string): string[] {
  if (comment[1] === '/') return [comment.replace(/^\/+ ?/, '').trimEnd()]
  return linesOf(comment.slice(2, -2).replace(/^\*+/, '').trim()).map((line) => line.trim().replace(/^\*( |$)/, ''))
}
