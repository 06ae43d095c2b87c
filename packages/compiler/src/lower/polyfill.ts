// Before: `a / b`, on two `i32`
// After:  `div_i32(a, b)`, a function from `polyfill-library.ts` that gives WGSL's result where `b` is 0

import { cannotOverflow, rangeOf } from '../analysis/ranges.js'
import { fold } from '../builtins/fold.js'
import { binary, bitcast, builtin, cast } from '../builtins/make.js'
import { knownComponents } from '../builtins/rules.js'
import * as build from '../ir/build.js'
import { among, type BuiltinName } from '../ir/builtin-names.js'
import { withScalar } from '../ir/conversion.js'
import {
  type Binary,
  type BinaryOperator,
  type BuiltinCall,
  type Expression,
  ExpressionKind,
  withArgs,
} from '../ir/expression.js'
import { type Func, type Ranges, withFunctions } from '../ir/module.js'
import type { Callee } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { BOOL, Scalar, type Type, TypeKind, vectorOf } from '../ir/types.js'
import { instantiate } from './polyfill-instances.js'
import type { PolyfillName } from './polyfill-library.js'
import { type Pass, Rewriter, type Rules, rewrite } from './rewriter.js'

/** What a target lacks, or has with another meaning. */
export interface TargetGaps {
  /** Signed overflow is undefined, where WGSL wraps. */
  readonly signedOverflow: boolean
  readonly floatRemainder: boolean
  /** `select` and the boolean `&` and `|` are spelt with operators that skip an operand. */
  readonly lazySelect: boolean
  readonly f16Bitcast: boolean
  /** The polyfill for a built-in function, beyond those that every target needs. None that `isPortable` has one. */
  builtin(name: BuiltinName, args: readonly Expression[]): PolyfillName | false
}

// biome-ignore format: a list
const isAlwaysMissing = among([
  'extractBits', 'insertBits', 'dot4I8Packed', 'dot4U8Packed',
  'pack4xI8', 'pack4xU8', 'pack4xI8Clamp', 'pack4xU8Clamp', 'unpack4xI8', 'unpack4xU8',
])

const WRAPPING: Partial<Record<BinaryOperator, PolyfillName>> = { '+': 'add', '-': 'sub', '*': 'mul' }

/** Gives operators, conversions and built-in functions WGSL's meaning. */
export function polyfill(gaps: TargetGaps): Pass {
  return (module) => {
    const polyfiller = new Polyfiller(gaps, module.ranges)
    const { functions } = rewrite(module, polyfiller)
    return withFunctions(module, polyfiller.used.size > 0 ? [...polyfiller.used.values(), ...functions] : functions)
  }
}

class Polyfiller implements Rules {
  readonly traits: Trait
  /** Each after those that it calls. */
  readonly used = new Map<Callee, Func>()

  constructor(
    private readonly gaps: TargetGaps,
    private readonly ranges: Ranges | undefined,
  ) {
    this.traits = Trait.FragileOperator | Trait.FragileBuiltin | (gaps.lazySelect ? Trait.Call : 0)
  }

  leave(node: Expression, rewriter: Rewriter): Expression {
    return node.kind === ExpressionKind.Builtin ? this.builtin(node, rewriter) : this.operator(node, rewriter)
  }

  private call(name: PolyfillName, args: readonly Expression[], node: Expression, result = node.type): Expression {
    const func = instantiate(name, args[0].type, result)
    if (!this.used.has(func.callee)) {
      const inner = new Rewriter({
        traits: Trait.FragileBuiltin,
        leave: (part, rewriter) => (part.kind === ExpressionKind.Builtin ? this.builtin(part, rewriter) : part),
      })
      const lowered = inner.func(func)
      this.used.set(func.callee, lowered)
    }
    return build.call(func.callee, args, node.at, node.tokenAt)
  }

  private operator(node: Expression, rewriter: Rewriter): Expression {
    const { scalar } = node.type
    if (node.kind === ExpressionKind.Binary)
      return scalar === Scalar.Bool ? this.boolean(node, rewriter) : this.arithmetic(node)
    if (node.kind === ExpressionKind.Unary)
      return node.detail === '-' && this.mayOverflow(node) ? this.call('neg', node.args, node) : node
    return node.kind === ExpressionKind.Convert && scalar & Scalar.Int && node.args[0].type.scalar & Scalar.Float
      ? this.call('saturate_to', node.args, node)
      : node
  }

  private boolean(node: Binary, rewriter: Rewriter): Expression {
    return this.gaps.lazySelect && (node.detail === '&' || node.detail === '|') && node.type === BOOL
      ? withArgs(node, [node.args[0], this.eager(node.args[1], rewriter)])
      : node
  }

  /** A derivative must run in every invocation, so it cannot stand where the target may skip it. */
  private eager(operand: Expression, rewriter: Rewriter): Expression {
    return this.gaps.lazySelect && operand.traits & (Trait.Call | Trait.Collective) ? rewriter.pin(operand) : operand
  }

  private mayOverflow(node: Expression): boolean {
    return node.type.scalar === Scalar.I32 && this.gaps.signedOverflow && !cannotOverflow(node, this.ranges)
  }

  private arithmetic(node: Binary): Expression {
    const { type, detail: operator } = node
    const [left, right] = node.args
    if (type.scalar & Scalar.Float)
      return operator !== '%'
        ? node
        : this.gaps.floatRemainder
          ? this.call('float_rem', alike(node), node)
          : withArgs(node, alike(node))

    if (operator === '/' || operator === '%')
      return this.dividesPlainly(node) ? node : this.call(operator === '/' ? 'div' : 'rem', alike(node), node)
    if (operator === '<<' || operator === '>>') {
      const count = rangeOf(right, this.ranges)[1] < 32 ? right : binary(right, '&', build.filled(right.type, 31))
      if (operator === '>>' || !this.mayOverflow(node)) return count === right ? node : withArgs(node, [left, count])
      return bitcast(type, binary(bitcast(right.type, left), '<<', count, node.at, node.tokenAt))
    }
    const wrapping = WRAPPING[operator]
    return wrapping && this.mayOverflow(node) ? this.call(wrapping, alike(node), node) : node
  }

  /** Other languages also leave the remainder of a negative operand undefined. */
  private dividesPlainly({ detail: operator, args: [left, right] }: Binary): boolean {
    const isPositive = rangeOf(right, this.ranges)[0] > 0
    if (operator === '%') return isPositive && rangeOf(left, this.ranges)[0] >= 0
    return (
      isPositive ||
      (right.kind === ExpressionKind.Constant && knownComponents(right).every((by) => by !== 0 && by !== -1))
    )
  }

  private builtin(node: BuiltinCall, rewriter: Rewriter): Expression {
    const { name } = node.detail
    const [first, second, third] = node.args
    const isInteger = (node.type.scalar & Scalar.Int) !== 0
    switch (name) {
      case 'abs':
        if (first.type.scalar === Scalar.U32) return first
        if (isInteger && this.gaps.signedOverflow) return this.call(name, node.args, node)
        break
      case 'all':
      case 'any':
        if (first.type.kind === TypeKind.Scalar) return first
        break
      case 'length':
      case 'distance':
        if (first.type.kind === TypeKind.Scalar)
          return builtin('abs', [second ? binary(first, '-', second) : first], node.at)
        break
      case 'clamp':
        if (isInteger && !isAscending(second, third))
          return builtin('min', [builtin('max', [first, second]), third], node.at)
        break
      case 'dot':
        if (isInteger) return this.call(name, node.args, node)
        break
      case 'smoothstep':
        if (!isAscending(first, second)) return this.call(name, node.args, node)
        break
      case 'select':
        if (this.gaps.lazySelect && third.type.kind === TypeKind.Scalar)
          return withArgs(node, [this.eager(first, rewriter), this.eager(second, rewriter), third])
        break
      case 'modf': {
        const value = rewriter.pin(first)
        const truncated = builtin('trunc', [value])
        const whole = rewriter.pin(
          truncated.kind === ExpressionKind.Builtin ? this.builtin(truncated, rewriter) : truncated,
          'whole',
        )
        return build.construct(node.type, [binary(value, '-', whole), whole], node.at)
      }
      case 'frexp': {
        const value = [rewriter.pin(first)]
        return build.construct(
          node.type,
          [this.call('frexp_fract', value, node, first.type), this.call('frexp_exp', value, node, first.type)],
          node.at,
        )
      }
      case 'bitcast':
        if (first.type === node.type) return first
        if (this.gaps.f16Bitcast && (first.type.scalar | node.type.scalar) & Scalar.F16)
          return bitcastHalves(node.type, first, rewriter)
        break
    }
    const needed = isAlwaysMissing(name) ? name : this.gaps.builtin(name, node.args)
    return needed ? this.call(needed, node.args, node) : node
  }
}

const alike = ({ type, args }: Binary): Binary['args'] => [widened(type, args[0]), widened(type, args[1])]

const widened = (type: Type, operand: Expression): Expression =>
  operand.type === type ? operand : fold(build.construct(type, [operand], operand.at))

function isAscending(low: Expression, high: Expression): boolean {
  const highs = knownComponents(high)
  return (
    low.kind === ExpressionKind.Constant &&
    high.kind === ExpressionKind.Constant &&
    knownComponents(low).every((value, i) => value < highs[i])
  )
}

/** A cast to or from f16 goes through words of two halves. */
function bitcastHalves(to: Type, value: Expression, rewriter: Rewriter): Expression {
  const words = vectorOf(Scalar.U32, to.size / 4)
  if (to.scalar === Scalar.F16) {
    const pairs = build.parts(rewriter.pin(bitcast(words, value))).map((word) => builtin('unpack2x16float', [word]))
    return cast(Scalar.F16, build.construct(withScalar(to, Scalar.F32), pairs))
  }
  const floats = rewriter.pin(cast(Scalar.F32, value))
  return bitcast(
    to,
    build.construct(
      words,
      Array.from({ length: words.count }, (_, i) =>
        builtin('pack2x16float', [build.swizzle(floats, [2 * i, 2 * i + 1])]),
      ),
    ),
  )
}
