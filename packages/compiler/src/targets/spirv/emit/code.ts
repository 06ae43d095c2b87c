import { NO_SOURCE } from '../../../ir/expression.js'
import type { Type } from '../../../ir/types.js'
import { Opcode, type Std450, StorageClass } from '../binary/grammar.js'
import { type Id, Section } from '../binary/section.js'
import type { Context } from './context.js'

export const NO_CONTROL = 0

/** The instructions of the function that is being emitted. */
export class FunctionBuilder {
  /** They must open the first block, but turn up anywhere. */
  private readonly variables = new Section()
  readonly body = new Section()
  private readonly marks: number[] = []
  private markedAt = NO_SOURCE
  /** The label of the open block, or 0 after a terminator. */
  block: Id = 0

  constructor(readonly context: Context) {}

  /** An instruction with a result. */
  op(opcode: Opcode, type: Type, operands: readonly number[]): Id {
    return this.typed(opcode, this.context.types.of(type), operands)
  }

  typed(opcode: Opcode, type: Id, operands: readonly number[]): Id {
    const id = this.context.module.newId()
    this.body.addWithResult(opcode, type, id, operands)
    return id
  }

  std450(instruction: Std450, type: Type, operands: readonly Id[]): Id {
    const all = [this.context.module.import('GLSL.std.450'), instruction]
    for (let i = 0; i < operands.length; i++) all.push(operands[i])
    return this.op(Opcode.ExtInst, type, all)
  }

  variable(type: Type): Id {
    const { module, types } = this.context
    const id = module.newId()
    this.variables.add(Opcode.Variable, [
      types.pointer(StorageClass.Function, types.of(type)),
      id,
      StorageClass.Function,
    ])
    return id
  }

  open(label: Id): void {
    this.body.add(Opcode.Label, [label])
    this.block = label
  }

  terminate(opcode: Opcode, operands: readonly number[]): void {
    this.body.add(opcode, operands)
    this.block = 0
  }

  /** Ends the block with a choice between two others, which meet again at `merge`. */
  select(condition: Id, yes: Id, no: Id, merge: Id): void {
    this.body.add(Opcode.SelectionMerge, [merge, NO_CONTROL])
    this.terminate(Opcode.BranchConditional, [condition, yes, no])
  }

  /** Says where in the source the next instructions come from. */
  locate(at: number): void {
    this.mark(at)
    if (at >= 0) this.context.debug?.locate(this, at)
  }

  /** Says so in the map alone, and gives the place that held until now. */
  mark(at: number): number {
    const { markedAt } = this
    if (at >= 0 && this.context.marks) this.marks.push(this.body.length, (this.markedAt = at))
    return markedAt
  }

  /** Moves the function's blocks into the module. */
  finish(firstBlock: Id): void {
    const { module, marks } = this.context
    const { functions } = module
    functions.add(Opcode.Label, [firstBlock])
    functions.take(this.variables)
    for (let i = 0; i < this.marks.length; i += 2) marks?.push(functions.length + this.marks[i], this.marks[i + 1])
    if (marks) this.marks.length = 0
    this.markedAt = NO_SOURCE
    functions.take(this.body)
    functions.add(Opcode.FunctionEnd, [])
  }
}
