import type { Marks } from '../diagnostics/marks.js'
import type { Type } from '../ir/types.js'
import { type Entity, Form, type Term } from './tree.js'

/** The levels of WGSL's grammar, loosest first. Shifts and bitwise operators take only unary operands. */
// biome-ignore format: one row
const enum Level { Any, Logical, Relational, Shift, Sum, Product, Unary, Postfix }

interface Grammar {
  readonly level: Level
  readonly left: Level
  readonly right: Level
}

const row = (operators: string, level: Level, left: Level, right: Level): [string, Grammar][] =>
  operators.split(' ').map((operator) => [operator, { level, left, right }])

const GRAMMAR = new Map([
  ...row('* / %', Level.Product, Level.Product, Level.Unary),
  ...row('+ -', Level.Sum, Level.Sum, Level.Product),
  ...row('<< >>', Level.Shift, Level.Unary, Level.Unary),
  ...row('< > <= >= == !=', Level.Relational, Level.Shift, Level.Shift),
  ...row('&& ||', Level.Logical, Level.Relational, Level.Relational),
  ...row('& | ^', Level.Any, Level.Unary, Level.Unary),
])

// biome-ignore format: one row
const enum Char { Star = 42, Minus = 45, Slash = 47, Equal = 61, Greater = 62, Underscore = 95 }

const isWordPart = (code: number): boolean =>
  code >= 97
    ? code <= 122 || code > 127
    : code >= 65
      ? code <= 90 || code === Char.Underscore
      : code >= 48 && code <= 57

/** Whether two tokens would be read as one, or as the start of a comment. */
function fuses(last: number, first: number): boolean {
  if (last === Char.Minus) return first === Char.Minus
  if (last === Char.Slash) return first === Char.Star
  if (last === Char.Greater) return first === Char.Equal
  return isWordPart(last) && isWordPart(first)
}

/** Whether an operator that passes `test` may be printed outside all brackets. */
function shows(term: Term, test: (operator: string) => boolean): boolean {
  if (term.form !== Form.Binary || (GRAMMAR.get(term.text) as Grammar).level > Level.Shift) return false
  return test(term.text) || shows(term.args[1], test) || shows(term.args[0], test)
}

/** The level that a binary operator needs of its left operand. A logical or bitwise one may be chained. */
function leftLevel({ text, args }: Term, { level, left }: Grammar): Level {
  return level <= Level.Logical && args[0].form === Form.Binary && args[0].text === text ? level : left
}

const opensTemplate = (operator: string): boolean => operator === '<'
const closesTemplate = (operator: string): boolean => operator[0] === '>'

/** Prints expressions with only the spaces and parentheses that they need. */
export class TermPrinter {
  protected out = ''
  private last = 0

  constructor(
    private readonly aliases: ReadonlyMap<Type, Entity>,
    private readonly marks: Marks | null,
  ) {}

  /** Writes a token, and maps it to the source if it has a place there. */
  protected write(token: string, at = -1, name?: string): void {
    if (fuses(this.last, token.charCodeAt(0))) this.out += ' '
    if (this.marks !== null && at >= 0) this.marks.add(this.out.length, at, name)
    this.out += token
    this.last = token.charCodeAt(token.length - 1)
  }

  /** Writes punctuation that fuses with nothing on either side. */
  protected put(punctuation: string): void {
    this.out += punctuation
    this.last = 0
  }

  protected name(entity: Entity, at: number): void {
    this.write(entity.outputName, at, entity.name)
  }

  protected term(term: Term, needs = Level.Any): void {
    const { args, text, at } = term
    switch (term.form) {
      case Form.Name:
        return this.name(term.entity as Entity, at)
      case Form.Literal:
        return this.write(text, at)
      case Form.Word: {
        const alias = this.aliases.size > 0 && this.aliases.get(term.type)
        return alias ? this.write(alias.outputName, at) : this.word(term)
      }
      case Form.Call:
        this.term(term.head as Term)
        return this.arguments(args)
      case Form.Member:
        this.term(args[0], Level.Postfix)
        this.put('.')
        return term.entity ? this.name(term.entity, at) : this.write(text, at)
      case Form.Index:
        if (this.enclosesBase(term)) this.enclosed(args[0])
        else this.term(args[0], Level.Postfix)
        this.put('[')
        this.term(args[1])
        return this.put(']')
      case Form.Unary:
        if (needs > Level.Unary) return this.enclosed(term)
        this.write(text, at)
        return this.term(args[0], Level.Unary)
      default:
        return this.binary(term, needs)
    }
  }

  /** Whether to bracket the base of an index that has no need of it. */
  protected enclosesBase(_index: Term): boolean {
    return false
  }

  /** Whether the term is printed with a parenthesis first. */
  protected startsEnclosed(term: Term, needs = Level.Any): boolean {
    const { form, text, args } = term
    if (form === Form.Index && this.enclosesBase(term)) return true
    if (form === Form.Member || form === Form.Index) return this.startsEnclosed(args[0], Level.Postfix)
    if (form !== Form.Binary) return form === Form.Unary && needs > Level.Unary
    const grammar = GRAMMAR.get(text) as Grammar
    return needs > grammar.level || this.startsEnclosed(args[0], leftLevel(term, grammar))
  }

  protected enclosed(term: Term): void {
    this.put('(')
    this.term(term)
    this.put(')')
  }

  private binary(term: Term, needs: Level): void {
    const { text, args } = term
    const grammar = GRAMMAR.get(text) as Grammar
    if (needs > grammar.level) return this.enclosed(term)
    this.term(args[0], leftLevel(term, grammar))
    this.operator(term)
    // `a<b>>c` would be read as the template `a<b>`.
    this.term(args[1], text === '<' && args[1].text === '>>' ? Level.Unary : grammar.right)
  }

  protected operator(term: Term): void {
    this.write(term.text, term.at)
  }

  protected word({ text, args, at }: Term): void {
    this.write(text, at)
    this.template(args)
  }

  protected template(args: readonly Term[]): void {
    if (args.length === 0) return
    for (let i = 0; i < args.length; i++) {
      this.put(i === 0 ? '<' : ',')
      this.term(args[i], Level.Sum)
    }
    this.write('>')
  }

  /** In `f(a<b,c>d)` the comparisons would be read as a template list. */
  protected arguments(args: readonly Term[]): void {
    let lastCloser = args.length - 1
    while (lastCloser > 0 && !shows(args[lastCloser], closesTemplate)) lastCloser--
    this.put('(')
    for (let i = 0; i < args.length; i++) {
      if (i > 0) this.put(',')
      if (i < lastCloser && shows(args[i], opensTemplate)) this.enclosed(args[i])
      else this.term(args[i])
    }
    this.put(')')
  }
}
