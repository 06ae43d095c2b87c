// What the generator knows at a point of the program.
import type { Dice } from './dice.js'
import type { Type } from './types.js'

export type Space = 'function' | 'private' | 'workgroup' | 'storage' | 'uniform'

export interface Variable {
  name: string
  /** Of a pointer: what it points to. */
  type: Type
  /** None for a value. */
  space?: Space
  isWritable?: boolean
  isPointer?: boolean
  /** Of a pointer `let`: the variable that it points into. */
  root?: Variable
  /** The generator writes this name on its own, so nothing may shadow it. */
  isFixed?: boolean
}

export interface Callee {
  name: string
  parameters: Variable[]
  result?: Type
  /** The variables that it and its callees name. By WGSL's alias rules, a pointer argument stays clear of them. */
  touched: Set<Variable>
  /** The number of statements with all calls inlined, which is what a driver must compile. */
  size: number
  /** The most statements that one call executes. */
  steps: number
  isCalled?: boolean
}

export interface Scope {
  dice: Dice
  fresh: (prefix: string) => string
  types: Type[]
  callees: Callee[]
  /** The function that is being written. */
  current: Callee
  /** The last of a name hides the others. */
  variables: Variable[]
  /** Where those of the innermost block start. */
  blockStart: number
  depth: number
  /** How often this point can be reached in one call. */
  laps: number
  mayBreak?: boolean
  mayContinue?: boolean
  mayReturn?: boolean
  /** In a loop's body, a new meaning for a name would reach the `continuing` block too. */
  mustNotShadow?: boolean
}

export const visible = ({ variables }: Scope): Variable[] => [...new Map(variables.map((v) => [v.name, v])).values()]

export const rootOf = (variable: Variable): Variable => variable.root ?? variable

export const inner = (scope: Scope, changes: Partial<Scope> = {}): Scope => ({
  ...scope,
  variables: [...scope.variables],
  blockStart: scope.variables.length,
  depth: scope.depth + 1,
  mustNotShadow: false,
  ...changes,
})

/** Often hides a name of an outer scope. */
export function declare(scope: Scope, variable: Omit<Variable, 'name'>): string {
  const taken = scope.variables.slice(scope.blockStart).map(({ name }) => name)
  const outer = visible(scope).filter(({ name, isFixed }) => !isFixed && !taken.includes(name))
  const mayShadow = !scope.mustNotShadow && !variable.isFixed
  const name = (mayShadow && scope.dice.chance(0.25) && scope.dice.pick(outer)?.name) || scope.fresh('v')
  scope.variables.push({ ...variable, name })
  return name
}
