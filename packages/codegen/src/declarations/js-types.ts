// The signatures of a shader as JavaScript. The names that only these declarations have hold a `$`, as no WGSL name does.
import type { JsFunction, JsReflection, JsType, ReflectedBinding, Reflection } from '@polyshade/compiler'
import { marked, memberKey } from './marks.js'
import { block, docOf, optional, quoted, unionOf } from './spelling.js'
import { LONGEST_TUPLE } from './value-types.js'

/** What a function takes, and what it gives. */
type Use = 'In' | 'Out'

/** As the compiler renames them. */
const TAKEN_EXPORTS = ['entryPoints', 'reflection', 'onUpdate', 'then']

/** JavaScript's words that WGSL allows as the name of a parameter. */
const RESERVED = ['arguments', 'eval', 'function', 'in', 'private', 'void']

/** Declares `$Instantiate`, and what it is made of. */
export function instantiateType(reflection: Reflection, js: JsReflection): string[] {
  const { bindings, overrides, entryPoints } = reflection
  const structs = js.structs.flatMap(({ name, members }) =>
    (['In', 'Out'] as const).flatMap((use) =>
      block(
        `interface ${marked(name)}$${use}`,
        members.map((member) => `${marked(member.name, memberKey(name, member.name))}: ${typeOf(member.type, use)}`),
      ),
    ),
  )
  const settable = overrides.flatMap((override) => {
    const type = override.type === 'bool' ? 'boolean | 0 | 1' : 'number'
    const keys = override.id === undefined ? [override.name] : [override.name, override.id]
    return keys.flatMap((key) => [...docOf(override), marked(optional(`${key}`, type), override.name)])
  })
  const namesIn = (wanted: string): string[] => entryPoints.flatMap(({ name, stage }) => (stage === wanted ? name : []))
  const fragments = new Set(namesIn('fragment'))
  const inputs = js.functions.flatMap((func) => (fragments.has(func.name) ? `${func.name}: ${inputsOf(func)}` : []))
  const members = [
    ...block(
      'bindings:',
      orNothing([
        ...bindingMembers(bindings),
        ...js.immediates.map((name) => marked(optional(name, '$.JsBuffer'), name)),
      ]),
    ),
    ...block('overrides:', orNothing(settable)),
    ...block(
      'functions:',
      js.functions.flatMap((func) => [...docOf(func), `${marked(func.name)}: ${signatureOf(func, ' =>')}`]),
    ),
    `compute: ${unionOf(namesIn('compute').map(quoted))}`,
    `vertex: ${unionOf(namesIn('vertex').map(quoted))}`,
    ...block('fragment:', inputs),
  ]
  return [...structs, ...block('type $Instantiate =', members, ['$.Instantiate<{', '}>'])]
}

/** Each function that needs no binding. `declare` is empty within an ambient module. */
export function functionExports({ functions }: JsReflection, declare: string): string[] {
  return functions.flatMap((func) => {
    const { name, needsBinding } = func
    if (needsBinding) return []
    const exported = TAKEN_EXPORTS.includes(name) ? `${name}$` : name
    return [
      ...docOf(func),
      `${declare}function ${marked(`$$${name}`, name)}${signatureOf(func, ':')}`,
      `export { $$${name} as ${exported} }`,
    ]
  })
}

/** An empty type would take any key. */
const orNothing = (members: string[]): string[] => (members.length > 0 ? members : ['[name: string]: never'])

/** By name, and by slot. Variables may share a slot. */
function bindingMembers(bindings: readonly ReflectedBinding[]): string[] {
  const slots = new Map<string, Set<string>>()
  const byName = bindings.flatMap((each) => {
    const { name, group, binding, layout } = each
    const type = layout.buffer ? '$.JsBuffer' : layout.sampler ? '$.JsSampler' : '$.JsTexture'
    const slot = `${group}:${binding}`
    slots.set(slot, (slots.get(slot) ?? new Set<string>()).add(type))
    return [...docOf(each), marked(optional(name, type), name)]
  })
  return [...byName, ...Array.from(slots, ([slot, types]) => `"${slot}"?: ${unionOf([...types])}`)]
}

/** The members of a struct are inputs in their own right. */
function inputsOf({ parameters }: JsFunction): string {
  const parts = parameters.map(({ name, type }) =>
    type.kind === 'struct' ? typeOf(type, 'In') : `{ ${name}: ${typeOf(type, 'In')} }`,
  )
  return parts.join(' & ') || '{}'
}

function signatureOf({ parameters, result, mayDiscard }: JsFunction, arrow: string): string {
  const list = parameters.map(
    ({ name, type }) => `${RESERVED.includes(name) ? `${name}$` : name}: ${typeOf(type, 'In')}`,
  )
  return `(${list.join(', ')})${arrow} ${result ? typeOf(result, 'Out') : 'void'}${mayDiscard ? ' | null' : ''}`
}

function typeOf(type: JsType, use: Use): string {
  const list = (element: string, length?: number | string): string =>
    `$.${use === 'In' ? 'Elements' : 'Tuple'}<${element}${length === undefined ? '' : `, ${length}`}>`
  switch (type.kind) {
    case 'scalar':
      return type.scalar === 'bool' ? 'boolean' : 'number'
    case 'vector':
      return list(type.scalar === 'bool' ? 'boolean' : 'number', type.length)
    case 'matrix': {
      const { columns, rows } = type
      // Columns of three may come with their padding, as libraries for WebGPU keep them.
      return list('number', rows === 3 && use === 'In' ? `${3 * columns} | ${4 * columns}` : columns * rows)
    }
    case 'array':
      return list(typeOf(type.element, use), type.length <= LONGEST_TUPLE ? type.length : undefined)
    case 'struct':
      return `${type.name}$${use}`
    case 'pointer':
      return `{ value: ${typeOf(type.element, use)} }`
    case 'texture':
      return '$.JsTexture'
    case 'sampler':
      return '$.JsSampler'
  }
}
