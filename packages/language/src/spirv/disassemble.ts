// Spells a binary in the syntax of `spirv-as`. An opcode that is new to the compiler needs a row in grammar.ts too.
import { type Instruction, readInstructions } from './instructions.js'

export interface Disassembly {
  /** In the syntax of `spirv-as`. */
  text: string
  /** In order: each instruction, and the stretch of the text that spells it. */
  lines: { name: string; offset: number; from: number; to: number }[]
}

const RESULT_WIDTH = 12
const LONGEST_NAME = 24

export function disassemble(words: Uint32Array): Disassembly {
  const instructions = readInstructions(words)
  const nameOf = namesFor(instructions)
  const lines: Disassembly['lines'] = []
  let text = `; SPIR-V ${words[1] >> 16}.${(words[1] >> 8) & 0xff}, ${words.length} words\n`
  for (const { name, offset, result, operands } of instructions) {
    const spelt = operands.map((operand) => (typeof operand === 'number' ? `%${nameOf(operand)}` : operand))
    const assigned = result === undefined ? '' : `%${nameOf(result)} = `
    if (name === 'Function') text += '\n'
    text += ' '.repeat(Math.max(0, RESULT_WIDTH - assigned.length))
    const from = text.length
    text += assigned + [`Op${name}`, ...spelt].join(' ')
    lines.push({ name, offset, from, to: text.length })
    text += '\n'
  }
  return { text, lines }
}

/** Names types, constants and entry points for what they are. Other ids keep their numbers. */
function namesFor(instructions: Instruction[]): (id: number) => string {
  const names = new Map<number, string>()
  const taken = new Set<string>()
  const nameOf = (id: number): string => names.get(id) ?? String(id)
  for (const { name, result, operands } of instructions) {
    const id = name === 'EntryPoint' ? (operands[1] as number) : result
    const spelt = operands.map((operand) => (typeof operand === 'number' ? nameOf(operand) : operand))
    const wanted = id && suggestedName(name, spelt, id)
    if (!wanted || !/^[a-z]\w*$/i.test(wanted) || wanted.length > LONGEST_NAME || taken.has(wanted)) continue
    names.set(id, wanted)
    taken.add(wanted)
  }
  return nameOf
}

function suggestedName(instruction: string, [first, second, third]: string[], id: number): string | undefined {
  switch (instruction) {
    case 'EntryPoint':
      return third.slice(1, -1)
    case 'ExtInstImport':
      return 'std'
    case 'TypeVoid':
    case 'TypeBool':
    case 'TypeSampler':
      return instruction.slice('Type'.length).toLowerCase()
    case 'TypeInt':
      return (second === '1' ? 'i' : 'u') + first
    case 'TypeFloat':
      return `f${first}`
    case 'TypeVector':
      return `v${second}${first}`
    case 'TypeMatrix':
      return `m${second}${first}`
    case 'TypeStruct':
    case 'TypeArray':
    case 'TypeImage':
      return instruction.slice('Type'.length).toLowerCase() + id
    case 'TypePointer':
      return `${first}_${second}`
    case 'Constant':
      return `${first}_${second.replaceAll('-', 'n').replace(/\W/g, '_')}`
    case 'ConstantTrue':
      return 'true'
    case 'ConstantFalse':
      return 'false'
  }
}
