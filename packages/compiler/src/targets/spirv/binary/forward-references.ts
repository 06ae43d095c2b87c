import { HEADER_WORDS, MAGIC, Opcode } from './grammar.js'
import { type Instruction, readInstructions, startsWith } from './reader.js'
import { Section } from './section.js'
import { stringWords } from './strings.js'

const EXTENSION = 'SPV_KHR_relaxed_extended_instruction'
const FIRST_OPERAND = 5

/**
 * Gives each non-semantic instruction of a SPIR-V binary the opcode `OpExtInstWithForwardRefsKHR` if it names an id
 * that is defined later, and `OpExtInst` if not; then adds or removes the extension to match. Returns a new array.
 * Throws a `TypeError` if the input is no SPIR-V, or is truncated.
 */
export function fixForwardReferences(spirv: Uint32Array): Uint32Array {
  if (!ArrayBuffer.isView(spirv) || spirv.BYTES_PER_ELEMENT !== 4)
    throw new TypeError('expected the words of a SPIR-V binary, as a Uint32Array')
  if (spirv[0] === swapBytes(MAGIC)) return fixForwardReferences(spirv.map(swapBytes)).map(swapBytes)

  const instructions = readInstructions(spirv.slice())
  const isNeeded = chooseOpcodes(instructions)
  const isDeclaration = ({ opcode, words }: Instruction): boolean =>
    opcode === Opcode.Extension && startsWith(words, 1, `${EXTENSION}\0`)
  const kept = isNeeded ? instructions : instructions.filter((instruction) => !isDeclaration(instruction))
  const runs: ArrayLike<number>[] = kept.map(({ words }) => words)
  if (isNeeded && !kept.some(isDeclaration)) {
    const declaration = new Section()
    declaration.add(Opcode.Extension, stringWords(EXTENSION))
    const after = kept.findIndex(({ opcode }) => opcode !== Opcode.Capability && opcode !== Opcode.Extension)
    runs.splice(after, 0, ...declaration.chunks)
  }
  return joined([spirv.subarray(0, HEADER_WORDS), ...runs])
}

/** Sets the opcodes in place, last first, and tells whether any instruction now needs the extension. */
function chooseOpcodes(instructions: readonly Instruction[]): boolean {
  const nonSemantic = new Set(
    instructions
      .filter(({ opcode, words }) => opcode === Opcode.ExtInstImport && startsWith(words, 2, 'NonSemantic.'))
      .map(({ words }) => words[1]),
  )
  const definedLater = new Set<number | undefined>()
  let isNeeded = false
  for (const instruction of instructions.toReversed()) {
    const { opcode, words } = instruction
    if (isExtended(opcode) && nonSemantic.has(words[3])) {
      // Every operand of a non-semantic instruction is an id, so no grammar is needed.
      const isForward = words.subarray(FIRST_OPERAND).some((id) => definedLater.has(id))
      words[0] = (words.length << 16) | (isForward ? Opcode.ExtInstWithForwardRefsKHR : Opcode.ExtInst)
    }
    isNeeded ||= (words[0] & 0xffff) === Opcode.ExtInstWithForwardRefsKHR
    definedLater.add(resultOf(instruction))
  }
  return isNeeded
}

const isExtended = (opcode: Opcode): boolean => opcode === Opcode.ExtInst || opcode === Opcode.ExtInstWithForwardRefsKHR

/** The id that a type, constant, variable, function or extended instruction defines. */
function resultOf({ opcode, words }: Instruction): number | undefined {
  if (opcode >= Opcode.TypeVoid && opcode <= Opcode.TypePipe) return words[1]
  const isConstant = opcode === Opcode.Undef || (opcode >= Opcode.ConstantTrue && opcode <= Opcode.SpecConstantOp)
  return isConstant || isExtended(opcode) || opcode === Opcode.Variable || opcode === Opcode.Function
    ? words[2]
    : undefined
}

const swapBytes = (word: number): number =>
  ((word << 24) | ((word & 0xff00) << 8) | ((word >>> 8) & 0xff00) | (word >>> 24)) >>> 0

function joined(runs: readonly ArrayLike<number>[]): Uint32Array {
  const whole = new Uint32Array(runs.reduce((length, run) => length + run.length, 0))
  let at = 0
  for (const run of runs) {
    whole.set(run, at)
    at += run.length
  }
  return whole
}
