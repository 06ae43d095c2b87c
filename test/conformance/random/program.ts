// A random compute shader that is valid, ends, and has exactly one right answer.
import { type Code, code, list, optional } from './code.js'
import { Dice } from './dice.js'
import { call, value } from './expressions.js'
import { number } from './literals.js'
import { type Bound, randomModule } from './module.js'
import { namer } from './names.js'
import { type Callee, declare, inner, type Scope, type Variable } from './scope.js'
import { statements, traced, variable } from './statements.js'
import { F32, I32, isAddressable, isConstructible, pathsIn, U32, wordsIn } from './types.js'

export interface Program {
  tree: Code
  buffers: (Bound & { words: Uint32Array })[]
}

function parameter({ dice, types }: Scope, globals: Variable[]): Omit<Variable, 'name'> {
  const pointerIntoGlobal = () => {
    const { type, space, isWritable } = dice.pick(globals)
    return { type: dice.pick(pathsIn(type).filter(isAddressable)).type, space, isWritable, isPointer: true }
  }
  return dice.oneOf<Omit<Variable, 'name'>>(
    [3, () => ({ type: dice.pick(types) })],
    [2, () => ({ type: dice.pick(types), space: 'function', isWritable: true, isPointer: true })],
    [3, () => globals.length > 0 && pointerIntoGlobal()],
  )
}

function signatureOf({ name, type, isPointer, space, isWritable }: Variable): string {
  const access = space === 'storage' && isWritable ? ', read_write' : ''
  return `${name}: ${isPointer ? `ptr<${space}, ${type.name}${access}>` : type.name}`
}

/** Variables for the callees' pointer parameters to point to. */
function pointees(scope: Scope, share: number): Code {
  const wanted = scope.callees.flatMap(({ parameters }) => parameters).filter(({ space }) => space === 'function')
  const chosen = wanted.filter(({ type }) => isConstructible(type) && scope.dice.chance(share))
  return list(
    chosen.map(({ type }) => optional(variable(scope, type))),
    '',
  )
}

function missingCalls(scope: Scope): Code {
  const calls = scope.callees
    .toReversed()
    .map((missing) => call(scope, 2, (callee) => callee === missing && !callee.isCalled))
  return list(
    calls.flatMap((made) => (made ? optional(code`${made.text};`) : [])),
    '',
  )
}

const newFunction = (name: string): Callee => ({ name, parameters: [], touched: new Set(), size: 1, steps: 1 })

/** Names some of the globals, and takes pointers into the others. The first function is the smallest. */
function helper(module: Scope, globals: Variable[]): Code {
  const { dice, callees } = module
  const current = newFunction(module.fresh('f'))
  const named = globals.filter(() => dice.chance(0.35))
  const unnamed = globals.filter((global) => !named.includes(global))
  const isFirst = callees.length === 0
  const variables = [...module.variables, ...named]
  const scope = inner({ ...module, variables }, { current, depth: isFirst ? 3 : dice.between(1, 3), mayReturn: true })
  dice.several(0, isFirst ? 1 : 3, () => declare(scope, parameter(scope, unnamed)))
  current.parameters = scope.variables.slice(scope.blockStart)
  current.result = dice.pick(
    isFirst ? [U32] : [U32, I32, I32, dice.pick(module.types), dice.pick(module.types), undefined],
  )

  const body = code`${traced(`${callees.length + 1}u`)}${pointees(scope, 0.5)}${statements(scope, 1, isFirst ? 1 : 2)}`
  const [arrow, last] = current.result
    ? [` -> ${current.result.name}`, code`return ${value(scope, current.result, 1)};\n`]
    : ['', '']
  callees.push(current)
  return optional(
    code`fn ${current.name}(${current.parameters.map(signatureOf).join(', ')})${arrow} {\n${body}${last}}`,
  )
}

/** Each word of padding is different, so that a copy of it shows. */
function contents(dice: Dice, { type }: Bound): Uint32Array {
  const words = Uint32Array.from({ length: type.size / 4 }, (_, i) => 0xcd000000 + i)
  const floats = new Float32Array(words.buffer)
  for (const [offset, scalar] of wordsIn(type)) (scalar === F32 ? floats : words)[offset / 4] = number(dice, scalar)
  return words
}

export function randomProgram(seed: number): Program {
  const dice = new Dice(seed)
  const fresh = namer(dice)
  const { declarations, types, always, others, buffers, copies } = randomModule(dice, fresh)
  const current = newFunction('main')
  const module: Scope = {
    dice,
    fresh,
    types,
    callees: [],
    current,
    variables: always,
    blockStart: 0,
    depth: 0,
    laps: 1,
  }
  const helpers = dice.several(2, 4, () => helper(module, others))

  const scope = inner({ ...module, variables: [...always, ...others] }, { depth: 0 })
  const body = code`{\n${pointees(scope, 1)}${statements(scope, 4, 6)}${missingCalls(scope)}}\n`
  const main = code`@compute @workgroup_size(1)\nfn main() {\n${body}${list(copies, '')}}\n`
  // WGSL takes declarations in any order.
  const all = [...declarations, ...helpers, main]
  return {
    tree: list(dice.chance(0.25) ? all.reverse() : all, ''),
    buffers: buffers.map((buffer) => ({ ...buffer, words: contents(dice, buffer) })),
  }
}
