// Before: `@workgroup_size(cells / rows)`
// After:  `override workgroup_size_x = cells / (rows == 0 ? 1 : rows);`, and `@workgroup_size(workgroup_size_x)`

import { fold } from '../../builtins/fold.js'
import { binary, builtin, cast } from '../../builtins/make.js'
import { I32_MIN, U32_MAX } from '../../builtins/numbers.js'
import { required } from '../../invariant.js'
import * as build from '../../ir/build.js'
import {
  type BinaryOperator,
  type BuiltinCall,
  type Expression,
  ExpressionKind,
  NO_SOURCE,
  withArgs,
} from '../../ir/expression.js'
import { Variable, VariableKind } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { BOOL, Scalar, type Type, TypeKind } from '../../ir/types.js'
import { isStable } from '../../lower/rewriter.js'
import type { Job } from './backend.js'
import { refuseToKeep } from './kept-overrides.js'

/** How a target leaves constants to its host. */
export interface OverrideStyle {
  readonly mechanism: 'macro' | 'function-constant' | 'specialization'
  /**
   * FXC takes no `?:` in a size, and works it out in floating point: a large product or difference does not wrap, and a
   * quotient just short of a whole number is rounded up.
   */
  readonly suitsFxc?: boolean
}

/** Its product with any `u32` is exact in a double. */
const isSmall = ({ detail }: Expression): boolean => typeof detail === 'number' && detail <= 2 ** 21

/** To the passes, its value is not known before the shader runs. */
export function openConstant(
  name: string,
  at: number,
  type: Type,
  initializer: Expression | null,
  origin?: Variable,
): Variable {
  return new Variable(VariableKind.Override, name, at, type, { initializer, origin, traits: Trait.Runtime })
}

/**
 * Rewrites sizes with what every target can work out before a shader runs: operators on integers and booleans, and a
 * choice between two values. SPIR-V has no floats there, and the others would fold them at a precision of their own.
 * No step is undefined for any value, as even one that is not chosen is evaluated.
 */
export class SizeBuilder {
  constructor(
    private readonly job: Job,
    private readonly style: OverrideStyle,
    /** The constant that stands for each override. */
    private readonly values: ReadonlyMap<Variable, Expression>,
    /** It adds to these. */
    private readonly globals: Variable[],
  ) {}

  /** A constant at module scope. A compiler refuses a macro's size if it is below 1; elsewhere it counts as 1. */
  size(node: Expression, name: string): Expression {
    let size = this.lower(withoutCast(node))
    if (this.style.mechanism !== 'macro') {
      size = this.named(size)
      size = this.choose(unsigned(size), build.u32(1), binary(size, '<', build.filled(size.type, 1)))
    }
    const named = this.named(size, name)
    return named.kind === ExpressionKind.Variable ? build.use(named.detail, node.at) : named
  }

  /** An expression that is free to repeat. */
  named(value: Expression, name = 'size_part', at = NO_SOURCE): Expression {
    if (isStable(value)) return value
    const variable = openConstant(name, at, value.type, value)
    this.globals.push(variable)
    return build.use(variable)
  }

  /** As `select`, which the C family has as a function, and so not in a constant. */
  choose(no: Expression, yes: Expression, condition: Expression): Expression {
    if (this.style.mechanism === 'specialization') return builtin('select', [no, yes, condition])
    if (!this.style.suitsFxc) return build.native(no.type, '($2 ? $1 : $0)', [no, yes, condition])
    const holds = this.named(condition, 'condition')
    const fails = fold(build.not(holds))
    if (no.type === BOOL) return binary(binary(holds, '&&', yes), '||', binary(fails, '&&', no))
    const times = (value: Expression, flag: Expression): Expression => binary(unsigned(value), '*', unsigned(flag))
    return cast(no.type.scalar, binary(times(yes, holds), '+', times(no, fails)))
  }

  lower(node: Expression): Expression {
    const { type, args } = node
    if (node.kind === ExpressionKind.Constant) return node
    if (node.kind === ExpressionKind.Variable) return required(this.values.get(node.detail))
    if (args.some((arg) => arg.type.kind !== TypeKind.Scalar)) this.refuse(node, 'a part of a composite value')
    if (args.some((arg) => arg.type.scalar & Scalar.Float)) this.refuse(node, 'a floating-point value')
    const operands = args.map((arg) => this.lower(arg))
    const [first, second] = operands
    switch (node.kind) {
      case ExpressionKind.Unary:
        return node.detail === '-' ? this.operate(build.zero(type), '-', first) : withArgs(node, [first])
      case ExpressionKind.Binary:
        return this.operate(first, node.detail, second)
      case ExpressionKind.Builtin:
        return this.call(node, operands)
      default:
        if (first.type === BOOL && this.style.mechanism === 'specialization')
          return this.choose(build.zero(type), build.filled(type, 1), first)
        return type === BOOL ? binary(first, '!=', build.zero(first.type)) : cast(type.scalar, first)
    }
  }

  private refuse(node: Expression, step: string): never {
    return refuseToKeep(this.job, `a size that is worked out from ${step}`, [node])
  }

  private operate(left: Expression, operator: BinaryOperator, right: Expression): Expression {
    const { scalar } = left.type
    switch (operator) {
      // Unsigned arithmetic wraps everywhere.
      case '+':
        return cast(scalar, binary(unsigned(left), '+', unsigned(right)))
      case '-':
        return cast(scalar, this.subtract(unsigned(left), unsigned(right)))
      case '*':
        return cast(scalar, this.multiply(unsigned(left), unsigned(right)))
      case '/':
      case '%':
        return this.divide(left, operator, right)
      case '<<':
        return cast(scalar, binary(unsigned(left), operator, shiftCount(right)))
      case '>>':
        return binary(left, operator, shiftCount(right))
      case '&':
        return binary(left, scalar === Scalar.Bool ? '&&' : '&', right)
      case '|':
        return binary(left, scalar === Scalar.Bool ? '||' : '|', right)
      default:
        return binary(left, operator, right)
    }
  }

  private subtract(left: Expression, right: Expression): Expression {
    if (!this.style.suitsFxc || isSmall(right)) return binary(left, '-', right)
    const inverted = binary(right, '^', build.u32(U32_MAX))
    return binary(binary(left, '+', inverted), '+', build.u32(1))
  }

  private multiply(left: Expression, right: Expression): Expression {
    if (!this.style.suitsFxc || isSmall(left) || isSmall(right)) return binary(left, '*', right)
    const [a, b, half] = [this.named(left), this.named(right), build.u32(16)]
    const low = binary(a, '*', binary(b, '&', build.u32(0xffff)))
    return binary(low, '+', binary(binary(a, '*', binary(b, '>>', half)), '<<', half))
  }

  private divide(left: Expression, operator: '/' | '%', right: Expression): Expression {
    const { type } = left
    const isSigned = type.scalar === Scalar.I32
    const equals = (value: Expression, other: number): Expression => binary(value, '==', build.filled(type, other))
    const dividend = isSigned || this.style.suitsFxc ? this.named(left) : left
    let divisor = this.named(right)
    if (divisor.kind !== ExpressionKind.Constant || divisor.detail === -1) {
      const overflows = isSigned && binary(equals(dividend, I32_MIN), '&&', equals(divisor, -1))
      const isWrong = overflows ? binary(equals(divisor, 0), '||', overflows) : equals(divisor, 0)
      divisor = this.named(this.choose(divisor, build.filled(type, 1), isWrong), 'divisor')
    }
    if (this.style.suitsFxc) {
      const remainder = binary(dividend, '%', divisor)
      return operator === '%' ? remainder : binary(binary(dividend, '-', remainder), '/', divisor)
    }
    // GLSL leaves the remainder of a negative operand undefined.
    if (operator === '/' || !isSigned) return binary(dividend, operator, divisor)
    return binary(dividend, '-', binary(binary(dividend, '/', divisor), '*', divisor))
  }

  private call(node: BuiltinCall, [first, second, third]: readonly Expression[]): Expression {
    const { name } = node.detail
    switch (name) {
      case 'select':
        return this.choose(first, second, third)
      case 'min':
        return this.extreme(first, '<', second)
      case 'max':
        return this.extreme(first, '>', second)
      case 'clamp':
        return this.extreme(this.extreme(first, '>', second), '<', third)
      case 'abs': {
        if (node.type.scalar === Scalar.U32) return first
        const value = this.named(first)
        return this.extreme(value, '>', this.operate(build.zero(node.type), '-', value))
      }
      case 'bitcast':
        return cast(node.type.scalar, first)
      case 'all':
      case 'any':
        return first
      default:
        return this.refuse(node, `a call to '${name}'`)
    }
  }

  private extreme(left: Expression, beats: '<' | '>', right: Expression): Expression {
    const [a, b] = [this.named(left), this.named(right)]
    return this.choose(b, a, binary(a, beats, b))
  }
}

/** A size that is in range is the same number, signed or not. */
export const withoutCast = (size: Expression): Expression =>
  size.kind === ExpressionKind.Convert && size.args[0].type.scalar & Scalar.Int ? size.args[0] : size

const unsigned = (value: Expression): Expression =>
  value.kind === ExpressionKind.Convert && value.args[0].type.scalar === Scalar.U32
    ? value.args[0]
    : cast(Scalar.U32, value)

const shiftCount = (count: Expression): Expression => binary(count, '&', build.u32(31))
