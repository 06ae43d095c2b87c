import { required } from '../../../invariant.js'
import { ExpressionKind } from '../../../ir/expression.js'
import type { Callee, Variable } from '../../../ir/symbols.js'
import { type ArrayType, overrideLength, partCount } from '../../../ir/types.js'
import type { StorageClass } from '../binary/grammar.js'
import { ModuleBuilder } from '../binary/module-builder.js'
import type { Id } from '../binary/section.js'
import { DebugInfo } from '../debug/debug-info.js'
import type { Job } from '../job.js'
import { versionOf } from '../job.js'
import { ConstantPool } from './constants.js'
import { TypeTable } from './types.js'

/** A variable, or a parameter that points to one. */
export interface Memory {
  readonly id: Id
  readonly storage: StorageClass
}

/** What all the functions of one module share. */
export class Context {
  readonly module: ModuleBuilder
  readonly types: TypeTable
  readonly constants: ConstantPool
  readonly debug: DebugInfo | null
  readonly memory = new Map<Variable, Memory>()
  /** The lets, parameters and specialization constants. */
  readonly values = new Map<Variable, Id>()
  readonly functions = new Map<Callee, Id>()
  /** For a source map: pairs of an offset in the function section and one in the source. */
  readonly marks: number[] | null

  constructor(readonly job: Job) {
    this.module = new ModuleBuilder(versionOf(job))
    this.types = new TypeTable(this.module, {
      arrayLength: (array) => this.lengthOf(array),
      onStruct: (id, struct) => this.debug?.nameStruct(id, struct),
    })
    this.constants = new ConstantPool(this.module, this.types)
    this.debug = job.own.debugInfo ? new DebugInfo(this, job.analysis.file) : null
    this.marks = job.options.sourceMap ? [] : null
  }

  private lengthOf(array: ArrayType): Id {
    const length = overrideLength(array)
    return length?.kind === ExpressionKind.Variable
      ? required(this.values.get(length.detail))
      : this.constants.u32(partCount(array))
  }
}
