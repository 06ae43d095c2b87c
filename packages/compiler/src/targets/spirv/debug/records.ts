import type { SourceFile } from '../../../diagnostics/source-file.js'
import { required } from '../../../invariant.js'
import { VOID } from '../../../ir/types.js'
import { Debug, Opcode } from '../binary/grammar.js'
import type { Id, Section } from '../binary/section.js'
import { stringPieces, stringWords } from '../binary/strings.js'
import type { Context } from '../emit/context.js'

const WGSL = 10
const FORMAT_VERSION = 100
const DWARF_VERSION = 5
/** Longer names are cut, so that each fits an instruction. */
const LONGEST_NAME = 1024

export const nameWords = (name: string): number[] => stringWords(name.slice(0, LONGEST_NAME))

/** One of the user's files. */
interface Source {
  /** The `OpString` of its name. */
  readonly filename: Id
  readonly record: Id
}

/** Line and column count from 1. */
export interface Location extends Source {
  readonly line: number
  readonly column: number
}

/** Writes the records of `NonSemantic.Shader.DebugInfo.100`, in which every operand is an id, even a number. */
export class DebugRecords {
  readonly unit: Id
  private readonly set: Id
  private readonly sources: ReadonlyMap<SourceFile, Source>
  private readonly strings = new Map<string, Id>()

  constructor(
    private readonly context: Context,
    private readonly file: SourceFile,
  ) {
    const { module } = context
    if (module.version !== '1.6') module.extensions.add('SPV_KHR_non_semantic_info')
    this.set = module.import('NonSemantic.Shader.DebugInfo.100')
    const originals = file.originals()
    this.sources = new Map(originals.map((original) => [original, this.embed(original)]))
    this.unit = this.declare(Debug.CompilationUnit, [
      ...this.numbers(FORMAT_VERSION, DWARF_VERSION),
      required(this.sources.get(originals[0])).record,
      ...this.numbers(WGSL),
    ])
  }

  /** A record at module scope. */
  declare(kind: Debug, operands: readonly Id[]): Id {
    return this.add(this.context.module.declarations, kind, operands)
  }

  add(section: Section, kind: Debug, operands: readonly Id[]): Id {
    const { module, types } = this.context
    const id = module.newId()
    section.addWithResult(Opcode.ExtInst, types.of(VOID), id, [this.set, kind, ...operands])
    return id
  }

  string(text: string): Id {
    let id = this.strings.get(text)
    if (id === undefined) this.strings.set(text, (id = this.literal(nameWords(text))))
    return id
  }

  numbers(...values: number[]): Id[] {
    return values.map((value) => this.context.constants.u32(value))
  }

  /** What has no place in the source stands at its start. */
  locate(at: number): Location {
    const { file, start } = this.file.origin(Math.max(at, 0))
    const { line, column } = file.position(start)
    return { ...required(this.sources.get(file)), line: line + 1, column: column + 1 }
  }

  /** The operands that say where something is declared. */
  place(at: number): Id[] {
    const { record, line, column } = this.locate(at)
    return [record, ...this.numbers(line, column)]
  }

  /** Debuggers count lines by line feeds alone. Some read the text from `OpSource`, and some from `DebugSource`. */
  private embed(file: SourceFile): Source {
    const { sources } = this.context.module
    const filename = this.string(file.label)
    const [first, ...rest] = stringPieces(file.text.replace(/\r\n?/g, '\n'))
    sources.add(Opcode.Source, [WGSL, 0, filename, ...first])
    for (const piece of rest) sources.add(Opcode.SourceContinued, piece)
    const record = this.declare(Debug.Source, [filename, this.literal(first)])
    for (const piece of rest) this.declare(Debug.SourceContinued, [this.literal(piece)])
    return { filename, record }
  }

  private literal(words: readonly number[]): Id {
    const { module } = this.context
    const id = module.newId()
    module.sources.add(Opcode.String, [id, ...words])
    return id
  }
}
