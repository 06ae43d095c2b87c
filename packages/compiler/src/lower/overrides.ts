import { convertScalar, saturationRange } from '../builtins/numbers.js'
import { fail, placed } from '../diagnostics/problem.js'
import * as build from '../ir/build.js'
import type { Expression } from '../ir/expression.js'
import type { Module } from '../ir/module.js'
import { type Variable, VariableKind } from '../ir/symbols.js'
import { Scalar } from '../ir/types.js'

export type OverrideValues = Readonly<Record<string, number | boolean>>

/** The caller's values, by the override that each key names and in its type. */
export function givenOverrides(module: Module, values: OverrideValues = {}): Map<Variable, Expression> {
  const given = new Map<Variable, Expression>()
  const entries = Object.entries(values)
  if (entries.length === 0) return given
  const overrides = module.globals.filter(({ kind }) => kind === VariableKind.Override)
  const byKey = new Map(overrides.flatMap((variable) => keysOf(variable).map((key) => [key, variable] as const)))
  for (const [key, value] of entries) {
    const variable =
      byKey.get(key) ??
      fail(
        0,
        'unknown-override',
        key,
        overrides.map(({ name }) => name),
      )
    try {
      given.set(variable, convertGiven(variable, value))
    } catch (thrown) {
      throw placed(thrown, variable.at)
    }
  }
  return given
}

const keysOf = ({ name, index }: Variable): string[] => (index < 0 ? [name] : [name, String(index)])

/** WebGPU's conversion of a pipeline constant. */
function convertGiven({ type, at }: Variable, value: number | boolean): Expression {
  const number = Number(value)
  const [low, high] =
    type.scalar & Scalar.Int
      ? saturationRange(Scalar.AbstractFloat, type.scalar)
      : [-Number.MAX_VALUE, Number.MAX_VALUE]
  if (!(Math.trunc(number) >= low && Math.trunc(number) <= high))
    fail(at, 'not-representable', String(value), type.name)
  return build.constant(type, convertScalar(number, Scalar.AbstractFloat, type.scalar))
}
