import { required } from '../../../invariant.js'
import * as build from '../../../ir/build.js'
import {
  type BuiltinCall,
  baseOf,
  type Call,
  constantNumber,
  type Expression,
  ExpressionKind,
  isShortCircuit,
  NO_SOURCE,
  pointeeOf,
  type ShortCircuit,
} from '../../../ir/expression.js'
import { Variable, VariableKind } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { BOOL, componentCount, isHandle, type Type, TypeKind, vectorOf } from '../../../ir/types.js'
import type { Value } from '../../../ir/values.js'
import { isBuffer } from '../../shared/host-structs.js'
import { Opcode } from '../binary/grammar.js'
import type { Id } from '../binary/section.js'
import { emitBuiltin } from './builtins.js'
import type { FunctionBuilder } from './code.js'
import type { Context, Memory } from './context.js'
import { emitBinary, emitConversion, emitUnary } from './operators.js'

/** What makes the right side of `&&` or `||` worth a branch: it may be slow, or unsafe where it is skipped. */
const WORTH_SKIPPING = Trait.Call | Trait.Builtin | Trait.DynamicIndex | Trait.Storage | Trait.Workgroup

export type BuiltinEmitter = (emit: ExpressionEmitter, call: BuiltinCall) => Id

/** Emits expressions, and gives the id of each result. */
export class ExpressionEmitter {
  readonly values: Map<Variable, Id>
  readonly context: Context

  constructor(readonly code: FunctionBuilder) {
    this.context = code.context
    this.values = code.context.values
  }

  value(node: Expression): Id {
    if (!this.context.marks) return this.compute(node)
    const outer = this.code.mark(node.tokenAt)
    const id = this.compute(node)
    this.code.mark(outer)
    return id
  }

  private compute(node: Expression): Id {
    const { code } = this
    const { kind, type, args } = node
    switch (kind) {
      case ExpressionKind.Constant:
        return this.context.constants.of(type, node.detail)
      case ExpressionKind.Variable:
        if (isHandle(type)) return code.op(Opcode.Load, type, [this.memory(node.detail).id])
        return this.values.get(node.detail) ?? this.memory(node.detail).id
      case ExpressionKind.Load:
        return code.op(Opcode.Load, type, [this.pointer(args[0])])
      case ExpressionKind.AddressOf:
        return this.pointer(args[0])
      case ExpressionKind.Index:
        return args[1].kind === ExpressionKind.Constant
          ? this.extract(type, this.value(args[0]), constantNumber(args[1]))
          : code.op(Opcode.VectorExtractDynamic, type, this.all(args))
      case ExpressionKind.Member:
        return this.extract(type, this.value(args[0]), node.detail.index)
      case ExpressionKind.Swizzle: {
        const vector = this.value(args[0])
        if (node.detail.length === 1) return this.extract(type, vector, node.detail[0])
        const operands = [vector, vector]
        for (let i = 0; i < node.detail.length; i++) operands.push(node.detail[i])
        return code.op(Opcode.VectorShuffle, type, operands)
      }
      case ExpressionKind.Unary:
        return emitUnary(this, node)
      case ExpressionKind.Binary:
        return isShortCircuit(node) && args[1].traits & WORTH_SKIPPING
          ? this.shortCircuit(node)
          : emitBinary(this, node)
      case ExpressionKind.Construct:
        return type.kind === TypeKind.Vector && args.length === 1
          ? this.splat(args[0], type.count)
          : code.op(Opcode.CompositeConstruct, type, this.all(args))
      case ExpressionKind.Convert:
        return emitConversion(this, this.value(args[0]), args[0].type, type)
      case ExpressionKind.Call:
        return this.call(node, required(this.context.functions.get(node.detail)))
      case ExpressionKind.Builtin:
        return emitBuiltin(this, node)
      default:
        throw new Error('SPIR-V has no value for a bare reference or native code')
    }
  }

  all(nodes: readonly Expression[]): Id[] {
    const ids: Id[] = []
    for (let i = 0; i < nodes.length; i++) ids.push(this.value(nodes[i]))
    return ids
  }

  extract(type: Type, composite: Id, index: number): Id {
    return this.code.op(Opcode.CompositeExtract, type, [composite, index])
  }

  /** A scalar repeated to fill a vector; a vector as it is. */
  splat(node: Expression, count: number): Id {
    if (componentCount(node.type) === count) return this.value(node)
    const type = vectorOf(node.type.scalar, count)
    return node.kind === ExpressionKind.Constant
      ? this.context.constants.of(type, new Array<Value>(count).fill(node.detail))
      : this.code.op(Opcode.CompositeConstruct, type, new Array<Id>(count).fill(this.value(node)))
  }

  /** Evaluates it now, and returns an expression that is free to repeat. */
  pin(node: Expression): Expression {
    const pinned = new Variable(VariableKind.Let, '', NO_SOURCE, node.type)
    this.values.set(pinned, this.value(node))
    return build.use(pinned)
  }

  memory(variable: Variable): Memory {
    return required(this.context.memory.get(variable))
  }

  /** The pointer that a reference or pointer stands for. */
  pointer(path: Expression): Id {
    if (path.kind === ExpressionKind.Variable && !isBuffer(path.detail)) return this.memory(path.detail).id
    const chain: Id[] = []
    const root = this.follow(path, chain)
    if (chain.length === 1) return chain[0]
    const { types } = this.context
    const pointee = isBuffer(root) ? types.laidOut(pointeeOf(path)) : types.of(pointeeOf(path))
    const outer = this.code.mark(path.tokenAt)
    const id = this.code.typed(Opcode.AccessChain, types.pointer(this.memory(root).storage, pointee), chain)
    this.code.mark(outer)
    return id
  }

  private follow(path: Expression, chain: Id[]): Variable {
    const { constants } = this.context
    if (path.kind === ExpressionKind.Variable) {
      const root = path.detail
      chain.push(this.memory(root).id)
      if (isBuffer(root) && root.type.kind !== TypeKind.Struct) chain.push(constants.u32(0))
      return root
    }
    const root = this.follow(baseOf(path), chain)
    if (path.kind === ExpressionKind.Member) chain.push(constants.u32(path.detail.index))
    else if (path.kind === ExpressionKind.Swizzle) chain.push(constants.u32(path.detail[0]))
    else if (path.kind === ExpressionKind.Index) chain.push(this.value(path.args[1]))
    return root
  }

  /** A pointer argument must be a whole variable, so a part of one is copied in and out. Aliasing rules make that sound. */
  private call(node: Call, callee: Id): Id {
    const { code } = this
    const { parameters, writes } = node.detail
    const operands = [callee]
    const written: (readonly [part: Id, copy: Id, type: Type])[] = []
    for (let i = 0; i < node.args.length; i++) {
      const arg = node.args[i]
      const id = this.value(arg)
      if (arg.kind !== ExpressionKind.AddressOf || arg.args[0].kind === ExpressionKind.Variable) operands.push(id)
      else {
        const type = arg.type.element
        const copy = code.variable(type)
        code.body.add(Opcode.Store, [copy, code.op(Opcode.Load, type, [id])])
        operands.push(copy)
        if (writes.has(parameters[i].origin)) written.push([id, copy, type])
      }
    }
    const result = code.op(Opcode.FunctionCall, node.type, operands)
    for (const [part, copy, type] of written) code.body.add(Opcode.Store, [part, code.op(Opcode.Load, type, [copy])])
    return result
  }

  private shortCircuit({ args, detail }: ShortCircuit): Id {
    const { code } = this
    const { module } = this.context
    const left = this.value(args[0])
    const [decided, undecided, merge] = [code.block, module.newId(), module.newId()]
    if (detail === '&&') code.select(left, undecided, merge, merge)
    else code.select(left, merge, undecided, merge)
    code.open(undecided)
    const right = this.value(args[1])
    const last = code.block
    code.terminate(Opcode.Branch, [merge])
    code.open(merge)
    return code.op(Opcode.Phi, BOOL, [left, decided, right, last])
  }
}
