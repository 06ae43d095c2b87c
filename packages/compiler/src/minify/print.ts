import type { Directive } from '../syntax/ast.js'
import { TermPrinter } from './print-terms.js'
import { type Clause, type ClauseKind, EMPTY, type Entity, type Term } from './tree.js'

const keywordOf = (kind: ClauseKind): string =>
  kind === 'assert' ? 'const_assert' : kind === 'break-if' ? 'break if' : kind

/** A declaration starts at its attributes, which may be lines above. Its name is the nearest to its keyword. */
const keywordAt = ({ attributes, entity, at }: Clause): number => (attributes.length > 0 && entity ? entity.at : at)

export class Printer extends TermPrinter {
  module(directives: readonly Directive[], declarations: readonly Clause[]): string {
    for (const { kind, start, words } of directives) {
      const list = words.map(({ text }) => text).join(',')
      this.write(kind, start)
      this.write(kind === 'diagnostic' ? `(${list});` : `${list};`)
    }
    for (const clause of declarations) this.declaration(clause)
    return this.out
  }

  protected declaration(clause: Clause): void {
    this.clause(clause)
  }

  protected clause(clause: Clause): void {
    const { kind, at, children, value } = clause
    this.attributes(clause.attributes)
    switch (kind) {
      case 'block':
        return this.block(clause)
      case 'struct':
        this.write(kind, at)
        this.declared(clause)
        return this.fields(children, children.length, '{', '}')
      case 'fn':
        return this.function(clause)
      case 'if':
        this.write(kind, at)
        this.condition(value as Term)
        this.clause(children[0])
        if (children.length < 2) return
        this.write('else')
        return this.clause(children[1])
      case 'switch':
        this.write(kind, at)
        this.condition(value as Term)
        this.attributes(clause.innerAttributes)
        return this.block(clause)
      case 'case':
        return this.case(clause)
      case 'for':
        return this.for(clause)
      case 'loop':
        this.write(kind, at)
        this.attributes(children[0].attributes)
        return this.block(children[0], children[1])
      default:
        this.simple(clause)
        this.put(';')
    }
  }

  /** What stands between a keyword and its block, where parentheses are optional. */
  protected condition(term: Term): void {
    this.term(term)
  }

  private attributes(attributes: readonly Term[]): void {
    for (let i = 0; i < attributes.length; i++) this.attribute(attributes[i])
  }

  protected attribute({ text, at, args }: Term): void {
    this.write('@', at)
    this.write(text)
    if (args.length > 0) this.arguments(args)
  }

  private block({ children }: Clause, continuing?: Clause): void {
    this.put('{')
    for (let i = 0; i < children.length; i++) this.clause(children[i])
    if (continuing) {
      this.write('continuing', continuing.at)
      this.clause(continuing)
    }
    this.put('}')
  }

  private declared(clause: Clause): void {
    const entity = clause.entity as Entity
    this.name(entity, entity.at)
  }

  private fields(fields: readonly Clause[], count: number, open: string, close: string): void {
    this.put(open)
    for (let i = 0; i < count; i++) {
      const field = fields[i]
      if (i > 0) this.put(',')
      this.attributes(field.attributes)
      this.declared(field)
      this.put(':')
      this.term(field.type as Term)
    }
    this.put(close)
  }

  private function(clause: Clause): void {
    const { children, type } = clause
    this.write('fn', keywordAt(clause))
    this.declared(clause)
    this.fields(children, children.length - 1, '(', ')')
    if (type) {
      this.put('->')
      this.attributes(clause.innerAttributes)
      this.term(type)
    }
    this.clause(children[children.length - 1])
  }

  private case({ list, at, children }: Clause): void {
    if (list.length > 1 || list[0].text !== 'default') this.write('case', at)
    for (const [i, selector] of list.entries()) {
      if (i > 0) this.put(',')
      this.term(selector)
    }
    this.caseBody(children[0])
  }

  protected caseBody(body: Clause): void {
    this.clause(body)
  }

  private for({ at, value, children }: Clause): void {
    const initializer = children[0]
    const update = children[2]
    if (value && initializer === EMPTY && update === EMPTY) {
      this.write('while', at)
      this.condition(value)
    } else {
      this.write('for(', at)
      this.simple(initializer)
      this.put(';')
      if (value) this.term(value)
      this.put(';')
      this.simple(update)
      this.put(')')
    }
    this.clause(children[1])
  }

  protected addressSpace(list: readonly Term[]): void {
    this.template(list)
  }

  /** A statement or declaration that has no braces, without its semicolon. */
  private simple(clause: Clause): void {
    const { kind, at, type, target, value } = clause
    if (kind === 'assign') {
      if (target) this.term(target)
      else this.write('_', at)
      this.write(clause.operator, clause.operatorAt)
    } else if (kind !== 'call' && kind !== 'empty') this.write(keywordOf(kind), keywordAt(clause))

    if (clause.entity) {
      if (clause.list.length > 0) this.addressSpace(clause.list)
      this.declared(clause)
      if (type) {
        this.put(kind === 'alias' ? '=' : ':')
        // An alias that the minifier made must not be defined as itself.
        if (at < 0) this.word(type)
        else this.term(type)
      }
      if (value) this.write('=')
    }
    if (kind === 'break-if') this.condition(value as Term)
    else if (value) this.term(value)
  }
}
