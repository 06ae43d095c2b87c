import type { Expression } from '../ir/expression.js'
import {
  type Func,
  hasFixedSize,
  isEntry,
  type Module,
  type Range,
  type Ranges,
  workgroupSizeOf,
} from '../ir/module.js'
import { type Block, type Loop, type Statement, StatementKind } from '../ir/statement.js'
import { type Variable, VariableKind } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { isScalarOrVector, Scalar } from '../ir/types.js'
import { counterOf, countWrites } from './loop-counters.js'
import { between, rangeOf, rangeOfType } from './ranges.js'

export interface KnownValues {
  /** For integer `let`s, local invocation ids, and the counters of `for` loops inside their laps. */
  readonly ranges: Ranges
  /** The loops that may never end. */
  readonly unproven: ReadonlySet<Statement>
}

/** What makes a guard needless. Evaluation must be ordered already. */
export function findKnownValues({ functions }: Module): KnownValues {
  const finder = new KnownValueFinder()
  for (const func of functions) finder.func(func)
  return finder
}

class KnownValueFinder implements KnownValues {
  readonly ranges = new Map<Variable, Range>()
  readonly unproven = new Set<Statement>()
  private writes = new Map<Variable, number>()

  func(func: Func): void {
    if (isEntry(func) && func.entry.stage === 'compute' && hasFixedSize(func)) {
      const [x, y, z] = workgroupSizeOf(func)
      for (const parameter of func.parameters) {
        if (parameter.slot?.builtin === 'local_invocation_index') this.ranges.set(parameter, between(0, x * y * z - 1))
        if (parameter.slot?.builtin === 'local_invocation_id')
          this.ranges.set(parameter, between(0, Math.max(x, y, z) - 1))
      }
    }
    if (func.traits & Trait.Loop) this.writes = countWrites(func)
    this.block(func.body)
  }

  private block(block: Block, isPlain = false): void {
    for (let i = 0; i < block.length; i++) {
      const node = block[i]
      if (node.kind === StatementKind.Declare && node.detail.kind === VariableKind.Let && node.args[0])
        this.declare(node.detail, node.args[0])
      // A `for` is a block of a declaration and a loop, so nothing reads its counter afterwards.
      else if (node.kind === StatementKind.Loop)
        this.loop(node, isPlain && i === 1 && block.length === 2 ? block[0] : undefined)
      for (let j = 0; j < node.blocks.length; j++) this.block(node.blocks[j], node.kind === StatementKind.Block)
    }
  }

  private declare(variable: Variable, value: Expression): void {
    const { type } = variable
    if ((type.scalar & Scalar.Int) === 0 || !isScalarOrVector(type)) return
    const range = rangeOf(value, this.ranges)
    if (range !== rangeOfType(type)) this.ranges.set(variable, range)
  }

  private loop(node: Loop, before: Statement | undefined): void {
    const declared = before?.kind === StatementKind.Declare && before.args.length > 0 ? before : undefined
    const counter = counterOf(node, declared, this.writes, this.ranges)
    if (!counter) return void this.unproven.add(node)
    if (counter.range) this.ranges.set(counter.variable, counter.range)
  }
}
