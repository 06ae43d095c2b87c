// A program's types and module-scope variables.
import { type Code, optional } from './code.js'
import type { Dice } from './dice.js'
import { literal } from './literals.js'
import type { Space, Variable } from './scope.js'
import {
  array,
  atomic,
  BOOL,
  F32,
  I32,
  isConstructible,
  isHostShareable,
  matrix,
  runtimeArray,
  struct,
  type Type,
  U32,
  vector,
} from './types.js'

export interface Bound extends Variable {
  group: number
  binding: number
}

const LARGEST_ELEMENT = 128

export function randomModule(dice: Dice, fresh: (prefix: string) => string) {
  const declarations: Code[] = []
  const types = [U32, U32, I32, I32, F32, BOOL, vector(BOOL, dice.between(2, 4))]
  const anyOf = (test: (type: Type) => boolean) => dice.pick(types.filter(test))
  const shareable = () => anyOf((type) => isHostShareable(type) && type.size <= LARGEST_ELEMENT)
  const composite = () => anyOf((type) => isHostShareable(type) && ['struct', 'array', 'matrix'].includes(type.kind))

  function structOf(memberTypes: Type[]): Type {
    const fields = memberTypes.map((type) => ({ name: fresh('m'), type }))
    const type = struct(dice, fresh('S'), fields)
    const members = type.members.map((member) => `${member.attributes}${member.name}: ${member.type.name}`)
    declarations.push(optional(`struct ${type.name} { ${members.join(', ')} }`))
    return type
  }

  for (const scalar of [U32, I32, F32]) types.push(vector(scalar, dice.pick([2, 3, 3, 4])))
  types.push(matrix(dice.between(2, 4), dice.between(2, 4)))
  for (let round = 0; round < 2; round++) {
    types.push(array(shareable(), dice.between(1, 4)))
    types.push(structOf(dice.several(1, 4, shareable)))
  }
  if (dice.chance(0.3)) types.push(structOf([shareable(), anyOf((type) => !isHostShareable(type))]))

  const buffers: Bound[] = []
  function global(space: Space, type: Type, more: Partial<Variable> = {}): Variable {
    const variable = { name: more.name ?? fresh('g'), type, space, isWritable: space !== 'uniform', ...more }
    const access = space === 'storage' && variable.isWritable ? ', read_write' : ''
    let text = `var<${space}${access}> ${variable.name}: ${type.name}`
    if (space === 'private' && dice.chance(0.6)) text += ` = ${literal(dice, type)}`
    if (space === 'storage' || space === 'uniform') {
      const [group, binding] = [dice.between(0, 1), 2 * buffers.length + dice.between(0, 1)]
      buffers.push({ ...variable, group, binding })
      text = `@group(${group}) @binding(${binding}) ${text}`
    }
    declarations.push(optional(`${text};`))
    return variable
  }

  // Only `traced` writes the trace, so nothing wipes what it holds.
  const always = [
    global('private', U32, { name: 'trace', isFixed: true, isWritable: false }),
    global('uniform', structOf([vector(U32, 4), vector(I32, 4), vector(F32, 4)]), { name: 'inputs', isFixed: true }),
    global('private', dice.pick([U32, I32]), { isFixed: true }),
  ]
  const tail = runtimeArray(shareable(), dice.between(1, 4))
  const atomics = () => array(atomic(dice.pick([U32, I32])), 2)
  const others = [
    global('private', dice.pick([U32, I32])),
    global('private', composite()),
    global('workgroup', dice.pick([shareable, composite])()),
    global('storage', composite()),
    global('storage', dice.chance(0.5) ? tail : structOf([shareable(), tail])),
    global('storage', composite(), { isWritable: false }),
    global('uniform', composite()),
    dice.chance(0.5) ? global('workgroup', atomics()) : global('storage', structOf([shareable(), atomics()])),
  ]

  // What the host cannot see is copied out at the end.
  const kept = [...always, ...others].filter(
    ({ space, type }) => ['private', 'workgroup'].includes(space) && isConstructible(type),
  )
  const results = global('storage', structOf(kept.map(({ type }) => type)), { name: 'results' })
  const copies = kept.map(({ name }, i) => optional(`results.${results.type.members[i].name} = ${name};`))
  return { declarations, types, always, others, buffers, copies }
}
