import { fold } from '../builtins/fold.js'
import type { NamedConstant } from '../check/check.js'
import { Problem } from '../diagnostics/problem.js'
import { Budget } from '../ir/budget.js'
import { constant } from '../ir/build.js'
import { constantValue, type Expression, ExpressionKind, isShortCircuit, withArgs } from '../ir/expression.js'
import { hostOverrides, type Module } from '../ir/module.js'
import { type Variable, VariableKind } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { isIndexable, partCount, partType, scalarCount, type Type, TypeKind } from '../ir/types.js'
import { asNumber, asScalar, partValue, type ScalarValue, type Value } from '../ir/values.js'
import { forEachOperand } from '../ir/walk.js'
import { memoized } from '../memoized.js'
import type { ReflectedConstant, ReflectedOverride } from './interface.js'

type Given = ReadonlyMap<Variable, Expression>

const bySource = (a: { at: number }, b: { at: number }): number => a.at - b.at

const openOverrides = ({ globals }: Module, given: Given): Variable[] =>
  globals.filter((global) => global.kind === VariableKind.Override && !given.has(global))

/** What override expressions come to if the host sets nothing more. */
export class OverrideDefaults {
  private readonly values: Map<Variable, Expression>
  private readonly traced = new Budget('operations traced behind workgroup sizes')

  constructor(
    private readonly module: Module,
    private readonly given: Given,
  ) {
    this.values = new Map(given)
    for (const override of openOverrides(module, given)) {
      const value = override.initializer && this.valueOf(override.initializer)
      if (value !== null && value !== undefined) this.values.set(override, constant(override.type, value))
    }
  }

  /** Nothing if a default is missing, or gives an error that another value would avoid. */
  valueOf(node: Expression): Value | undefined {
    try {
      const folded = this.substitute(node)
      return folded.kind === ExpressionKind.Constant ? folded.detail : undefined
    } catch (thrown) {
      if (thrown instanceof Problem) return undefined
      throw thrown
    }
  }

  defaultOf(override: Variable): Value | undefined {
    const value = this.values.get(override)
    return value && constantValue(value)
  }

  /** The overrides that can change its value, directly or through another's default. */
  namesBehind(node: Expression): string[] {
    const found = new Set<Variable>()
    const add = (operand: Expression): void => {
      this.traced.spend(1, node.at)
      if (operand.kind === ExpressionKind.Variable && !this.given.has(operand.detail)) found.add(operand.detail.origin)
    }
    forEachOperand(node, Trait.Override, add)
    for (const { initializer } of found) if (initializer) forEachOperand(initializer, Trait.Override, add)
    const names = [...found].sort(bySource).map(({ name }) => name)
    return names.filter((name) => !this.module.hiddenOverrides?.has(name))
  }

  private substitute(node: Expression): Expression {
    if (node.kind === ExpressionKind.Constant) return node
    if (node.kind === ExpressionKind.Variable) return this.values.get(node.detail.origin) ?? node
    if (!isShortCircuit(node)) return fold(withArgs(node, node.args.map(this.substitute, this)))
    const left = this.substitute(node.args[0])
    return left.kind !== ExpressionKind.Constant || left.detail === (node.detail === '||')
      ? left
      : this.substitute(node.args[1])
  }
}

export function describeOverrides(module: Module, given: Given, defaults: OverrideDefaults): ReflectedOverride[] {
  return hostOverrides(module)
    .filter((override) => !given.has(override))
    .sort(bySource)
    .map((override) => {
      const { name, index, type } = override
      const value = defaults.defaultOf(override)
      return {
        name,
        ...(index >= 0 && { id: index }),
        type: type.name,
        ...(value !== undefined && { default: typeof value === 'boolean' ? value : plainNumber(asNumber(value)) }),
      }
    })
}

/** A few bytes of source can spell a zeroed array of gigabytes. */
const MOST_SCALARS = 4096

export function describeConstants(constants: readonly NamedConstant[], given: Given): ReflectedConstant[] {
  const baked = [...given].map(([{ name, at }, value]) => ({ name, at, value }))
  const budget = new Budget('parts in the reflected constants')
  return [...constants, ...baked].sort(bySource).map(({ name, at, value }) => {
    const { type } = value
    if (scalarCount(type) > MOST_SCALARS) return { name, type: type.name, value: null }
    budget.spend(partsIn(type), at)
    return { name, type: type.name, value: plainValue(constantValue(value), type) }
  })
}

/** At every depth, and with the whole. */
const partsIn = memoized((type: Type): number => {
  if (type.kind === TypeKind.Struct) return type.members.reduce((sum, member) => sum + partsIn(member.type), 1)
  return isIndexable(type) ? 1 + partCount(type) * partsIn(type.element) : 1
})

function plainValue(value: Value, type: Type): unknown {
  if (type.kind === TypeKind.Scalar) return plainScalar(asScalar(value))
  const part = (index: number): unknown => plainValue(partValue(value, type, index), partType(type, index))
  if (type.kind === TypeKind.Struct) return Object.fromEntries(type.members.map(({ name }, i) => [name, part(i)]))
  const parts = Array.from({ length: partCount(type) }, (_, index) => part(index))
  return type.kind === TypeKind.Matrix ? parts.flat() : parts
}

/** JSON has neither big integers nor a negative zero. */
function plainScalar(value: ScalarValue): number | boolean | string {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value)
  return typeof value === 'number' ? plainNumber(value) : value
}

const plainNumber = (value: number): number => (value === 0 ? 0 : value)
