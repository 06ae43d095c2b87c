import { convertScalar, saturationRange } from '../builtins/numbers.js'
import { fail, placed } from '../diagnostics/problem.js'
import * as build from '../ir/build.js'
import type { Expression } from '../ir/expression.js'
import { hostOverrides, type Module } from '../ir/module.js'
import type { Variable } from '../ir/symbols.js'
import { Scalar } from '../ir/types.js'

export type OverrideValues = Readonly<Record<string, number | boolean>>

/** The caller's values, by the override that each key names and in its type. */
export function givenOverrides(module: Module, values: OverrideValues = {}): Map<Variable, Expression> {
  const given = new Map<Variable, Expression>()
  const entries = Object.entries(values)
  if (entries.length === 0) return given
  const find = finderOf(hostOverrides(module))
  for (const [key, value] of entries) {
    const variable = find(key)
    try {
      given.set(variable, convertGiven(variable, value))
    } catch (thrown) {
      throw placed(thrown, variable.at)
    }
  }
  return given
}

/** The overrides of the checked module that the host may still set, in source order, each with its slot. */
export type KeptOverrides = ReadonlyMap<Variable, number>

/**
 * One that is given a value is baked, even if it is named. A slot is the `@id`, or else the lowest number that is free
 * in the whole module, so it never depends on the options.
 */
export function keptOverrides(
  module: Module,
  wanted: true | readonly string[],
  given: ReadonlyMap<Variable, Expression>,
): KeptOverrides {
  const overrides = hostOverrides(module).sort((a, b) => a.at - b.at)
  const chosen = new Set(wanted === true ? overrides : wanted.map(finderOf(overrides)))
  const ids = new Set(overrides.map(({ index }) => index))
  const kept = new Map<Variable, number>()
  let free = 0
  for (const override of overrides) {
    while (ids.has(free)) free++
    const slot = override.index >= 0 ? override.index : free++
    if (chosen.has(override) && !given.has(override)) kept.set(override, slot)
  }
  return kept
}

/** Finds an override by its name or its `@id`. */
function finderOf(overrides: readonly Variable[]): (key: string) => Variable {
  const byKey = new Map(overrides.flatMap((variable) => keysOf(variable).map((key) => [key, variable] as const)))
  const names = overrides.map(({ name }) => name)
  return (key) => byKey.get(key) ?? fail(0, 'unknown-override', key, names)
}

export const keysOf = ({ name, index }: Variable): string[] => (index < 0 ? [name] : [name, String(index)])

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
