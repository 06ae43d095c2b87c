import { LIMITS } from '../../diagnostics/limits.js'
import type { Marks } from '../../diagnostics/marks.js'
import { Budget } from '../../ir/budget.js'
import {
  type Binary,
  type BinaryOperator,
  type BuiltinCall,
  type Constant,
  type Construction,
  type Expression,
  ExpressionKind,
  type Index,
  type Load,
  type MemberAccess,
  NO_SOURCE,
  type Unary,
} from '../../ir/expression.js'
import type { ConstantSymbol, Variable } from '../../ir/symbols.js'
import { asStruct, partType, Scalar, type StructType, storeType, type Type, TypeKind } from '../../ir/types.js'
import { asNumber, components, isZero, type ScalarValue, type Value } from '../../ir/values.js'
import type { Job } from './backend.js'
import { intText } from './literals.js'
import type { Namer } from './namer.js'
import { OWN_TYPE, parseTemplate } from './template.js'

export interface PrintOptions {
  readonly namer: Namer
  readonly mappings: Marks | null
  /** Whether the output may carry the source's names in comments. */
  readonly readable: boolean
}

/** How tightly an expression must bind to stand without parentheses. */
export const enum Precedence {
  Any,
  Logical,
  Comparison,
  Sum,
  Product,
  Prefix,
  Postfix,
}

interface Spelling {
  readonly text: string
  readonly precedence: Precedence
  readonly left: Precedence
  readonly right: Precedence
}

const spelling =
  (precedence: Precedence, left: Precedence, right: Precedence) =>
  (operator: BinaryOperator): Spelling => ({ text: ` ${operator} `, precedence, left, right })

const product = spelling(Precedence.Product, Precedence.Product, Precedence.Prefix)
const sum = spelling(Precedence.Sum, Precedence.Sum, Precedence.Product)
const comparison = spelling(Precedence.Comparison, Precedence.Sum, Precedence.Sum)
const logical = spelling(Precedence.Logical, Precedence.Comparison, Precedence.Comparison)
const bitwise = spelling(Precedence.Logical, Precedence.Prefix, Precedence.Prefix)

// biome-ignore format: a row for each family
/** Bitwise and mixed logical operators are bracketed even where C would not need it, for the reader. */
const OPERATORS: Readonly<Record<BinaryOperator, Spelling>> = {
  '*': product('*'), '/': product('/'), '%': product('%'), '+': sum('+'), '-': sum('-'),
  '<': comparison('<'), '>': comparison('>'), '<=': comparison('<='), '>=': comparison('>='), '==': comparison('=='), '!=': comparison('!='),
  '&&': logical('&&'), '||': logical('||'),
  '&': bitwise('&'), '|': bitwise('|'), '^': bitwise('^'), '<<': bitwise('<<'), '>>': bitwise('>>'),
}

/** Of expressions, statements and the items of lists. */
const LONGEST_RUN = 512
const ANYTHING = /^/

/** By the lanes, as digits in base 5. */
const swizzles: string[] = new Array(5 ** 4)

const letterOf = (lane: number): string => 'xyzw'[lane]

function swizzleText(lanes: readonly number[]): string {
  let key = 0
  for (let i = 0; i < lanes.length; i++) key = 5 * key + lanes[i] + 1
  return (swizzles[key] ??= `.${lanes.map(letterOf).join('')}`)
}

/** The expressions that MSL, HLSL and GLSL share. A dialect overrides what it spells differently. */
export abstract class ExpressionPrinter<Own> {
  /** The text so far is `settled` and then `out`. */
  protected settled = ''
  protected out = ''
  /** How many nodes `out` holds. */
  private run = 0
  protected readonly namer: Namer
  /** Null in generated functions, whose offsets are not the user's. */
  protected mappings: Marks | null
  /** The source offset of what is being printed, for a limit to blame. */
  protected at = 0
  /** Where the initial value of the last global stands. A table that lowering made has no other place. */
  protected initializerAt = 0
  private readonly parts = new Budget('array and struct parts in the output', LIMITS.printedParts)
  /** Long names and nested types make the length a product too. */
  protected readonly characters = new Budget('characters in the output', LIMITS.outputLength)

  constructor(
    protected readonly job: Job<Own>,
    protected readonly options: PrintOptions,
  ) {
    this.namer = options.namer
    this.mappings = options.mappings
  }

  protected abstract typeName(type: Type): string
  protected abstract memberNames(struct: StructType): readonly string[]
  protected abstract floatLiteral(value: number, scalar: Scalar): string
  /** A function's name, or a template. */
  protected abstract builtinSpelling(node: BuiltinCall): string
  /** Writes an array or struct from its parts. */
  protected abstract aggregate(type: Type, part: (index: number) => void): void
  protected abstract zeroAggregate(type: Type): void
  protected abstract namedConstant(node: Constant, symbol: ConstantSymbol, minimum: Precedence): void

  /** A template, for an operator that the dialect does not spell as C does. */
  protected operatorSpelling(_node: Unary | Binary): string | undefined {
    return undefined
  }

  private get blamed(): number {
    return this.at >= 0 ? this.at : this.initializerAt
  }

  /** Pays for the text as it grows, so that an output past the limit is refused early. */
  protected settle(): void {
    if (++this.run === LONGEST_RUN) this.endRun()
  }

  private endRun(): void {
    this.run = 0
    this.characters.spend(this.out.length, this.blamed)
    // Until it is read, a joined string is a tree of its pieces, at ten times the size.
    ANYTHING.test(this.out)
    this.settled += this.out
    this.out = ''
  }

  protected mark(at: number, name?: string): void {
    if (this.mappings !== null && at >= 0) this.mappings.add(this.settled.length + this.out.length, at, name)
  }

  /** Writes the text, and maps the token that starts `offset` characters into it. */
  protected token(text: string, offset: number, at: number): void {
    if (this.mappings !== null && at >= 0) this.mappings.add(this.settled.length + this.out.length + offset, at)
    this.out += text
  }

  protected expression(node: Expression, minimum: Precedence): void {
    this.settle()
    if (this.mappings !== null && node.at >= 0) this.mappings.add(this.settled.length + this.out.length, node.at)
    switch (node.kind) {
      case ExpressionKind.Variable:
        return this.variable(node.detail, node.at)
      case ExpressionKind.Load:
        return this.load(node, minimum)
      // Pointers are references or `inout` parameters on every target, so these spell nothing.
      case ExpressionKind.AddressOf:
      case ExpressionKind.Deref:
        return this.expression(node.args[0], minimum)
      case ExpressionKind.Constant:
        return node.symbol
          ? this.namedConstant(node, node.symbol, minimum)
          : this.constant(node.detail, node.type, minimum)
      case ExpressionKind.Swizzle: {
        this.expression(node.args[0], Precedence.Postfix)
        return this.token(swizzleText(node.detail), 1, node.tokenAt)
      }
      case ExpressionKind.Member:
        return this.member(node)
      case ExpressionKind.Index:
        return this.index(node)
      case ExpressionKind.Unary:
        return this.unary(node, minimum)
      case ExpressionKind.Binary:
        return this.binary(node, minimum)
      case ExpressionKind.Construct:
      case ExpressionKind.Convert:
        return this.construction(node)
      case ExpressionKind.Call:
        this.mark(node.tokenAt, node.detail.at >= 0 ? node.detail.name : undefined)
        return this.call(this.namer.nameOf(node.detail, 'function'), node.args)
      case ExpressionKind.Builtin: {
        const spelt = this.builtinSpelling(node)
        const isTemplate = spelt !== node.detail.name && (spelt.includes('(') || spelt.includes('$'))
        return isTemplate ? this.template(spelt, node) : this.call(spelt, node.args)
      }
      case ExpressionKind.Native:
        return this.template(node.detail.template, node)
    }
  }

  protected variable(variable: Variable, at: number): void {
    if (this.mappings !== null && variable.at >= 0) this.mark(at, variable.name)
    this.out += this.namer.nameOfVariable(variable)
  }

  protected load(node: Load, minimum: Precedence): void {
    this.expression(node.args[0], minimum)
  }

  protected member(node: MemberAccess): void {
    const base = node.args[0]
    this.expression(base, Precedence.Postfix)
    this.out += '.'
    if (node.tokenAt !== node.at) this.mark(node.tokenAt, node.detail.name)
    this.out += this.memberNames(asStruct(storeType(base.type)))[node.detail.index]
  }

  protected index(node: Index): void {
    this.expression(node.args[0], Precedence.Postfix)
    this.out += '['
    this.expression(node.args[1], Precedence.Any)
    this.out += ']'
  }

  private unary(node: Unary, minimum: Precedence): void {
    const template = this.operatorSpelling(node)
    if (template !== undefined) return this.template(template, node)
    if (minimum > Precedence.Prefix) this.out += '('
    this.token(node.detail, 0, node.tokenAt)
    this.expression(node.args[0], Precedence.Postfix)
    if (minimum > Precedence.Prefix) this.out += ')'
  }

  private binary(node: Binary, minimum: Precedence): void {
    const template = this.operatorSpelling(node)
    if (template !== undefined) return this.template(template, node)
    const { text, precedence, left, right } = OPERATORS[node.detail]
    const first = node.args[0]
    const isChain =
      precedence === Precedence.Logical && first.kind === ExpressionKind.Binary && first.detail === node.detail
    if (minimum > precedence) this.out += '('
    this.expression(first, isChain ? precedence : left)
    this.token(text, 1, node.tokenAt)
    this.expression(node.args[1], right)
    if (minimum > precedence) this.out += ')'
  }

  protected construction({ type, args }: Construction): void {
    if (type.id > 0) this.call(this.typeName(type), args)
    else this.aggregateOf(type, args)
  }

  private aggregateOf(type: Type, parts: readonly Expression[]): void {
    this.aggregate(type, (i) => this.expression(parts[i], Precedence.Any))
  }

  protected call(name: string, args: readonly Expression[]): void {
    this.out += name
    this.out += '('
    for (let i = 0; i < args.length; i++) {
      if (i > 0) this.out += ', '
      this.expression(args[i], Precedence.Any)
    }
    this.out += ')'
  }

  /** A template must bind as tightly as a call does. */
  protected template(template: string, { type, args, tokenAt }: Expression): void {
    const pieces = parseTemplate(template)
    for (let i = 0; i < pieces.length; i++) {
      const { text, operand, enclosed, token } = pieces[i]
      if (text !== '') this.token(text, token, token < 0 ? NO_SOURCE : tokenAt)
      if (operand === OWN_TYPE) this.out += this.typeName(type)
      else if (operand !== undefined) this.expression(args[operand], enclosed ? Precedence.Any : Precedence.Postfix)
    }
  }

  protected list(count: number, item: (index: number) => void): void {
    for (let i = 0; i < count; i++) {
      if (i > 0) this.out += ', '
      this.parts.spend(1, this.blamed)
      this.settle()
      item(i)
    }
  }

  protected constant(value: Value, type: Type, minimum: Precedence): void {
    if (typeof value === 'object') return this.composite(value, type)
    const text = this.literal(value, type.scalar)
    this.out += minimum > Precedence.Prefix && type.scalar !== Scalar.U32 && text[0] === '-' ? `(${text})` : text
  }

  private composite(value: readonly Value[], type: Type): void {
    if (type.kind === TypeKind.Vector) {
      const lanes = components(value)
      let shown = this.splatsInConstructor() ? 1 : lanes.length
      for (let i = shown; i < lanes.length; i++) if (!Object.is(lanes[i], lanes[0])) shown = lanes.length
      this.out += this.typeName(type)
      for (let i = 0; i < shown; i++) this.out += (i === 0 ? '(' : ', ') + this.literal(lanes[i], type.scalar)
      this.out += ')'
    } else if (type.kind === TypeKind.Matrix) {
      this.out += `${this.typeName(type)}(`
      this.list(type.count, (i) => this.constant(value[i], type.element, Precedence.Any))
      this.out += ')'
    } else if (isZero(value)) this.zeroAggregate(type)
    else this.aggregate(type, (i) => this.constant(value[i], partType(type, i), Precedence.Any))
  }

  protected splatsInConstructor(): boolean {
    return true
  }

  private literal(value: ScalarValue, scalar: Scalar): string {
    if (scalar & Scalar.Float) return this.floatLiteral(asNumber(value), scalar)
    return scalar === Scalar.U32 ? `${value}u` : scalar === Scalar.I32 ? intText(asNumber(value)) : String(value)
  }
}
