// Each loop ends by a counter of its own, which the rest of the program can only read.
import { type Code, code, list, optional, type Part } from './code.js'
import { expression } from './expressions.js'
import { declare, inner, type Scope } from './scope.js'
import { assignment, block, condition, declaration, statements } from './statements.js'
import { I32, U32 } from './types.js'

export function loop(outer: Scope): Code {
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
