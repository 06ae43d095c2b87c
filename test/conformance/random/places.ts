// Parts of variables, and the calls that take pointers to them.
import { type Code, code, list, type Part } from './code.js'
import { expression, value } from './expressions.js'
import { type Callee, rootOf, type Scope, type Variable, visible } from './scope.js'
import { I32, type Path, pathsIn, type Type, U32 } from './types.js'

/** WGSL leaves open what a stray index does, so each one is in range. */
export function index(scope: Scope, count: number, depth: number): Part {
  const { dice } = scope
  if (depth <= 0 || dice.chance(0.35)) return dice.between(0, count - 1)
  return dice.oneOf(
    [4, () => code`${expression(scope, U32, depth - 1)} % ${count}u`],
    [1, () => code`min(${expression(scope, U32, depth - 1)}, ${count - 1}u)`],
    [1, () => code`clamp(${expression(scope, I32, depth - 1)}, 0, ${count - 1})`],
  )
}

export function follow(scope: Scope, start: Part, { steps }: Path, depth: number): Part {
  return steps.reduce<Part>((base, step) => {
    if (typeof step === 'string') return code`${base}.${step}`
    if (!step.count) return code`${base}[${expression(scope, U32, depth - 1)} % arrayLength(&${base})]`
    if (step.kind === 'vector' && scope.dice.chance(0.5))
      return code`${base}.${'xyzw'[scope.dice.between(0, step.count - 1)]}`
    return code`${base}[${index(scope, step.count, depth)}]`
  }, start)
}

export interface Place {
  text: Part
  type: Type
  variable: Variable
}

type Wanted = (path: Path, variable: Variable) => boolean

/** Prefers the variables that were declared last. */
export function place(scope: Scope, depth: number, isWanted: Wanted): Place | undefined {
  const { dice } = scope
  const pathsOf = (variable: Variable) => pathsIn(variable.type).filter((path) => isWanted(path, variable))
  const variables = visible(scope).filter((variable) => pathsOf(variable).length > 0)
  const variable = dice.pick(dice.chance(0.3) ? variables.slice(-2) : variables)
  if (!variable) return undefined
  scope.current.touched.add(rootOf(variable))
  const path = dice.pick(pathsOf(variable))
  const mayOmitStar = path.steps.length > 0 && path.steps.every((step) => typeof step === 'string' || step.count)
  const start = !variable.isPointer || (mayOmitStar && dice.chance(0.3)) ? variable.name : `(*${variable.name})`
  return { text: follow(scope, start, path, depth), type: path.type, variable }
}

/** No pointer can point to a vector's component. */
export const isAddressable = ({ steps }: Path): boolean => (steps.at(-1) as Type)?.kind !== 'vector'

const MOST_SIZE = 150
/** Mesa's OpenGL stops a shader's loops after 65,535 laps in all, and sums of floats must stay exact. */
const MOST_STEPS = 2000

export function call(scope: Scope, depth: number, isWanted: (callee: Callee) => boolean) {
  const { current, dice, laps } = scope
  const callee = dice.pick(
    scope.callees.filter(
      (known) =>
        isWanted(known) && current.size + known.size <= MOST_SIZE && current.steps + known.steps * laps <= MOST_STEPS,
    ),
  )
  if (!callee) return undefined

  const taken = new Set(callee.touched)
  const argumentFor = ({ type, isPointer, space, isWritable }: Variable): Code | undefined => {
    if (!isPointer) return value(scope, type, depth - 1)
    const target = place(
      scope,
      depth - 1,
      (path, variable) =>
        path.type.name === type.name &&
        isAddressable(path) &&
        variable.space === space &&
        variable.isWritable === isWritable &&
        !taken.has(rootOf(variable)),
    )
    if (target) taken.add(rootOf(target.variable))
    return target && code`&${target.text}`
  }
  const args = callee.parameters.map(argumentFor)
  if (args.includes(undefined)) return undefined

  for (const variable of callee.touched) current.touched.add(variable)
  callee.isCalled = true
  current.size += callee.size
  current.steps += callee.steps * laps
  return { text: code`${callee.name}(${list(args)})`, type: callee.result }
}
