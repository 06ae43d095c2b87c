// `fixForwardReferences` beside `spirv-opt --fix-opextinst-opcodes`, on modules whose debug records are shuffled.

import { Opcode } from '../../../packages/compiler/src/targets/spirv/binary/grammar.js'
import { readInstructions } from '../../../packages/compiler/src/targets/spirv/binary/reader.js'
import { compile, fixForwardReferences } from '../../built.js'
import { toWords } from '../../oracles/bytes.js'
import { spirvTool } from '../../oracles/khronos.js'
import { judged } from '../outcome.js'
import { realShaders } from '../shared.js'

const isRecord = ({ opcode }) => opcode === Opcode.ExtInst || opcode === Opcode.ExtInstWithForwardRefsKHR

/** Moves the module-scope debug records behind the other declarations, where spirv-opt puts them, in the order that `arrange` gives. */
function rearranged(binary, arrange) {
  const instructions = readInstructions(binary)
  const end = instructions.findIndex(({ opcode }) => opcode === Opcode.Function)
  const head = instructions.slice(0, end)
  const ordered = [
    ...head.filter((each) => !isRecord(each)),
    ...arrange(head.filter(isRecord)),
    ...instructions.slice(end),
  ]
  return Uint32Array.from([...binary.subarray(0, 5), ...ordered.flatMap(({ words }) => [...words])])
}

const byId = (records) => records.toSorted((a, b) => a.words[2] - b.words[2])
const shuffled = (records) =>
  records.toSorted((a, b) => Math.imul(a.words[2], 0x9e3779b1) - Math.imul(b.words[2], 0x9e3779b1))

/** spirv-opt writes a header of its own, and drops or repeats the scope and line records inside functions. */
function declarationsOf(binary) {
  const instructions = readInstructions(binary)
  const end = instructions.findIndex(({ opcode }) => opcode === Opcode.Function)
  return instructions.slice(0, end).map(({ words }) => words.join())
}

async function difference(binary) {
  const theirs = await spirvTool('spirv-opt', ['--fix-opextinst-opcodes', '--skip-validation'], binary)
  if (!theirs.ok) return theirs.error
  const expected = declarationsOf(toWords(theirs.output))
  const actual = declarationsOf(fixForwardReferences(binary))
  const at = expected.findIndex((words, i) => words !== actual[i])
  return (at >= 0 || expected.length !== actual.length) && `instruction ${at}: ${actual[at]}, not ${expected[at]}`
}

async function run(shaders) {
  const outcomes = []
  for (const { id, source } of shaders) {
    const { code } = compile(source, { target: 'spirv', spirv: { debugInfo: true } })
    const forward = rearranged(code, shuffled)
    const fixed = fixForwardReferences(forward)
    const cases = {
      'in order': rearranged(code, byId),
      shuffled: forward,
      'fixed already': fixed,
      'put back': rearranged(fixed, byId),
    }
    outcomes.push(judged(`${id} needs the fix`, fixed.length === forward.length && 'no extension was added'))
    for (const [name, binary] of Object.entries(cases)) outcomes.push(judged(`${id} ${name}`, await difference(binary)))
  }
  return outcomes
}

export const forwardReferenceSuite = { name: 'forward-references', rows: realShaders, run }
