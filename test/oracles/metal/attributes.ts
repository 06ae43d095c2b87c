// Metal's rules for attributes, all of which clang drops.
import type { Attribute, Declaration, Func, Outline } from './outline.js'

interface Rule {
  type: RegExp
  /** An index must be below a number, and a word must match a pattern. */
  argument?: number | RegExp
  /** It qualifies another attribute, which it needs beside it. */
  beside?: string
}

type Rules = Record<string, Rule>

const each = (names: string, rule: Rule): Rules => Object.fromEntries(names.split(' ').map((name) => [name, rule]))

const INDEX = { type: /^(uint|ushort)$/ }
const UINT = { type: /^uint$/ }
const POSITION = { type: /^float4$/ }
const NUMERIC = /^(float|half|u?int)[234]?$/
const USER = { type: NUMERIC, argument: /^\w+$/ }
const INTERPOLATIONS = ['center', 'centroid', 'sample'].map((at) => `${at}_perspective ${at}_no_perspective`).join(' ')

const RESOURCES: Rules = {
  buffer: { type: /^(?!texture[123c]|depth[2c]|sampler$)/, argument: 31 },
  texture: { type: /^(texture|depth)([123]d|cube)/, argument: 128 },
  sampler: { type: /^sampler$/, argument: 16 },
}

const PLACES: Record<string, Rules> = {
  'kernel parameter': {
    ...RESOURCES,
    threadgroup: { type: /./, argument: 31 },
    ...each(
      'thread_position_in_grid thread_position_in_threadgroup threadgroup_position_in_grid threadgroups_per_grid',
      { type: /^uint3$/ },
    ),
    ...each('thread_index_in_threadgroup thread_index_in_simdgroup threads_per_simdgroup', INDEX),
    ...each('simdgroup_index_in_threadgroup simdgroups_per_threadgroup', INDEX),
  },
  'vertex parameter': { ...RESOURCES, stage_in: { type: /./ }, ...each('vertex_id instance_id', INDEX) },
  'fragment parameter': {
    ...RESOURCES,
    stage_in: { type: /./ },
    position: POSITION,
    front_facing: { type: /^bool$/ },
    ...each('sample_id sample_mask primitive_id', UINT),
    ...each('thread_index_in_simdgroup threads_per_simdgroup', INDEX),
  },
  'vertex input': { attribute: { type: NUMERIC, argument: 31 } },
  'fragment input': {
    user: USER,
    flat: { type: NUMERIC, beside: 'user' },
    ...each(INTERPOLATIONS, { type: /^(float|half)/, beside: 'user' }),
  },
  'vertex output': {
    user: USER,
    position: POSITION,
    invariant: { ...POSITION, beside: 'position' },
    ...each('clip_distance point_size', { type: /^float$/ }),
    ...each(`flat ${INTERPOLATIONS}`, { type: NUMERIC, beside: 'user' }),
  },
  'fragment output': {
    color: { type: NUMERIC, argument: 8 },
    index: { type: NUMERIC, argument: 2, beside: 'color' },
    depth: { type: /^float$/, argument: /^(any|less|greater)$/ },
    sample_mask: UINT,
  },
}

/** What only a fragment function may reach. */
const FRAGMENT_ONLY = /\b(?:dfdx|dfdy|fwidth|discard_fragment)(?=\()/

const spelt = ({ name, argument }: Attribute) => `[[${name}${argument === undefined ? '' : `(${argument})`}]]`

export function* attributeFaults(outline: Outline): Generator<string> {
  for (const func of outline.functions) {
    if (func.name === 'main') yield "a function cannot be called 'main'"
    if (func.body.includes('[[')) yield `an attribute stands in the body of '${func.name}'`
    for (const attribute of func.attributes)
      if (func.stage !== 'kernel' || !/^\[\[max_total_threads_per_threadgroup\([1-9]\d*\)/.test(spelt(attribute)))
        yield `${spelt(attribute)} is no attribute of '${func.name}'`
    if (func.stage) yield* entryFaults(func, outline)
    else if (func.parameters.some(({ attributes }) => attributes.length > 0))
      yield `'${func.name}' is no entry point, but a parameter has an attribute`
  }
}

function* entryFaults(func: Func, outline: Outline): Generator<string> {
  const { stage, name, parameters, result } = func
  yield* listFaults(parameters, `${stage} parameter`)
  for (const parameter of parameters) {
    const kind = parameter.attributes[0]?.name
    const spaces = { buffer: ['device', 'constant'], threadgroup: ['threadgroup'] }[kind]
    if (spaces ? !spaces.includes(parameter.space) : parameter.indirection)
      yield `'${parameter.name}' is in the wrong space for [[${kind}]]`
    if (kind === 'stage_in' && stage !== 'kernel') yield* structFaults(parameter.type, `${stage} input`, outline)
  }

  if (stage === 'kernel' && result !== 'void') yield `the kernel '${name}' returns a value`
  else if (result !== 'void') yield* structFaults(result, `${stage} output`, outline)
  const outputs = outline.structs.get(result)?.flatMap(({ attributes }) => attributes) ?? []
  if (stage === 'vertex' && !outputs.some((attribute) => attribute.name === 'position'))
    yield `the vertex function '${name}' gives no [[position]]`

  if (stage === 'fragment') return
  const reached = new Set([func])
  for (const { body } of reached) {
    const call = FRAGMENT_ONLY.exec(body)
    if (call) yield `'${name}' is no fragment function, but calls ${call[0]}`
    const called = new Set(body.match(/\w+(?=\()/g))
    for (const callee of outline.functions) if (called.has(callee.name)) reached.add(callee)
  }
}

function* structFaults(type: string, place: string, { structs }: Outline): Generator<string> {
  if (structs.get(type)?.length) yield* listFaults(structs.get(type), place)
  else yield `a ${place} of type '${type}' is no struct with members`
}

function* listFaults(declarations: Declaration[], place: string): Generator<string> {
  const rules = PLACES[place]
  const taken = new Set<string>()
  for (const { name, type, isArray, attributes } of declarations) {
    const names = attributes.map((attribute) => attribute.name)
    const roles = names.filter((attribute) => !rules[attribute]?.beside)
    if (roles.length !== 1 || names.length > 2) yield `the ${place} '${name}' needs one attribute that says what it is`
    if (isArray && roles[0] !== 'clip_distance') yield `the ${place} '${name}' is an array`
    for (const attribute of attributes) {
      const rule = rules[attribute.name]
      if (!rule || (rule.beside && !names.includes(rule.beside))) yield `${spelt(attribute)} does not fit a ${place}`
      else if (!rule.type.test(type)) yield `${spelt(attribute)} does not fit the type of '${name}'`
      else if (!fits(attribute.argument, rule.argument)) yield `${spelt(attribute)} has a bad argument`
    }
    const identity = attributes.filter((each) => each.name === roles[0] || spelt(each) === '[[index(1)]]').map(spelt)
    if (taken.has(identity.join())) yield `${identity.join(' ')} is used twice`
    taken.add(identity.join())
  }
}

function fits(argument: string | undefined, wanted: Rule['argument']): boolean {
  if (wanted === undefined || argument === undefined) return wanted === argument
  return typeof wanted === 'number' ? /^\d+$/.test(argument) && Number(argument) < wanted : wanted.test(argument)
}
