import { LIMITS } from '../../../diagnostics/limits.js'
import { fail, NOWHERE } from '../../../diagnostics/problem.js'
import type { Opcode } from './grammar.js'

export type Id = number

/** Buffers that sections have given back: allocating one costs as much as emitting a small function. */
const spare: Int32Array[] = []
const FIRST_WORDS = 1 << 10
const MOST_SPARE_WORDS = 1 << 16

/** A run of instructions. */
export class Section {
  /** In words. */
  length = 0
  private buffer = spare.pop() ?? new Int32Array(FIRST_WORDS)

  get words(): Int32Array {
    return this.buffer.subarray(0, this.length)
  }

  add(opcode: Opcode, operands: readonly number[]): void {
    const at = this.begin(opcode, operands.length)
    const { buffer } = this
    for (let i = 0; i < operands.length; i++) buffer[at + i] = operands[i]
  }

  /** An instruction that starts with the id that it declares or describes. */
  addFor(opcode: Opcode, id: Id, operands: readonly number[]): void {
    const at = this.begin(opcode, 1 + operands.length)
    const { buffer } = this
    buffer[at] = id
    for (let i = 0; i < operands.length; i++) buffer[at + 1 + i] = operands[i]
  }

  addWithResult(opcode: Opcode, type: Id, result: Id, operands: readonly number[]): void {
    const at = this.begin(opcode, 2 + operands.length)
    const { buffer } = this
    buffer[at] = type
    buffer[at + 1] = result
    for (let i = 0; i < operands.length; i++) buffer[at + 2 + i] = operands[i]
  }

  /** Moves all of another section to the end of this one. */
  take(other: Section): void {
    const at = this.reserve(other.length)
    const { buffer } = this
    for (let i = 0; i < other.length; i++) buffer[at + i] = other.buffer[i]
    other.length = 0
  }

  /** The section must not be written to again. */
  release(): void {
    if (this.buffer.length <= MOST_SPARE_WORDS) spare.push(this.buffer)
  }

  /** Writes an instruction's first word, and gives the place of its operands. */
  private begin(opcode: Opcode, operands: number): number {
    if (operands >= LIMITS.instructionWords)
      fail(NOWHERE, 'limit-exceeded', 'the count of words in one SPIR-V instruction', LIMITS.instructionWords)
    const at = this.reserve(1 + operands)
    this.buffer[at] = ((1 + operands) << 16) | opcode
    return at + 1
  }

  private reserve(count: number): number {
    const at = this.length
    this.length += count
    if (this.length > this.buffer.length) this.grow()
    return at
  }

  private grow(): void {
    const old = this.buffer
    this.buffer = new Int32Array(2 * this.length)
    this.buffer.set(old)
  }
}
