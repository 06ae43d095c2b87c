import { type Code, code, list, optional, type Part } from './code.js'
import { call, expression, follow, INTEGER_OPERATORS, place, rightSide, small, value } from './expressions.js'
import { literal } from './literals.js'
import { declare, inner, rootOf, type Scope, type Variable, visible } from './scope.js'
import { BOOL, F32, I32, isAddressable, isConstructible, pathsIn, scalarOf, type Type, U32 } from './types.js'

const DEEPEST_BLOCK = 3

const depthFor = ({ dice }: Scope): number => dice.pick([1, 1, 2, 2, 2, 3])
const condition = (scope: Scope): Code => expression(scope, BOOL, scope.dice.between(1, 2))

/** `trace` ends in the results, and so shows which way the program went and what it saw there. */
export const traced = (word: Part): Code => optional(code`trace = trace * 31u + ${word};`)

export function variable(scope: Scope, type: Type): Code {
  const initial = scope.dice.chance(0.25) ? `: ${type.name}` : code` = ${value(scope, type, depthFor(scope))}`
  return code`var ${declare(scope, { type, space: 'function', isWritable: true })}${initial};`
}

function declaration(scope: Scope): Code {
  const { dice } = scope
  const type = dice.pick(scope.types)
  const constant = () => {
    const initial = value(scope, type, depthFor(scope))
    return code`let ${declare(scope, { type })} = ${initial};`
  }
  const pointer = () => {
    const target = place(scope, 2, (path, { space }) => space !== undefined && isAddressable(path))
    if (!target) return undefined
    const { space, isWritable } = target.variable
    const name = declare(scope, {
      type: target.type,
      space,
      isWritable,
      isPointer: true,
      root: rootOf(target.variable),
    })
    return code`let ${name} = &${target.text};`
  }
  return dice.oneOf([3, () => variable(scope, type)], [2, constant], [3, pointer])
}

/** Without its semicolon, since a `for` takes one too. */
function assignment(scope: Scope): Code {
  const { dice } = scope
  const depth = depthFor(scope)
  const { text, type } = place(scope, 2, (path, { isWritable }) => isWritable && isConstructible(path.type))
  const scalar = type.kind !== 'array' && scalarOf(type)
  const isInteger = scalar === I32 || scalar === U32
  const operator = dice.pick(INTEGER_OPERATORS)
  return dice.oneOf(
    [4, () => code`${text} = ${value(scope, type, depth)}`],
    [6, () => isInteger && code`${text} ${operator}= ${rightSide(scope, operator, type, depth)}`],
    [1, () => isInteger && !type.count && code`${text}${dice.pick(['++', '--'])}`],
    [3, () => scalar === F32 && code`${text} ${dice.pick(['+', '-'])}= ${small(scope, type, depth)}`],
    [1, () => scalar === F32 && code`${text} *= select(1f, -1f, ${condition(scope)})`],
    [4, () => scalar === BOOL && code`${text} ${dice.pick(['&', '|'])}= ${value(scope, type, depth)}`],
  )
}

function jump(scope: Scope): Part | undefined {
  const { dice, current } = scope
  if (!scope.mayBreak && !scope.mayContinue && !scope.mayReturn) return undefined
  return dice.oneOf<Part>(
    [2, () => scope.mayBreak && 'break;'],
    [4, () => scope.mayContinue && 'continue;'],
    [1, () => scope.mayReturn && (current.result ? code`return ${value(scope, current.result, 1)};` : 'return;')],
  )
}

function branch(scope: Scope): Code {
  const otherwise = scope.dice.oneOf<Part>(
    [3, () => code``],
    [2, () => code` else ${block(inner(scope))}`],
    [1, () => code` else ${branch(scope)}`],
  )
  return code`if ${condition(scope)} ${block(inner(scope))}${otherwise}`
}

function selection(scope: Scope): Code {
  const { dice } = scope
  const type = dice.pick([I32, U32])
  const labels = ['default', '0', '1', '2', type === I32 ? '-1' : '4294967295']
  const take = () => labels.splice(dice.between(0, labels.length - 1), 1)
  const clauses = dice.several(1, 2, () => dice.several(1, 2, take).flat())
  if (labels.includes('default')) clauses.splice(dice.between(0, clauses.length), 0, ['default'])
  const cases = clauses.map((clause) => code`case ${clause.join(', ')} ${block(inner(scope, { mayBreak: true }))}\n`)
  return code`switch ${expression(scope, type, depthFor(scope))} % 3 {\n${list(cases, '')}}`
}

/** Each loop ends by a counter of its own, which the rest of the program can only read. */
function loop(outer: Scope): Code {
  const { dice } = outer
  const laps = dice.between(1, 3)
  const type = dice.pick([U32, I32])
  const head = inner(outer, { depth: outer.depth, laps: outer.laps * (laps + 1) })
  const counter = declare(head, { type, isFixed: true })
  const start = `var ${counter}: ${type.name} = 0`
  const inside = { mayBreak: true, mayContinue: true }
  const body = () => inner(head, inside)

  const goesOn = (): Part =>
    dice.oneOf<Part>(
      [3, () => `${counter} < ${laps}`],
      [1, () => code`${counter} < ${laps} && ${condition(head)}`],
      [1, () => code`(${condition(head)} || ${counter} == 0) && ${counter} < ${laps}`],
      [1, () => code`${counter} < ${laps} - (${expression(head, type, 1)} & 1)`],
    )
  const step = (scope: Scope): Part =>
    dice.chance(0.6) ? `${counter}++` : code`${counter} += 1 + (${expression(scope, type, 1)} & 1)`

  function withContinuing(): Code {
    const scope = body()
    const shared = dice.several(0, 2, () => optional(declaration(scope)))
    const continuing = inner(scope, { mayBreak: false, mayContinue: false, mayReturn: false })
    const rest = statements({ ...scope, mustNotShadow: true }, 1, 3)
    const tail = code`${step(continuing)};\n${statements(continuing, 0, 1)}`
    const [first, last] = dice.chance(0.7)
      ? ['', code`break if ${dice.chance(0.5) ? code`${condition(continuing)} || ` : ''}${counter} >= ${laps};\n`]
      : [code`if !(${goesOn()}) { break; }\n`, '']
    return code`loop {\n${first}${list(shared, '')}${rest}continuing {\n${tail}${last}}\n}`
  }

  const counted = (text: Code) => code`{\n${start};\n${text}\n}`
  return dice.oneOf(
    [3, () => code`for (${start}; ${goesOn()}; ${step(head)}) ${block(body())}`],
    [1, () => code`for (${start}; ${goesOn()}; ${assignment(head)}) {\n${counter}++;\n${statements(body())}}`],
    [1, () => counted(code`while ${goesOn()} {\n${counter}++;\n${statements(body())}}`)],
    [4, () => counted(withContinuing())],
  )
}

function atomicStore(scope: Scope): Code | undefined {
  const target = place(scope, 2, ({ type }) => type.kind === 'atomic')
  return target && code`atomicStore(&${target.text}, ${value(scope, target.type.element, 2)});`
}

function statement(scope: Scope): Code {
  const { dice, current } = scope
  current.size++
  current.steps += scope.laps
  const nesting = current.size > 60 ? 0 : Math.max(DEEPEST_BLOCK - scope.depth, 0)
  const ended = (text?: Part) => text && code`${text};`
  const guarded = (text?: Part) => text && code`if ${condition(scope)} { ${text} }`
  return optional(
    dice.oneOf<Part>(
      [14, () => ended(assignment(scope))],
      [6, () => declaration(scope)],
      [5, () => ended(call(scope, 2, () => true)?.text)],
      [1, () => code`_ = ${expression(scope, dice.pick(scope.types), 2)};`],
      [1, () => atomicStore(scope)],
      [4, () => guarded(jump(scope))],
      [nesting * 2, () => branch(scope)],
      [nesting * 2, () => selection(scope)],
      [nesting * 3, () => scope.laps <= 9 && loop(scope)],
      [Math.min(nesting, 1), () => block(inner(scope))],
    ),
  )
}

function observed(scope: Scope, { name, type, isPointer }: Variable): Code[] {
  const path = scope.dice.pick(pathsIn(type).filter((part) => part.type.kind === 'scalar'))
  if (!path) return []
  const part = follow(scope, isPointer ? `(*${name})` : name, path, 0)
  return [traced(path.type === F32 ? code`u32(i32(${part}))` : code`u32(${part})`)]
}

/** Afterwards, a part of each variable of the block goes into the trace. */
export function statements(scope: Scope, least = 1, most = 2): Code {
  const { dice } = scope
  const made = dice.several(least, most, () => statement(scope))
  const own = visible(scope).filter((local) => scope.variables.indexOf(local) >= scope.blockStart)
  const marks = own.length > 0 ? own.flatMap((local) => observed(scope, local)) : [traced(literal(dice, U32))]
  const last = scope.depth > 0 && dice.chance(0.15) && jump(scope)
  return list([...made, ...marks, ...(last ? [optional(last)] : [])], '')
}

const block = (scope: Scope): Code => code`{\n${statements(scope)}}`
