// Expressions with exactly one right value. Floats are whole numbers that stay far below 2^24, so none is rounded.
import { type Code, code, list, type Part, typed } from './code.js'
import { literal, partsOf } from './literals.js'
import { type Callee, rootOf, type Scope, type Variable, visible } from './scope.js'
import {
  atomic,
  BOOL,
  F32,
  I32,
  isAddressable,
  matrix,
  type Path,
  pathsIn,
  scalarOf,
  type Type,
  U32,
  vector,
} from './types.js'

type Way = [weight: number, make: () => Part | undefined | false]

const like = (type: Type, scalar: Type) => vector(scalar, type.count)

/** An expression, or at times a literal, for where a constant can raise no error. */
export const value = (scope: Scope, type: Type, depth: number): Code =>
  scope.dice.chance(0.25) ? typed(type, literal(scope.dice, type)) : expression(scope, type, depth)

/** Floats of at most 16, either way. */
export function small(scope: Scope, type: Type, depth: number): Code {
  if (type.kind !== 'matrix') return shrunk(scope, type, expression(scope, type, depth))
  return code`${type.name}(${list(partsOf(type).map((column) => small(scope, column, depth - 1)))})`
}

const shrunk = ({ dice }: Scope, { name }: Type, floats: Part): Code =>
  dice.chance(0.5) ? code`(${floats} % 16.0)` : code`clamp(${floats}, ${name}(-16), ${name}(16))`

/** The right side of an integer operator. A constant must be no zero divisor, and no shift by more than 31. */
export function rightSide(scope: Scope, operator: string, type: Type, depth: number): Part {
  const { dice } = scope
  if (operator === '<<' || operator === '>>')
    return dice.chance(0.3)
      ? `${like(type, U32).name}(${dice.between(0, 31)})`
      : expression(scope, like(type, U32), depth)
  const operand = '+-*/%'.includes(operator) && dice.chance(0.3) ? scalarOf(type) : type
  if (operator !== '/' && operator !== '%') return value(scope, operand, depth)
  const divisors = scalarOf(type) === I32 ? [-1, -7, 2, 3, -2147483648] : [1, 2, 7, 4294967295]
  return dice.chance(0.25) ? `${operand.name}(${dice.pick(divisors)})` : expression(scope, operand, depth)
}

export const INTEGER_OPERATORS = ['+', '+', '-', '-', '*', '*', '/', '%', '&', '|', '^', '^', '<<', '>>']
const BIT_FUNCTIONS = ['countOneBits', 'countLeadingZeros', 'countTrailingZeros', 'firstLeadingBit', 'firstTrailingBit']
const ATOMIC_FUNCTIONS = ['Add', 'Sub', 'Max', 'Min', 'And', 'Or', 'Xor', 'Exchange']

function atomicCall(scope: Scope, type: Type, depth: number): Part | undefined {
  const target = place(scope, depth, (path) => path.type.name === atomic(type).name)
  if (!target) return undefined
  if (scope.dice.chance(0.2)) return code`atomicLoad(&${target.text})`
  return code`atomic${scope.dice.pick(ATOMIC_FUNCTIONS)}(&${target.text}, ${value(scope, type, depth)})`
}

function integerWays(scope: Scope, type: Type, depth: number): Way[] {
  const { dice } = scope
  const of = (operand = type) => expression(scope, operand, depth)
  const isSigned = scalarOf(type) === I32
  const other = like(type, isSigned ? U32 : I32)
  const operator = dice.pick(INTEGER_OPERATORS)
  const wide = vector(scalarOf(type), dice.between(2, 4))
  const bits = () => code`${of(U32)} % 40u`
  return [
    [14, () => code`(${of()} ${operator} ${rightSide(scope, operator, type, depth)})`],
    [2, () => code`(${value(scope, type, 0)} ${operator} ${of(/[<>]/.test(operator) ? like(type, U32) : type)})`],
    [2, () => code`(${isSigned ? dice.pick(['-', '~']) : '~'}${of()})`],
    [2, () => code`${dice.pick([...BIT_FUNCTIONS, 'reverseBits', 'abs', isSigned ? 'sign' : 'abs'])}(${of()})`],
    [1, () => code`${dice.pick(['min', 'max'])}(${of()}, ${value(scope, type, depth)})`],
    [1, () => code`clamp(${of()}, ${of()}, ${value(scope, type, depth)})`],
    [
      1,
      () => code`${dice.chance(0.5) ? code`extractBits(` : code`insertBits(${of()}, `}${of()}, ${bits()}, ${bits()})`,
    ],
    [3, () => code`${type.name}(${of(dice.pick([other, like(type, BOOL), like(type, F32)]))})`],
    [1, () => code`${type.name}(${small(scope, like(type, F32), depth)} * ${dice.pick(['0.25', '536870912.0'])})`],
    [1, () => code`bitcast<${type.name}>(${of(other)})`],
    [1, () => !type.count && code`dot(${of(wide)}, ${value(scope, wide, depth)})`],
    [3, () => !type.count && atomicCall(scope, type, depth)],
  ]
}

function floatWays(scope: Scope, type: Type, depth: number): Way[] {
  const { dice } = scope
  const of = (operand = type) => expression(scope, operand, depth)
  const little = (operand = type) => small(scope, operand, depth)
  const { count } = type
  const other = dice.between(2, 4)
  const column = (matrices: Code) => shrunk(scope, type, code`${matrices}[${index(scope, other, depth)}]`)
  return [
    [6, () => code`(${little()} ${dice.pick(['+', '-', '*'])} ${little(dice.pick([type, F32]))})`],
    [2, () => code`${dice.pick(['-', 'abs', 'sign'])}(${of()})`],
    [1, () => code`${dice.pick(['min', 'max', 'step'])}(${of()}, ${value(scope, type, depth)})`],
    [1, () => code`${dice.pick(['round', 'floor', 'ceil', 'trunc'])}(${of()} * 0.5)`],
    [1, () => code`fma(${little()}, ${little()}, ${little()})`],
    [3, () => code`${type.name}(${of(like(type, dice.pick([I32, U32])))} % 17)`],
    [1, () => code`${type.name}(${of(like(type, BOOL))})`],
    [1, () => !count && code`dot(${little(vector(F32, other))}, ${little(vector(F32, other))})`],
    [1, () => count === 3 && code`cross(${little()}, ${little()})`],
    [3, () => count && shrunk(scope, type, code`(${of(matrix(other, count))} * ${little(vector(F32, other))})`)],
    [2, () => count && shrunk(scope, type, code`(${little(vector(F32, other))} * ${of(matrix(count, other))})`)],
    [1, () => count && column(code`(${of(matrix(other, count))} - ${of(matrix(other, count))})`)],
  ]
}

function booleanWays(scope: Scope, type: Type, depth: number): Way[] {
  const { dice } = scope
  const of = (operand = type) => expression(scope, operand, depth)
  const numbers = like(type, dice.pick([I32, U32, U32, F32]))
  return [
    [8, () => code`(${of(numbers)} ${dice.pick(['<', '<=', '>', '>=', '==', '!='])} ${value(scope, numbers, depth)})`],
    [4, () => code`${type.name}(${of(like(type, U32))} % 2u)`],
    [10, () => !type.count && code`(${of()} ${dice.pick(['&&', '||'])} ${of()})`],
    [2, () => code`(${of()} ${dice.pick(['&', '|', '==', '!='])} ${value(scope, type, depth)})`],
    [1, () => code`(!${of()})`],
    [1, () => code`${type.name}(${of(numbers)})`],
    [2, () => !type.count && code`${dice.pick(['all', 'any'])}(${of(vector(BOOL, dice.between(2, 4)))})`],
  ]
}

function matrixWays(scope: Scope, type: Type, depth: number): Way[] {
  const [columns, rows, shared] = [type.count, type.element.count, scope.dice.between(2, 3)]
  const little = (operand: Type) => small(scope, operand, depth)
  return [
    [2, () => code`transpose(${expression(scope, matrix(rows, columns), depth)})`],
    [1, () => code`(${little(matrix(shared, rows))} * ${little(matrix(columns, shared))})`],
    [1, () => code`(${little(F32)} * ${little(type)})`],
  ]
}

function waysFor(scope: Scope, type: Type, depth: number): Way[] {
  if (type.kind === 'matrix') return matrixWays(scope, type, depth)
  if (type.kind !== 'scalar' && type.kind !== 'vector') return []
  const { dice } = scope
  const scalar = scalarOf(type)
  const of = (operand: Type) => expression(scope, operand, depth)
  const width = dice.between(2, 4)
  const letters = () => dice.several(type.count ?? 1, type.count ?? 1, () => 'xyzw'[dice.between(0, width - 1)])
  return [
    ...(scalar === BOOL ? booleanWays : scalar === F32 ? floatWays : integerWays)(scope, type, depth),
    [2, () => code`select(${of(type)}, ${value(scope, type, depth)}, ${of(dice.pick([BOOL, like(type, BOOL)]))})`],
    [2, () => code`${of(vector(scalar, width))}.${letters().join('')}`],
    [1, () => type.count > 2 && code`${type.name}(${of(scalar)}, ${of(vector(scalar, type.count - 1))})`],
  ]
}

/** A call, or a part of its result. */
function callResult(scope: Scope, type: Type, depth: number): Part | undefined {
  const pathsTo = (result: Type) => pathsIn(result).filter((path) => path.type.name === type.name)
  const made = call(scope, depth, ({ result }) => result !== undefined && pathsTo(result).length > 0)
  return made && follow(scope, made.text, scope.dice.pick(pathsTo(made.type)), depth - 1)
}

/** For a type that no variable holds. `trace` and the uniform `inputs` are always in scope. */
function constructed(scope: Scope, type: Type, depth: number): Part {
  if (type === BOOL) return code`(${expression(scope, U32, depth)} % 3u == 0u)`
  if (type.kind === 'vector' && scope.dice.chance(0.3))
    return code`${type.name}(${expression(scope, type.element, depth)})`
  const parts = partsOf(type)
  const computed = scope.dice.between(0, parts.length - 1)
  const partAt = (part: Type, i: number) =>
    i === computed || (depth >= 0 && scope.dice.chance(0.5))
      ? expression(scope, part, depth - 1)
      : literal(scope.dice, part)
  return code`${type.name}(${list(parts.map(partAt))})`
}

/** Never a const-expression, whose overflow would be an error. */
export function expression(scope: Scope, type: Type, depth: number): Code {
  const read = () => place(scope, depth, (path) => path.type.name === type.name)?.text
  if (depth <= 0) return typed(type, read() ?? constructed(scope, type, depth))
  return typed(
    type,
    scope.dice.oneOf(
      [8, read],
      [14, () => callResult(scope, type, depth)],
      [type.kind === 'scalar' ? 0 : 4, () => constructed(scope, type, depth)],
      ...waysFor(scope, type, depth - 1),
    ),
  )
}

/** WGSL leaves open what a stray index does, so each one is in range. */
function index(scope: Scope, count: number, depth: number): Part {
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

interface Place {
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
