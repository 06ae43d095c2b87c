import { HEADER_WORDS, MAGIC, Opcode } from './grammar.js'

export interface Instruction {
  readonly opcode: Opcode
  /** A view of the module, with the word that holds the opcode first. */
  readonly words: Uint32Array
}

/** The instructions of a module. Throws a `TypeError` if it is no SPIR-V, or not all of it. */
export function readInstructions(spirv: Uint32Array): Instruction[] {
  if (spirv[0] !== MAGIC) throw new TypeError('not a SPIR-V binary: it does not start with the magic number 0x07230203')
  if (spirv.length < HEADER_WORDS) truncated('inside its header')
  const instructions: Instruction[] = []
  for (let at = HEADER_WORDS; at < spirv.length; ) {
    const end = at + (spirv[at] >>> 16)
    if (end === at) throw new TypeError(`the SPIR-V binary is damaged: the instruction at word ${at} has no length`)
    if (end > spirv.length) truncated(`inside the instruction at word ${at}`)
    instructions.push({ opcode: spirv[at] & 0xffff, words: spirv.subarray(at, end) })
    at = end
  }
  requireWhole(instructions)
  return instructions
}

function truncated(where: string): never {
  throw new TypeError(`the SPIR-V binary is truncated: it ends ${where}`)
}

/** A cut between two instructions shows only in what is missing. */
function requireWhole(instructions: readonly Instruction[]): void {
  const all = (wanted: Opcode): Instruction[] => instructions.filter(({ opcode }) => opcode === wanted)
  if (all(Opcode.MemoryModel).length === 0) truncated('before its memory model')
  const functions = all(Opcode.Function)
  if (functions.length > all(Opcode.FunctionEnd).length) truncated('inside a function')
  const defined = new Set(functions.map(({ words }) => words[2]))
  const needed = [
    ...all(Opcode.EntryPoint).map(({ words }) => words[2]),
    ...all(Opcode.FunctionCall).map(({ words }) => words[3]),
  ]
  const missing = needed.find((id) => !defined.has(id))
  if (missing !== undefined) truncated(`before the function %${missing}`)
  const isLibrary = all(Opcode.Capability).some(({ words }) => words[1] === LINKAGE)
  if (needed.length === 0 && !isLibrary) truncated('before its entry points')
}

const LINKAGE = 5

/** Whether the literal string at `words[at]` starts with this ASCII text. A final NUL asks for all of it. */
export function startsWith(words: Uint32Array, at: number, text: string): boolean {
  return [...text].every((letter, i) => ((words[at + (i >> 2)] >>> (8 * (i & 3))) & 0xff) === letter.charCodeAt(0))
}
