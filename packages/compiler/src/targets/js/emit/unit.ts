// What all the functions of one output share.

import { required } from '../../../invariant.js'
import { Budget } from '../../../ir/budget.js'
import type { Module } from '../../../ir/module.js'
import type { Callee, Variable } from '../../../ir/symbols.js'
import { partCount, partType, type Type } from '../../../ir/types.js'
import { isZero, partValue, type Value } from '../../../ir/values.js'
import type { Job } from '../../shared/backend.js'
import type { JsOptions } from '../interface.js'
import { type Code, literal } from './code.js'
import { type Facts, findFacts } from './facts.js'
import { exportNameOf, Scopes } from './names.js'
import { PhasePlan } from './phase-plan.js'
import type { Place } from './places.js'
import { arrayClassOf, slotsOf } from './shapes.js'
import { Marks } from './text.js'

/** Of one value outside a buffer. The module allocates it when it is imported. */
const MOST_SLOTS = 2 ** 26

export class Unit {
  readonly isStrict: boolean
  readonly marks: Marks
  readonly facts: ReadonlyMap<Callee, Facts>
  /** The functions that wait at barriers without being generators. */
  readonly phased: ReadonlySet<Facts>
  readonly globals = new Map<Variable, Place>()
  /** Declarations that stand before all functions: tables, and the room for arrays. */
  readonly statics: string[] = []
  readonly copies = new Budget('scalars that copies of structs spell out')
  /** The most scalars that a function gives back through `$out`. */
  outSlots = 0
  /** Counts the places at which invocations meet, in the order of the text. */
  meetings = 0

  private readonly names = new Map<Variable | Callee, string>()
  private readonly shared = new Map<string, string>()
  private readonly structs = new Map<Type, string>()
  private readonly tables = new Map<Value, Map<Type, string>>()
  private readonly tableScalars = new Budget('numbers in constant tables')
  private readonly sites = new Map<string, number>()

  constructor(
    readonly module: Module,
    readonly job: Job<JsOptions>,
  ) {
    this.isStrict = job.own.strict ?? false
    this.marks = new Marks(job.analysis.file, job.options.sourceMap)
    this.facts = findFacts(module)
    this.phased = this.isStrict ? new Set() : new PhasePlan(this.facts).phased()
    const scope = new Scopes()
    for (const { callee } of module.functions) this.names.set(callee, scope.declare(exportNameOf(callee.name)))
    for (const global of module.globals) this.names.set(global, scope.declare(global.name))
  }

  nameOf(symbol: Variable | Callee): string {
    return required(this.names.get(symbol))
  }

  factsOf(callee: Callee): Facts {
    return required(this.facts.get(callee))
  }

  /** It needs nothing that `instantiate` makes, so it stands outside. */
  isFree(facts: Facts): boolean {
    return facts.globals.size === 0 && !this.phased.has(facts)
  }

  addStatic(hint: string, value: string): string {
    const name = `$${hint.replace(/[<>]/g, '')}$${this.statics.length}`
    this.statics.push(`const ${name} = ${value.startsWith('new ') ? '/* @__PURE__ */ ' : ''}${value};`)
    return name
  }

  /** A static that is never written, so that one serves all who spell it alike. */
  addShared(hint: string, value: string): string {
    const name = this.shared.get(value) ?? this.addStatic(hint, value)
    this.shared.set(value, name)
    return name
  }

  /** Structs nest as a graph, so each is described once. */
  describeStruct(type: Type, describe: () => string): string {
    const name = this.structs.get(type) ?? this.addStatic(type.name, describe())
    this.structs.set(type, name)
    return name
  }

  /** Code that makes room for a value, filled with zeros. */
  allocation(type: Type, at: number): string {
    if (slotsOf(type) > MOST_SLOTS)
      this.job.refuse(Math.max(at, 0), `a value of over ${MOST_SLOTS} scalars`, 'keep it in a storage buffer')
    return `new ${arrayClassOf(type)}(${slotsOf(type)})`
  }

  tableOf(value: Value, type: Type, hint: string, at: number): string {
    if (isZero(value)) return this.addShared('zeros', this.allocation(type, at))
    const byType = this.tables.get(value) ?? new Map<Type, string>()
    this.tables.set(value, byType)
    let name = byType.get(type)
    if (name) return name
    this.tableScalars.spend(slotsOf(type), at)
    const numbers = scalarsOf(value, type).map((scalar) => literal(Number(scalar)).text)
    name = this.addShared(hint, `new ${arrayClassOf(type)}([${numbers.join(', ')}])`)
    byType.set(type, name)
    return name
  }

  /** The number by which strict code names a line of the source. */
  siteOf(at: number): Code {
    const { file, start } = this.job.analysis.file.origin(Math.max(at, 0))
    const place = `${file.label}:${file.position(start).line + 1}`
    if (!this.sites.has(place)) this.sites.set(place, this.sites.size)
    return literal(required(this.sites.get(place)))
  }

  get siteNames(): string[] {
    return [...this.sites.keys()]
  }
}

export function scalarsOf(value: Value, type: Type, into: Exclude<Value, object>[] = []): Exclude<Value, object>[] {
  if (typeof value !== 'object') into.push(value)
  else for (let i = 0; i < partCount(type); i++) scalarsOf(partValue(value, type, i), partType(type, i), into)
  return into
}
