// The declarations that open `instantiate`: overrides, bindings, and workgroup and private memory.

import { minimumSize, trailingArray } from '../../../builtins/memory.js'
import { type Expression, ExpressionKind } from '../../../ir/expression.js'
import { type Variable, VariableKind } from '../../../ir/symbols.js'
import { COMPARISON_SAMPLER } from '../../../ir/textures.js'
import { Trait } from '../../../ir/traits.js'
import {
  Holds,
  isHandle,
  overrideLength,
  type SamplerType,
  Scalar,
  scalarType,
  type TextureType,
  TypeKind,
} from '../../../ir/types.js'
import { forEachOperand } from '../../../ir/walk.js'
import { atom, type Code, call, infix, literal, quoted } from './code.js'
import { denseMemory, initialize, scalarOf } from './expressions.js'
import { suspends } from './facts.js'
import { Frame } from './frame.js'
import { type Memory, placeIn } from './places.js'
import { arrayClassOf, scalarsIn, slotsOf } from './shapes.js'
import type { Unit } from './unit.js'

const VIEWS = [
  [Scalar.F32, 'Float32Array'],
  [Scalar.I32, 'Int32Array'],
  [Scalar.U32, 'Uint32Array'],
  [Scalar.F16, 'Uint16Array'],
] as const

export function overridesIn(nodes: readonly (Expression | null)[]): string[] {
  const names = new Set<string>()
  for (const node of nodes)
    if (node)
      forEachOperand(node, Trait.Override, (operand) => {
        if (operand.kind === ExpressionKind.Variable) names.add(operand.detail.name)
      })
  return [...names]
}

/** The names of what the host must have given before a variable can be used. */
export function needsOf(global: Variable): string[] {
  const isMadeHere = global.space === 'private' || global.space === 'workgroup'
  return isMadeHere ? overridesIn([global.initializer, overrideLength(global.type)]) : [global.name]
}

/** Code for a function that checks a texture or a sampler from the host, given it and its name. */
export function handleReader(type: TextureType | SamplerType): string {
  if (type.kind === TypeKind.Sampler) return `(value, name) => $sampler(value, name, ${type === COMPARISON_SAMPLER})`
  const { dimension, arrayed, scalar, format } = type.texture
  const wanted = [dimension + (arrayed ? '-array' : ''), scalarType(scalar).name, format]
  return `(value, name) => $texture(value, name, ${wanted.map((word) => quoted(word).text).join(', ')})`
}

const slotOf = ({ name, group, index, isResource }: Variable): string => (isResource ? `${group}:${index}` : name)

export class Globals {
  readonly frame: Frame
  /** The private variables of which several invocations need their own at once. */
  readonly interleaved = new Set<Variable>()
  private readonly sharedSlots = new Set<string>()

  constructor(private readonly unit: Unit) {
    this.frame = new Frame(unit)
    const used = new Set<Variable>()
    for (const facts of unit.facts.values())
      for (const global of facts.globals) {
        used.add(global)
        if (global.space === 'private' && suspends(facts)) this.interleaved.add(global)
      }
    const slots = new Set<string>()
    for (const slot of [...used].map(slotOf)) (slots.has(slot) ? this.sharedSlots : slots).add(slot)
    for (const global of unit.module.globals) {
      if (global.kind === VariableKind.Override) this.override(global)
      else if (!used.has(global)) continue
      else if (isHandle(global.type)) this.handle(global, global.type)
      else if (global.space === 'private') this.private(global)
      else if (global.space === 'workgroup') this.workgroup(global)
      else this.buffer(global)
    }
    if (this.interleaved.size === 0) return
    this.frame.line('function $resume($lane) {')
    for (const global of this.interleaved)
      this.frame.line(`${unit.nameOf(global)} = ${unit.nameOf(global)}$each[$lane];`)
    this.frame.line('}')
  }

  private define(name: string, value: Code): Code {
    this.frame.line(`const ${name} = ${value.text};`)
    return atom(name)
  }

  /** A size, which is 0 while an override that it needs is missing. */
  count(what: string, node: Expression): Code {
    const value = scalarOf(this.frame, node)
    if (node.kind === ExpressionKind.Constant) return value
    return call('$count', atom('$given'), quoted(what), value, atom(JSON.stringify(overridesIn([node]))))
  }

  private override(global: Variable): void {
    const { frame, unit } = this
    const { name, type, initializer } = global
    const args = [atom('$given'), quoted(name), quoted(type.name)]
    if (initializer) args.push(scalarOf(frame, initializer))
    if (initializer && initializer.traits & Trait.Override) args.push(atom(JSON.stringify(overridesIn([initializer]))))
    unit.globals.set(global, placeIn([this.define(unit.nameOf(global), call('$override', ...args))], type))
  }

  private binding(global: Variable): Code[] {
    const slot = slotOf(global)
    return [atom('$given'), quoted(global.name), quoted(slot), literal(this.sharedSlots.has(slot))]
  }

  private handle(global: Variable, type: TextureType | SamplerType): void {
    const value = call('$handle', ...this.binding(global), atom(handleReader(type)))
    this.unit.globals.set(global, placeIn([this.define(this.unit.nameOf(global), value)], type))
  }

  private log(global: Variable, parts: Code, unit: number): Memory['log'] {
    if (!this.unit.isStrict || global.access === 'read') return undefined
    const log = call('$accessLog', quoted(global.name), parts, atom(`$${global.space}Clock`))
    return { name: this.define(`${this.unit.nameOf(global)}$log`, log).text, unit }
  }

  private buffer(global: Variable): void {
    const { type } = global
    const name = this.unit.nameOf(global)
    const bytes = this.define(`${name}$bytes`, call('$buffer', ...this.binding(global), literal(minimumSize(type))))
    const size = atom(`${bytes.text}.length`)
    const scalars = scalarsIn(type)
    const views = new Map<Scalar, string>()
    for (const [scalar, arrayClass] of VIEWS) {
      if ((scalars & scalar) === 0) continue
      const view = scalars === scalar ? name : `${name}$${scalarType(scalar).name}`
      views.set(scalar, this.define(view, call('$elements', atom(arrayClass), bytes)).text)
    }
    let length: Code | undefined
    if (type.holds & Holds.RuntimeSize) {
      const { offset, stride } = trailingArray(type)
      const room = offset > 0 ? infix(size, '-', literal(offset)) : size
      length = this.define(`${name}$length`, infix(infix(room, '/', literal(stride)), '>>>', literal(0)))
    }
    const unit = scalars & Scalar.F16 ? 2 : 4
    const log = this.log(global, infix(size, '/', literal(unit)), unit)
    this.unit.globals.set(global, placeIn({ name, views, length, log, isMutable: true }, type))
  }

  private workgroup(global: Variable): void {
    const { unit } = this
    const { type } = global
    const name = unit.nameOf(global)
    const given = overrideLength(type)
    const length = given
      ? this.define(`${name}$length`, this.count(`the length of '${global.name}'`, given))
      : undefined
    const slots = length && infix(length, '*', literal(slotsOf(type)))
    this.define(name, slots ? call(`new ${arrayClassOf(type)}`, slots) : atom(unit.allocation(type, global.at)))
    const log = this.log(global, atom(`${name}.length`), 0)
    unit.globals.set(global, placeIn({ ...denseMemory(name, type, true), length, log }, type))
  }

  /** It lives in a typed array, since an engine would allocate for each float stored in a variable of a closure. */
  private private(global: Variable): void {
    const { frame, unit } = this
    const { type, initializer, at } = global
    const name = unit.nameOf(global)
    const place = placeIn(denseMemory(name, type, true), type)
    const allocation = unit.allocation(type, at)
    const isInterleaved = this.interleaved.has(global)
    unit.globals.set(global, place)
    if (isInterleaved) this.define(`${name}$each`, atom('[]'))
    frame.line(isInterleaved ? `let ${name};` : `const ${name} = ${allocation};`)
    frame.line(`function ${name}$reset() {`)
    if (isInterleaved) frame.line(`${name} = ${name}$each[$lane] ??= ${allocation};`)
    if (initializer) initialize(frame, place, initializer)
    else frame.line(`$clear(${name}, 0, ${slotsOf(type)});`)
    frame.line('}')
  }
}
