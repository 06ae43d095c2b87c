import { placed } from '../../../diagnostics/problem.js'
import { required } from '../../../invariant.js'
import type { Func } from '../../../ir/module.js'
import {
  type Block,
  type Declare,
  type If,
  type Loop,
  type Statement,
  StatementKind,
  type Switch,
} from '../../../ir/statement.js'
import { type Variable, VariableKind } from '../../../ir/symbols.js'
import { TypeKind, VOID } from '../../../ir/types.js'
import { Opcode, StorageClass } from '../binary/grammar.js'
import type { Id } from '../binary/section.js'
import { FunctionBuilder, NO_CONTROL } from './code.js'
import type { Context } from './context.js'
import { ExpressionEmitter } from './expressions.js'

/** A block that a construct declares, whether or not anything branches to it. */
interface Target {
  readonly label: Id
  isReached: boolean
}

/** Emits functions and their structured control flow. */
export class FunctionEmitter {
  private readonly code: FunctionBuilder
  private readonly expressions: ExpressionEmitter
  /** Where `break` and `continue` lead. */
  private exit: Target | undefined
  private next: Target | undefined
  private header: Id = 0
  /** A `continuing` block must reach its end on every path. */
  private continuingDepth = 0

  constructor(private readonly context: Context) {
    this.code = new FunctionBuilder(context)
    this.expressions = new ExpressionEmitter(this.code)
  }

  func(func: Func): void {
    const { code } = this
    const { module, types, functions, debug } = this.context
    const result = types.of(func.result)
    const parameterTypes = func.parameters.map(({ type }) =>
      type.kind === TypeKind.Pointer ? types.pointer(StorageClass.Function, types.of(type.element)) : types.of(type),
    )
    const id = module.newId()
    functions.set(func.callee, id)
    const signature = module.type(Opcode.TypeFunction, [result, ...parameterTypes])
    module.functions.add(Opcode.Function, [result, id, NO_CONTROL, signature])
    const firstBlock = (code.block = module.newId())
    debug?.beginFunction(code, id, func)
    for (const [i, parameter] of func.parameters.entries()) {
      const argument = module.newId()
      module.functions.add(Opcode.FunctionParameter, [parameterTypes[i], argument])
      this.bind(parameter, argument, i + 1)
    }
    this.statements(func.body)
    if (code.block) code.terminate(func.result === VOID ? Opcode.Return : Opcode.Unreachable, [])
    code.finish(firstBlock)
  }

  private bind(variable: Variable, id: Id, position?: number): void {
    const isMemory = variable.kind === VariableKind.Var || variable.type.kind === TypeKind.Pointer
    if (isMemory) this.context.memory.set(variable, { id, storage: StorageClass.Function })
    else this.expressions.values.set(variable, id)
    this.context.debug?.local(this.code, id, variable, position)
  }

  private statements(block: Block): void {
    for (let i = 0; i < block.length && this.code.block; i++) {
      try {
        this.statement(block[i])
      } catch (thrown) {
        throw placed(thrown, block[i].at)
      }
    }
  }

  private scope(block: Block): void {
    const { debug } = this.context
    debug?.openScope(block)
    this.statements(block)
    debug?.closeScope()
  }

  private statement(node: Statement): void {
    const { code, expressions } = this
    const { kind, args } = node
    if (kind !== StatementKind.Block) code.locate(node.at)
    switch (kind) {
      case StatementKind.Declare:
        return this.declare(node)
      case StatementKind.Assign:
        return code.body.add(Opcode.Store, [expressions.pointer(args[0]), expressions.value(args[1])])
      case StatementKind.Evaluate:
        return void expressions.value(args[0])
      case StatementKind.Block:
        return this.scope(node.blocks[0])
      case StatementKind.If:
        return this.branch(node)
      case StatementKind.Switch:
        return this.choose(node)
      case StatementKind.Loop:
        return this.loop(node)
      case StatementKind.Break:
        return this.jump(required(this.exit))
      case StatementKind.Continue:
        return this.jump(required(this.next))
      case StatementKind.BreakIf: {
        const exit = required(this.exit)
        exit.isReached = true
        return code.terminate(Opcode.BranchConditional, [expressions.value(args[0]), exit.label, this.header])
      }
      case StatementKind.Return:
        return code.terminate(args.length > 0 ? Opcode.ReturnValue : Opcode.Return, expressions.all(args))
      case StatementKind.Discard:
        return this.discard()
    }
  }

  /** A variable lives as long as its function, so it takes its value by a store, on every lap of a loop. */
  private declare({ detail: variable, args }: Declare): void {
    const value = args[0] ? this.expressions.value(args[0]) : 0
    if (variable.kind !== VariableKind.Var) return this.bind(variable, value)
    const id = this.code.variable(variable.type)
    this.bind(variable, id)
    if (args[0]) this.code.body.add(Opcode.Store, [id, value])
  }

  private discard(): void {
    const { module } = this.context
    if (module.version !== '1.6') return this.code.terminate(Opcode.Kill, [])
    module.capabilities.add('DemoteToHelperInvocation')
    this.code.body.add(Opcode.DemoteToHelperInvocation, [])
  }

  private target(): Target {
    return { label: this.context.module.newId(), isReached: false }
  }

  /** Branches there, unless the block has ended already. */
  private jump(target: Target): void {
    if (!this.code.block) return
    target.isReached = true
    this.code.terminate(Opcode.Branch, [target.label])
  }

  private merge({ label, isReached }: Target): void {
    this.code.open(label)
    if (!isReached && this.continuingDepth === 0) this.code.terminate(Opcode.Unreachable, [])
  }

  private arm(label: Id, body: Block, merge: Target): void {
    this.code.open(label)
    this.scope(body)
    this.jump(merge)
  }

  private branch({ args, blocks: [body, otherwise] }: If): void {
    const { module } = this.context
    const condition = this.expressions.value(args[0])
    const yes = module.newId()
    const merge = this.target()
    const no = otherwise.length > 0 ? module.newId() : merge.label
    this.code.select(condition, yes, no, merge.label)
    this.arm(yes, body, merge)
    if (otherwise.length > 0) this.arm(no, otherwise, merge)
    else merge.isReached = true
    this.merge(merge)
  }

  private choose({ args, detail: cases, blocks }: Switch): void {
    const { code, exit: outer } = this
    const operands = [this.expressions.value(args[0]), 0]
    const labels = cases.map((selectors) => {
      const label = this.context.module.newId()
      for (const selector of selectors)
        if (selector === null) operands[1] = label
        else operands.push(selector, label)
      return label
    })
    const merge = (this.exit = this.target())
    code.body.add(Opcode.SelectionMerge, [merge.label, NO_CONTROL])
    code.terminate(Opcode.Switch, operands)
    for (const [i, body] of blocks.entries()) this.arm(labels[i], body, merge)
    this.exit = outer
    this.merge(merge)
  }

  private loop({ args, blocks: [body, continuing] }: Loop): void {
    const { code, exit: outerExit, next: outerNext, header: outerHeader } = this
    const { module, debug } = this.context
    const [header, first] = [(this.header = module.newId()), module.newId()]
    const [next, merge] = [(this.next = this.target()), (this.exit = this.target())]
    code.terminate(Opcode.Branch, [header])
    code.open(header)
    code.body.add(Opcode.LoopMerge, [merge.label, next.label, NO_CONTROL])
    code.terminate(Opcode.Branch, [first])
    code.open(first)
    if (args[0]) {
      const lap = module.newId()
      code.locate(args[0].at)
      code.terminate(Opcode.BranchConditional, [this.expressions.value(args[0]), lap, merge.label])
      merge.isReached = true
      code.open(lap)
    }

    debug?.openScope(body)
    this.statements(body)
    this.jump(next)
    code.open(next.label)
    this.continuingDepth++
    if (next.isReached) this.scope(continuing)
    this.continuingDepth--
    debug?.closeScope()
    if (code.block) code.terminate(Opcode.Branch, [header])

    this.exit = outerExit
    this.next = outerNext
    this.header = outerHeader
    this.merge(merge)
  }
}
