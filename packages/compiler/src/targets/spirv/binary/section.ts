import { LIMITS } from '../../../diagnostics/limits.js'
import { fail, NOWHERE } from '../../../diagnostics/problem.js'
import type { Opcode } from './grammar.js'

export type Id = number

function firstWord(opcode: Opcode, length: number): number {
  if (length > LIMITS.instructionWords)
    fail(NOWHERE, 'limit-exceeded', 'the count of words in one SPIR-V instruction', LIMITS.instructionWords)
  return (length << 16) | opcode
}

/** A run of instructions. */
export class Section {
  readonly words: number[] = []

  add(opcode: Opcode, operands: readonly number[]): void {
    const { words } = this
    words.push(firstWord(opcode, 1 + operands.length))
    for (let i = 0; i < operands.length; i++) words.push(operands[i])
  }

  /** An instruction that starts with the id that it declares or describes. */
  addFor(opcode: Opcode, id: Id, operands: readonly number[]): void {
    const { words } = this
    words.push(firstWord(opcode, 2 + operands.length), id)
    for (let i = 0; i < operands.length; i++) words.push(operands[i])
  }

  addWithResult(opcode: Opcode, type: Id, result: Id, operands: readonly number[]): void {
    const { words } = this
    words.push(firstWord(opcode, 3 + operands.length), type, result)
    for (let i = 0; i < operands.length; i++) words.push(operands[i])
  }

  /** Moves all of another section to the end of this one. */
  take({ words }: Section): void {
    for (let i = 0; i < words.length; i++) this.words.push(words[i])
    words.length = 0
  }
}
