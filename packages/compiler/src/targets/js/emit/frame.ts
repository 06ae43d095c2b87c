// The lines of one function as they are written, with its names and its temporaries.

import { required } from '../../../invariant.js'
import { NO_SOURCE } from '../../../ir/expression.js'
import type { Variable } from '../../../ir/symbols.js'
import type { Type } from '../../../ir/types.js'
import { atom, type Code, type Lanes } from './code.js'
import type { Facts } from './facts.js'
import { Scopes } from './names.js'
import type { Place } from './places.js'
import type { Unit } from './unit.js'

export class Frame {
  readonly scopes: Scopes
  readonly locals = new Map<Variable, Place>()
  lines: string[] = []
  /** Where the statement being written starts. */
  at = NO_SOURCE
  /** Where the operation being written stands, for the messages of strict code. */
  operationAt = NO_SOURCE
  private temporaries = 0

  /** Code outside a function has no facts. With `interleaves`, several invocations are inside it at once. */
  constructor(
    readonly unit: Unit,
    readonly facts: Facts | null = null,
    private readonly interleaves = false,
  ) {
    this.scopes = new Scopes([...(facts?.mentions ?? [])].map((symbol) => unit.nameOf(symbol)))
  }

  /** An override's default is computed even where it will not be used, so nothing outside a function is checked. */
  get isStrict(): boolean {
    return this.unit.isStrict && this.facts !== null
  }

  line(text: string, at = this.at): void {
    this.lines.push(this.unit.marks.at(at) + text)
  }

  append(lines: readonly string[]): void {
    for (const line of lines) this.lines.push(line)
  }

  /** Gives the lines that `write` adds, in place of keeping them. */
  capture<Result>(write: () => Result): [lines: string[], result: Result] {
    const outer = this.lines
    const inner: string[] = []
    this.lines = inner
    const result = write()
    this.lines = outer
    return [inner, result]
  }

  fresh(): string {
    return `$${++this.temporaries}`
  }

  /** Evaluates the code now, into a name of its own. */
  hold({ text }: Code): Code {
    const name = this.fresh()
    this.line(`const ${name} = ${text};`)
    return atom(name)
  }

  /** Gives code that is free to repeat. */
  pin(code: Code): Code {
    return code.isAtom ? code : this.hold(code)
  }

  pinAll(lanes: Lanes): Code[] {
    return lanes.map((lane) => this.pin(lane))
  }

  /** WGSL has no recursion, so room that is made once serves every call: one for each invocation that can be inside. */
  roomFor(type: Type, hint: string): Code {
    const allocation = this.unit.allocation(type, this.at)
    if (!this.interleaves) return atom(this.unit.addStatic(hint, allocation))
    return { ...atom(`(${this.unit.addStatic(hint, '[]')}[$lane] ??= ${allocation})`), isAtom: false }
  }

  placeOf(variable: Variable): Place {
    return this.locals.get(variable) ?? required(this.unit.globals.get(variable))
  }

  get site(): Code {
    return this.unit.siteOf(this.operationAt >= 0 ? this.operationAt : this.at)
  }

  /** Writes to a buffer or a texture, unless the invocation runs only for its neighbours' sake. */
  unlessHelping(write: () => void): void {
    if (!this.facts?.mayHelp) return write()
    this.line('if (($helpers & (1 << $lane)) === 0) {')
    write()
    this.line('}')
  }
}
