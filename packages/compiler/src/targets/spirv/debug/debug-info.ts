import type { SourceFile } from '../../../diagnostics/source-file.js'
import type { Func } from '../../../ir/module.js'
import { type Block, StatementKind } from '../../../ir/statement.js'
import { type Variable, VariableKind } from '../../../ir/symbols.js'
import { type StructType, TypeKind } from '../../../ir/types.js'
import { Debug, Opcode } from '../binary/grammar.js'
import type { Id } from '../binary/section.js'
import type { FunctionBuilder } from '../emit/code.js'
import type { Context } from '../emit/context.js'
import { DebugTypes, PUBLIC } from './debug-types.js'
import { DebugRecords, nameWords } from './records.js'

const LOCAL = 4
const DEFINITION = 8

/** What a GPU debugger needs to step through the WGSL: names, lines, scopes and variables. */
export class DebugInfo {
  private readonly records: DebugRecords
  private readonly types: DebugTypes
  private readonly emptyExpression: Id
  /** Empty in a function that we added, which the debugger steps over. */
  private scopes: Id[] = []
  /** A scope lasts until its block ends. */
  private announced = { scope: 0, block: 0 }

  constructor(
    private readonly context: Context,
    file: SourceFile,
  ) {
    this.records = new DebugRecords(context, file)
    this.types = new DebugTypes(context, this.records)
    this.emptyExpression = this.records.declare(Debug.Expression, [])
  }

  nameStruct(id: Id, { name, members }: StructType): void {
    this.name(id, name)
    for (const member of members)
      this.context.module.names.add(Opcode.MemberName, [id, member.index, ...nameWords(member.name)])
  }

  global(id: Id, { name, at, type, slot }: Variable): void {
    const { records } = this
    this.name(id, name)
    if (at < 0 || slot) return
    const label = records.string(name)
    records.declare(Debug.GlobalVariable, [
      label,
      this.types.of(type),
      ...records.place(at),
      records.unit,
      label,
      id,
      ...records.numbers(DEFINITION),
    ])
  }

  beginFunction(code: FunctionBuilder, id: Id, { callee: { name, at }, parameters, result, entry }: Func): void {
    const { records, types } = this
    this.name(id, name)
    this.scopes = []
    if (at < 0) return
    const signature = records.declare(Debug.TypeFunction, [
      ...records.numbers(PUBLIC),
      types.of(result),
      ...parameters.map(({ type }) => types.of(type)),
    ])
    const label = records.string(name)
    const { line } = records.locate(at)
    const described = records.declare(Debug.Function, [
      label,
      signature,
      ...records.place(at),
      records.unit,
      label,
      ...records.numbers(PUBLIC, line),
    ])
    if (entry)
      records.declare(Debug.EntryPoint, [described, records.unit, records.string('Polyshade'), records.string('')])
    this.scopes.push(described)
    this.locate(code, at)
    records.add(code.body, Debug.FunctionDefinition, [described, id])
  }

  /** A block that declares nothing needs no scope of its own. */
  openScope(block: Block): void {
    const { records, scopes } = this
    const outer = scopes.at(-1)
    if (outer === undefined) return
    const first = block.find((node) => node.kind === StatementKind.Declare && node.detail.at >= 0)
    scopes.push(first ? records.declare(Debug.LexicalBlock, [...records.place(first.at), outer]) : outer)
  }

  closeScope(): void {
    this.scopes.pop()
  }

  /** `position` counts the parameters from 1. */
  local(code: FunctionBuilder, id: Id, { name, at, type, kind }: Variable, position?: number): void {
    const { records } = this
    const isMemory = kind === VariableKind.Var || type.kind === TypeKind.Pointer
    if (isMemory || position) this.name(id, name)
    const scope = this.scopes.at(-1)
    if (at < 0 || scope === undefined) return
    const described = records.declare(Debug.LocalVariable, [
      records.string(name),
      this.types.of(type),
      ...records.place(at),
      scope,
      ...(position ? records.numbers(LOCAL, position) : records.numbers(LOCAL)),
    ])
    this.announceScope(code)
    records.add(code.body, isMemory ? Debug.Declare : Debug.Value, [described, id, this.emptyExpression])
  }

  locate(code: FunctionBuilder, at: number): void {
    const { records } = this
    if (this.scopes.length === 0) return
    const { filename, record, line, column } = records.locate(at)
    this.announceScope(code)
    code.body.add(Opcode.Line, [filename, line, column])
    records.add(code.body, Debug.Line, [record, ...records.numbers(line, line, column, column)])
  }

  private announceScope({ body, block }: FunctionBuilder): void {
    const scope = this.scopes[this.scopes.length - 1]
    if (this.announced.scope === scope && this.announced.block === block) return
    this.announced = { scope, block }
    this.records.add(body, Debug.Scope, [scope])
  }

  name(id: Id, name: string): void {
    this.context.module.names.add(Opcode.Name, [id, ...nameWords(name)])
  }
}
