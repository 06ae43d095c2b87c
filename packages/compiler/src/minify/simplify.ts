import { isAbstract } from '../ir/conversion.js'
import { isScalarOrVector, Scalar, type Type, TypeKind, VOID } from '../ir/types.js'
import { Constants } from './constants.js'
import { isConstructor, mergeLanes, shortenSwizzle } from './lanes.js'
import { generatorName, shortTypeName } from './literals.js'
import { Step } from './plan.js'
import { type Clause, Form, hasEffect, isRuntime, isUnary, sameTerm, Term, word } from './tree.js'

const ARITHMETIC = new Set(['+', '-', '*', '/', '%'])
const COMPOUND = new Set([...ARITHMETIC, '&', '|', '^', '<<', '>>'])
/** The right operand with which an integer operator gives back its left one. */
const NEUTRAL: Partial<Record<string, number>> = { '+': 0, '-': 0, '|': 0, '^': 0, '<<': 0, '>>': 0, '*': 1, '/': 1 }

/** Rewrites one term or assignment, whose parts are done, as a shorter one of the same type and value. */
export class Simplifier {
  readonly constants: Constants
  private readonly types: boolean
  private readonly expressions: boolean

  constructor(steps: Step, mayNameTypes: boolean) {
    this.constants = new Constants((steps & Step.Constants) !== 0, mayNameTypes)
    this.types = (steps & Step.Types) !== 0 && mayNameTypes
    this.expressions = (steps & Step.Expressions) !== 0
  }

  term(term: Term): Term {
    const simple = this.operation(term)
    return simple.value === undefined ? simple : this.constants.folded(simple)
  }

  private operation(term: Term): Term {
    const { args } = term
    switch (term.form) {
      case Form.Word:
        if (term.text === 'array' && args.length === 2) args[1] = this.constants.integer(args[1])
        return (args.length > 0 && this.shortType(term.type, term.at)) || term.measured()
      case Form.Call:
        return this.call(term.measured())
      case Form.Binary:
        return this.binary(term)
      case Form.Unary:
        if (isUnary(args[0], term.text === '*' ? '&' : term.text === '&' ? '*' : '')) return args[0].args[0]
        return term.measured()
      case Form.Index:
        args[1] = this.constants.integer(args[1])
        if (isUnary(args[0], '&')) args[0] = args[0].args[0]
        return term.measured()
      case Form.Member:
        if (isUnary(args[0], '&')) args[0] = args[0].args[0]
        return this.expressions ? shortenSwizzle(term.measured()) : term.measured()
      default:
        return term
    }
  }

  private shortType(type: Type, at: number): Term | undefined {
    const name = this.types && type.id > 0 && !isAbstract(type) ? shortTypeName(type) : undefined
    return name === undefined ? undefined : word(name, at, type)
  }

  private call(call: Term): Term {
    const head = call.head as Term
    const { type, args } = call
    const constructs = isConstructor(call)
    if (this.expressions && isRuntime(call)) {
      const isCast = constructs || head.text === 'bitcast'
      if (isCast && args.length === 1 && args[0].type === type) return args[0]
      const merged = mergeLanes(call, false)
      if (merged !== call) return shortenSwizzle(merged)
    }
    if (constructs && head.type === VOID) call.head = this.shortType(type, head.at) ?? head
    this.constants.arguments(call)
    if (constructs && this.types && call.head?.form === Form.Word && infers(call))
      call.head = word(generatorName(type), head.at, type.id > 0 ? type : VOID)
    return call.measured()
  }

  private binary(term: Term): Term {
    const { args, type, text } = term
    if (this.expressions && isRuntime(term.measured())) {
      const left = args[0]
      const right = args[1]
      if (type.scalar & Scalar.Int) {
        if (left.type === type && isNeutral(right, text)) return left
        if (right.type === type && (text === '+' || text === '*') && isNeutral(left, text)) return right
      }
      if (ARITHMETIC.has(text)) {
        if (isConcreteVector(left)) args[1] = unsplat(right)
        if (isConcreteVector(args[1])) args[0] = unsplat(left)
      }
      const positive = text === '+' && negated(args[1])
      if (positive) return this.binary(new Term(Form.Binary, type, term.at, '-', [args[0], positive]))
    }
    this.constants.operands(text, args)
    return term.measured()
  }

  /** Also writes `x = x + y` as `x += y`, and `i += 1` as `i++`. */
  assignment(clause: Clause): void {
    const { target, value } = clause
    if (!target || !value) return
    if (clause.operator !== '=') {
      const operands = [target, value]
      this.constants.operands(clause.operator.slice(0, -1), operands)
      clause.value = operands[1]
    } else if (this.expressions && isUpdateOf(target, value)) {
      clause.operator = `${value.text}=`
      clause.value = value.args[1]
    } else clause.value = this.constants.converted(value, target.type)

    const step = clause.operator === '+=' ? '++' : clause.operator === '-=' ? '--' : undefined
    if (this.expressions && step && target.type.kind === TypeKind.Scalar && target.type.scalar & Scalar.Int) {
      if (!isNumber(clause.value, 1)) return
      clause.operator = step
      clause.value = null
    }
  }
}

/** Whether the constructor would infer its type from its arguments. */
function infers({ type, args }: Term): boolean {
  if (type.kind === TypeKind.Scalar || type.kind === TypeKind.Struct || isAbstract(type)) return false
  return args.some((arg) =>
    type.kind === TypeKind.Array ? arg.type === type.element : arg.type.scalar === type.scalar,
  )
}

const isNumber = ({ value, type }: Term, number: number | undefined): boolean =>
  value !== undefined && type.kind === TypeKind.Scalar && Number(value) === number

const isNeutral = (term: Term, operator: string): boolean =>
  term.value !== undefined && isNumber(term, NEUTRAL[operator])

const isConcreteVector = ({ type }: Term): boolean => type.kind === TypeKind.Vector && !isAbstract(type)

/** The `s` of `vec3(s)`, which arithmetic with a vector repeats by itself. */
function unsplat(term: Term): Term {
  const isSplat = isConstructor(term) && term.type.kind === TypeKind.Vector && term.args.length === 1
  return isSplat && term.args[0].type.kind === TypeKind.Scalar ? term.args[0] : term
}

/** The `x` of `-x`, where adding the one is just subtracting the other. */
function negated(term: Term): Term | undefined {
  if (isUnary(term, '-') && isRuntime(term)) return term.args[0]
  if (term.form !== Form.Literal || term.text[0] !== '-' || (term.type.scalar & Scalar.Float) === 0) return undefined
  const positive = new Term(Form.Literal, term.type, term.at, term.text.slice(1))
  positive.value = -Number(term.value)
  return positive
}

function isUpdateOf(target: Term, value: Term): boolean {
  if (value.form !== Form.Binary || !COMPOUND.has(value.text) || hasEffect(value)) return false
  return isScalarOrVector(target.type) && sameTerm(target, value.args[0])
}
