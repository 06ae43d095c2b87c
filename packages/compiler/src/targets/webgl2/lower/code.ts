// Short ways to write the functions that this target adds.

import { binary } from '../../../builtins/make.js'
import * as build from '../../../ir/build.js'
import { type Expression, ExpressionKind, NO_SOURCE } from '../../../ir/expression.js'
import { type Func, type Module, makeFunc, withFunctions } from '../../../ir/module.js'
import type { Block, Statement } from '../../../ir/statement.js'
import { type Callee, makeCallee, Variable, VariableKind } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { Scalar, type Type, VOID, vectorOf } from '../../../ir/types.js'
import type { Job } from '../../glsl/job.js'
import { plainUniform } from '../../glsl/loose-uniforms.js'

export const UVEC2 = vectorOf(Scalar.U32, 2)
export const UVEC3 = vectorOf(Scalar.U32, 3)
export const TEXEL = vectorOf(Scalar.U32, 4)
/** Which of a texel's four words a store writes. */
export const LANES = vectorOf(Scalar.Bool, 4)

/** The variables and functions that lowering has made, until they join the module. */
export class Additions {
  private readonly globals: Variable[] = []
  private readonly functions: Func[] = []
  private readonly uniforms = new Map<string, Variable>()

  constructor(readonly job: Job) {}

  uniform(name: string, type: Type): Expression {
    let variable = this.uniforms.get(name)
    if (!variable) {
      variable = plainUniform(this.job, name, type)
      this.uniforms.set(name, variable)
      this.globals.push(variable)
    }
    return build.read(variable)
  }

  /** A reference to a new private variable. */
  variable(name: string, type: Type): Expression {
    return this.global(new Variable(VariableKind.Var, name, NO_SOURCE, type, { space: 'private' }))
  }

  /** A reference to a new stage output. */
  output(name: string, type: Type, decoration: string): Expression {
    const variable = new Variable(VariableKind.Var, name, NO_SOURCE, type, { space: 'private' })
    this.job.fixedNames.set(variable, name)
    this.job.decorations.set(variable, decoration)
    return this.global(variable)
  }

  global(variable: Variable): Expression {
    this.globals.push(variable)
    return build.use(variable)
  }

  /** It may call those that were defined before it. */
  define(name: string, parameters: Record<string, Type>, result: Type, body: (...args: Expression[]) => Block): Callee {
    const declared = Object.entries(parameters).map(
      ([parameter, type]) => new Variable(VariableKind.Parameter, parameter, NO_SOURCE, type),
    )
    const callee = makeCallee(name, NO_SOURCE, declared, result, result === VOID ? Trait.Effect : Trait.Read)
    this.functions.push(makeFunc(callee, body(...declared.map((parameter) => build.use(parameter)))))
    return callee
  }

  addedTo(module: Module): Module {
    return withFunctions(module, [...this.functions, ...module.functions], [...this.globals, ...module.globals])
  }
}

/** Declares a `let` at the end of the block, and gives its use. */
export function named(block: Statement[], name: string, value: Expression): Expression {
  if (value.kind === ExpressionKind.Constant) return value
  const variable = new Variable(VariableKind.Let, name, NO_SOURCE, value.type)
  block.push(build.declare(variable, value))
  return build.use(variable)
}

/** A shift where one will do, since some drivers divide one lane at a time. */
export function quotient(value: Expression, divisor: Expression): Expression {
  const bits = typeof divisor.detail === 'number' ? Math.log2(divisor.detail) : Number.NaN
  if (bits === 0) return value
  return Number.isInteger(bits) ? binary(value, '>>', build.u32(bits)) : binary(value, '/', divisor)
}

export const plus = (value: Expression, amount: number): Expression =>
  amount === 0 ? value : binary(value, '+', build.u32(amount))

export const minus = (value: Expression, amount: number): Expression =>
  amount === 0 ? value : binary(value, '-', build.u32(amount))

export const both = (...conditions: Expression[]): Expression => conditions.reduce((a, b) => binary(a, '&&', b))
