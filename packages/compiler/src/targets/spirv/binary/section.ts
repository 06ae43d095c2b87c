import { LIMITS } from '../../../diagnostics/limits.js'
import { fail, NOWHERE } from '../../../diagnostics/problem.js'
import type { Opcode } from './grammar.js'

export type Id = number

/** A run of instructions. */
export class Section {
  /** The words that stand ahead of `words`, and their count. */
  private readonly earlier: (readonly number[])[] = []
  private earlierLength = 0
  private words: number[] = []

  get length(): number {
    return this.earlierLength + this.words.length
  }

  /** All its words, in order. */
  get chunks(): (readonly number[])[] {
    return this.words.length > 0 ? [...this.earlier, this.words] : this.earlier
  }

  add(opcode: Opcode, operands: readonly number[]): void {
    this.words.push(firstWord(opcode, operands.length))
    this.append(operands)
  }

  /** An instruction that starts with the id that it declares or describes. */
  addFor(opcode: Opcode, id: Id, operands: readonly number[]): void {
    this.words.push(firstWord(opcode, 1 + operands.length), id)
    this.append(operands)
  }

  addWithResult(opcode: Opcode, type: Id, result: Id, operands: readonly number[]): void {
    this.words.push(firstWord(opcode, 2 + operands.length), type, result)
    this.append(operands)
  }

  /** Moves all of another section to the end of this one, and copies no word. */
  take(other: Section): void {
    if (other.length === 0) return
    this.earlier.push(this.words, ...other.earlier.splice(0), other.words)
    this.earlierLength = this.length + other.length
    this.words = []
    other.words = []
    other.earlierLength = 0
  }

  private append(words: readonly number[]): void {
    for (let i = 0; i < words.length; i++) this.words.push(words[i])
  }
}

function firstWord(opcode: Opcode, operands: number): number {
  if (operands >= LIMITS.instructionWords)
    fail(NOWHERE, 'limit-exceeded', 'the count of words in one SPIR-V instruction', LIMITS.instructionWords)
  return ((1 + operands) << 16) | opcode
}
