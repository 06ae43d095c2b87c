// A syntax tree in, WGSL out. By itself the printer keeps the source's names and literals, and writes only the blanks
// and parentheses that the grammar needs:
//
//   let x = (a * b) + (c - -d);   ->   let x=a*b+(c- -d);
//
// A layout is a subclass. It overrides the method for a piece of syntax to add blanks or brackets around it, or to
// spell a name in another way, and leaves the grammar to this class.
import type * as ast from './ast.js'
import { operatorText } from './operators.js'
import { cannotPrint, ExpressionPrinter } from './print-expression.js'
import { Token } from './tokens.js'

/** A declaration starts at its attributes, which may be lines above. Its name is the nearest to its keyword. */
const keywordAt = ({ attributes, start, at }: ast.Named): number => (attributes.length > 0 ? at : start)

function assignmentText(operator: Token): string {
  if (operator === Token.Equal) return '='
  return operator === Token.PlusPlus ? '++' : operator === Token.MinusMinus ? '--' : `${operatorText(operator)}=`
}

export class Printer extends ExpressionPrinter {
  module(directives: readonly ast.Directive[], declarations: readonly ast.Declaration[]): string {
    for (const node of directives) this.directive(node)
    for (const node of declarations) this.declaration(node)
    return this.out
  }

  protected directive({ kind, start, words }: ast.Directive): void {
    const list = words.map(({ text }) => text).join(',')
    this.write(kind, start)
    this.write(kind === 'diagnostic' ? `(${list});` : `${list};`)
  }

  protected declaration(node: ast.Declaration): void {
    switch (node.kind) {
      case 'fn':
        return this.function(node)
      case 'struct':
        this.write('struct', node.start)
        this.declaredName(node)
        return this.fields('{', node.members, '}')
      case 'alias':
        this.write('alias', node.start)
        this.declaredName(node)
        this.put('=')
        this.identifier(node.type)
        return this.put(';')
      case 'error':
        return cannotPrint()
      default:
        return this.statement(node)
    }
  }

  protected declaredName({ name, at }: ast.NamedDeclaration | ast.Field): void {
    this.write(name.text, at)
  }

  private function(node: ast.FunctionDeclaration): void {
    this.attributes(node.attributes)
    this.write('fn', keywordAt(node))
    this.declaredName(node)
    this.fields('(', node.parameters, ')')
    if (node.result) {
      this.put('->')
      this.attributes(node.resultAttributes)
      this.identifier(node.result)
    }
    this.block(node.body)
  }

  private fields(open: string, fields: readonly ast.Field[], close: string): void {
    this.put(open)
    for (const field of fields) {
      if (field !== fields[0]) this.put(',')
      this.field(field)
    }
    this.put(close)
  }

  protected field(node: ast.Field): void {
    this.attributes(node.attributes)
    this.declaredName(node)
    this.put(':')
    this.identifier(node.type)
  }

  private attributes(attributes: readonly ast.Attribute[]): void {
    for (const attribute of attributes) this.attribute(attribute)
  }

  protected attribute({ name, start, args, words }: ast.Attribute): void {
    this.write('@', start)
    this.write(name)
    if (args.length > 0) this.arguments(args)
    if (words.length === 0) return
    for (const word of words) {
      this.put(word === words[0] ? '(' : ',')
      this.write(word.text, word.start)
    }
    this.put(')')
  }

  protected block({ attributes, statements, continuing }: ast.Block): void {
    this.attributes(attributes)
    this.put('{')
    for (const statement of statements) this.statement(statement)
    if (continuing) {
      this.write('continuing', continuing.at)
      this.block(continuing)
    }
    this.put('}')
  }

  protected statement(node: ast.Statement): void {
    switch (node.kind) {
      case 'block':
        return this.block(node)
      case 'if':
        return this.if(node)
      case 'switch':
        return this.switch(node)
      case 'loop':
        return this.loop(node)
      default:
        this.simpleStatement(node)
        this.put(';')
    }
  }

  /** What stands after a keyword, where parentheses are optional. */
  protected condition(node: ast.Expression): void {
    this.expression(node)
  }

  private if({ attributes, at, condition, body, otherwise }: ast.If): void {
    this.attributes(attributes)
    this.write('if', at)
    this.condition(condition)
    this.block(body)
    if (!otherwise) return
    this.write('else')
    this.statement(otherwise)
  }

  private switch({ attributes, at, selector, bodyAttributes, cases }: ast.Switch): void {
    this.attributes(attributes)
    this.write('switch', at)
    this.condition(selector)
    this.attributes(bodyAttributes)
    this.put('{')
    for (const clause of cases) this.case(clause)
    this.put('}')
  }

  private case({ start, selectors, body }: ast.Case): void {
    if (selectors.length > 1 || selectors[0] !== null) this.write('case', start)
    for (const [i, selector] of selectors.entries()) {
      if (i > 0) this.put(',')
      if (selector) this.expression(selector)
      else this.write('default', start)
    }
    this.caseBody(body)
  }

  protected caseBody(body: ast.Block): void {
    this.block(body)
  }

  /** The tree has one node for all three loops. Its parts choose the keyword. */
  private loop({ attributes, at, initializer, condition, update, body }: ast.Loop): void {
    this.attributes(attributes)
    if (initializer || update) {
      this.write('for(', at)
      if (initializer) this.simpleStatement(initializer)
      this.put(';')
      if (condition) this.expression(condition)
      this.put(';')
      if (update) this.simpleStatement(update)
      this.put(')')
    } else if (condition) {
      this.write('while', at)
      this.condition(condition)
    } else this.write('loop', at)
    this.block(body)
  }

  /** A statement that has no braces, without its semicolon. */
  private simpleStatement(node: ast.Statement): void {
    switch (node.kind) {
      case 'var':
      case 'let':
      case 'const':
      case 'override':
        return this.valueDeclaration(node)
      case 'assign':
        if (node.target) this.expression(node.target)
        else this.write('_', node.start)
        this.write(assignmentText(node.operator), node.operatorAt)
        break
      case 'call':
        break
      case 'break-if':
        this.write('break if', node.start)
        return this.condition(node.value)
      case 'assert':
        this.write('const_assert', node.start)
        break
      case 'return':
      case 'break':
      case 'continue':
      case 'discard':
        this.write(node.kind, node.start)
        break
      default:
        cannotPrint()
    }
    if (node.value) this.expression(node.value)
  }

  private valueDeclaration(node: ast.ValueDeclaration): void {
    const { attributes, template, type, initializer } = node
    this.attributes(attributes)
    this.write(node.kind, keywordAt(node))
    if (template) this.addressSpace(template)
    this.declaredName(node)
    if (type) {
      this.put(':')
      this.identifier(type)
    }
    if (!initializer) return
    this.write('=')
    this.expression(initializer)
  }

  protected addressSpace(template: readonly ast.Expression[]): void {
    this.template(template)
  }
}
