import { LIMITS } from '../../../diagnostics/limits.js'
import { fail, NOWHERE } from '../../../diagnostics/problem.js'
import type { SpirvVersion } from '../interface.js'
import { CAPABILITIES, type Capability, type Decoration, HEADER_WORDS, MAGIC, Opcode } from './grammar.js'
import { type Id, Section } from './section.js'
import { stringWords } from './strings.js'

const LOGICAL_ADDRESSING = 0
const GLSL450_MEMORY = 1

/** Keeps the sections of a module apart, since their order is fixed, and joins them at the end. */
export class ModuleBuilder {
  readonly capabilities = new Set<Capability>(['Shader'])
  readonly extensions = new Set<string>()
  readonly entryPoints = new Section()
  readonly executionModes = new Section()
  readonly sources = new Section()
  readonly names = new Section()
  readonly annotations = new Section()
  /** Types, constants and global variables, each after what it needs. */
  readonly declarations = new Section()
  readonly functions = new Section()

  private readonly imports = new Map<string, Id>()
  private readonly interned = new Map<string, Id>()
  private bound = 1

  constructor(readonly version: SpirvVersion) {}

  newId(): Id {
    if (this.bound === LIMITS.spirvIds) fail(NOWHERE, 'limit-exceeded', 'the count of SPIR-V ids', LIMITS.spirvIds)
    return this.bound++
  }

  /** The id of an extended instruction set. */
  import(name: string): Id {
    let id = this.imports.get(name)
    if (id === undefined) this.imports.set(name, (id = this.newId()))
    return id
  }

  /** A type that is declared once, however often it is asked for. */
  type(opcode: Opcode, operands: readonly number[] = []): Id {
    let key = String(opcode)
    for (const operand of operands) key += ` ${operand}`
    let id = this.interned.get(key)
    if (id === undefined) this.interned.set(key, (id = this.distinctType(opcode, operands)))
    return id
  }

  /** An array or struct that its decorations tell from others of the same parts. */
  distinctType(opcode: Opcode, operands: readonly number[]): Id {
    const id = this.newId()
    this.declarations.addFor(opcode, id, operands)
    return id
  }

  /** A module-scope instruction with a result, such as a variable. */
  declare(opcode: Opcode, type: Id, operands: readonly number[]): Id {
    const id = this.newId()
    this.declarations.addWithResult(opcode, type, id, operands)
    return id
  }

  decorate(target: Id, decoration: Decoration, operand?: number): void {
    this.annotations.addFor(Opcode.Decorate, target, operand === undefined ? [decoration] : [decoration, operand])
  }

  decorateMember(struct: Id, index: number, decoration: Decoration, operand?: number): void {
    this.annotations.addFor(
      Opcode.MemberDecorate,
      struct,
      operand === undefined ? [index, decoration] : [index, decoration, operand],
    )
  }

  /** Ends the module. */
  toBinary(): Uint32Array {
    const head = new Section()
    for (const capability of this.capabilities) head.add(Opcode.Capability, [CAPABILITIES[capability]])
    for (const extension of this.extensions) head.add(Opcode.Extension, stringWords(extension))
    for (const [name, id] of this.imports) head.add(Opcode.ExtInstImport, [id, ...stringWords(name)])
    head.add(Opcode.MemoryModel, [LOGICAL_ADDRESSING, GLSL450_MEMORY])

    const { entryPoints, executionModes, sources, names, annotations, declarations, functions } = this
    const sections = [head, entryPoints, executionModes, sources, names, annotations, declarations, functions]
    const binary = new Uint32Array(sections.reduce((sum, { length }) => sum + length, HEADER_WORDS))
    binary[0] = MAGIC
    binary[1] = (Number(this.version[0]) << 16) | (Number(this.version[2]) << 8)
    binary[3] = this.bound
    let at = HEADER_WORDS
    for (const { chunks } of sections)
      for (const chunk of chunks) {
        binary.set(chunk, at)
        at += chunk.length
      }
    return binary
  }
}
