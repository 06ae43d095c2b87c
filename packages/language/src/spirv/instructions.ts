import { fromHalf, spellFloat } from './floats.js'
import { ENUMERATIONS, OPCODES } from './grammar.js'

export interface Instruction {
  name: string
  /** Where it starts in the binary, in bytes. */
  offset: number
  result?: number
  /** A number is an id, and the rest is spelt already. The result's type, if any, comes first. */
  operands: (number | string)[]
}

const HEADER_WORDS = 5

const FORMS = new Map(
  Object.entries(OPCODES).flatMap(([kinds, opcodes]) =>
    Object.entries(opcodes).map(([name, opcode]) => [opcode, { name, kinds: kinds.match(/\w+/g) ?? [] }] as const),
  ),
)

export function readInstructions(words: Uint32Array): Instruction[] {
  const instructions: Instruction[] = []
  const types = new Map<number, Instruction>()
  for (let at = HEADER_WORDS; at < words.length; at += words[at] >>> 16) {
    const instruction = readInstruction(words.subarray(at, at + (words[at] >>> 16)), 4 * at, types)
    if (instruction.result && instruction.name.startsWith('Type')) types.set(instruction.result, instruction)
    instructions.push(instruction)
  }
  return instructions
}

function readInstruction(words: Uint32Array, offset: number, types: Map<number, Instruction>): Instruction {
  const opcode = words[0] & 0xffff
  const { name, kinds } = FORMS.get(opcode) ?? { name: `Unknown${opcode}`, kinds: ['numbers'] }
  const operands: Instruction['operands'] = []
  let result: number | undefined
  for (let at = 1, i = 0; at < words.length; i++) {
    const kind = operands.at(-1) === 'BuiltIn' ? 'BuiltIn' : (kinds[i] ?? 'id')
    const rest = words.subarray(at)
    const count = wordCount(kind, rest)
    if (kind === 'result') result = rest[0]
    else if (kind === 'value') operands.push(spellValue(rest, types.get(words[1])))
    else for (const operand of readOperands(kind, rest.subarray(0, count))) operands.push(operand)
    at += count
  }
  return { name, offset, result, operands }
}

function wordCount(kind: string, rest: Uint32Array): number {
  if (kind === 'string') return rest.findIndex((word) => word >>> 24 === 0) + 1
  return kind === 'numbers' || kind === 'case' || kind === 'value' ? rest.length : 1
}

function readOperands(kind: string, words: Uint32Array): Instruction['operands'] {
  switch (kind) {
    case 'type':
    case 'id':
      return [words[0]]
    case 'number':
    case 'numbers':
      return Array.from(words, String)
    case 'case':
      return Array.from(words, (word, i) => (i % 2 === 0 ? String(word) : word))
    case 'string':
      return [JSON.stringify(new TextDecoder().decode(words).replace(/\0+$/, ''))]
    default: {
      const isSet = (value: number): boolean => (kind === 'ImageOperands' ? !!(words[0] & value) : words[0] === value)
      const names = Object.keys(ENUMERATIONS[kind]).filter((name) => isSet(ENUMERATIONS[kind][name]))
      return [names.join('|') || String(words[0])]
    }
  }
}

function spellValue(words: Uint32Array, type: Instruction | undefined): string {
  const [width, isSigned] = type?.operands ?? []
  const view = new DataView(words.buffer, words.byteOffset)
  if (type?.name === 'TypeFloat') return spellFloat(width === '16' ? fromHalf(words[0]) : view.getFloat32(0, true))
  if (width === '64') return String(view.getBigUint64(0, true))
  return String(isSigned === '1' ? words[0] | 0 : words[0])
}
