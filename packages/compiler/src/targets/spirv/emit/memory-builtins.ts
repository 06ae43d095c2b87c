import type { AtomicName, BarrierName } from '../../../ir/builtin-names.js'
import { type BuiltinCall, baseOf, ExpressionKind, rootOf } from '../../../ir/expression.js'
import { asView, BOOL, Holds, type Type, U32 } from '../../../ir/types.js'
import { Opcode, Scope, Semantics } from '../binary/grammar.js'
import type { Id } from '../binary/section.js'
import { type ByScalar, forScalar } from './by-scalar.js'
import type { BuiltinEmitter, ExpressionEmitter } from './expressions.js'

/** What a call with no value gives. */
export const NO_RESULT: Id = 0

const arrayLength: BuiltinEmitter = (emit, { args: [pointer] }) => {
  const array = baseOf(pointer)
  const member = array.kind === ExpressionKind.Member ? array.detail.index : 0
  return emit.code.op(Opcode.ArrayLength, U32, [emit.memory(rootOf(array)).id, member])
}

const barrier =
  (memory: Semantics): BuiltinEmitter =>
  ({ code, context: { constants } }) => {
    const workgroup = constants.u32(Scope.Workgroup)
    code.body.add(Opcode.ControlBarrier, [workgroup, workgroup, constants.u32(Semantics.AcquireRelease | memory)])
    return NO_RESULT
  }

interface AtomicOperands {
  readonly atomic: Type
  /** What every atomic instruction starts with. */
  readonly access: readonly [pointer: Id, scope: Id, semantics: Id]
  readonly values: readonly Id[]
}

function atomicOperands(emit: ExpressionEmitter, { args }: BuiltinCall): AtomicOperands {
  const { constants } = emit.context
  const { space, element: atomic } = asView(args[0].type)
  const [pointer, ...values] = emit.all(args)
  const relaxed = constants.u32(Semantics.Relaxed)
  return {
    atomic,
    access: [pointer, constants.u32(space === 'storage' ? Scope.Device : Scope.Workgroup), relaxed],
    values,
  }
}

const atomicStore: BuiltinEmitter = (emit, call) => {
  const { access, values } = atomicOperands(emit, call)
  emit.code.body.add(Opcode.AtomicStore, [...access, ...values])
  return NO_RESULT
}

const atomicCompareExchangeWeak: BuiltinEmitter = (emit, call) => {
  const { code } = emit
  const { atomic, access, values } = atomicOperands(emit, call)
  const [expected, value] = values
  const [, , semantics] = access
  const old = code.op(Opcode.AtomicCompareExchange, atomic, [...access, semantics, value, expected])
  return code.op(Opcode.CompositeConstruct, call.type, [old, code.op(Opcode.IEqual, BOOL, [old, expected])])
}

const atomicOp =
  (...opcodes: ByScalar<Opcode>): BuiltinEmitter =>
  (emit, call) => {
    const { atomic, access, values } = atomicOperands(emit, call)
    const operands = atomic.holds & Holds.WideAtomic ? [emit.code.op(Opcode.Bitcast, atomic, values)] : values
    return emit.code.op(forScalar(opcodes, atomic.scalar), atomic, [...access, ...operands])
  }

export const MEMORY_EMITTERS: Readonly<Record<AtomicName | BarrierName | 'arrayLength', BuiltinEmitter>> = {
  arrayLength,
  workgroupBarrier: barrier(Semantics.WorkgroupMemory),
  storageBarrier: barrier(Semantics.UniformMemory),
  textureBarrier: barrier(Semantics.ImageMemory),
  atomicStore,
  atomicCompareExchangeWeak,
  atomicLoad: atomicOp(Opcode.AtomicLoad),
  atomicAdd: atomicOp(Opcode.AtomicIAdd),
  atomicSub: atomicOp(Opcode.AtomicISub),
  atomicMin: atomicOp(Opcode.AtomicSMin, Opcode.AtomicSMin, Opcode.AtomicUMin),
  atomicMax: atomicOp(Opcode.AtomicSMax, Opcode.AtomicSMax, Opcode.AtomicUMax),
  atomicAnd: atomicOp(Opcode.AtomicAnd),
  atomicOr: atomicOp(Opcode.AtomicOr),
  atomicXor: atomicOp(Opcode.AtomicXor),
  atomicExchange: atomicOp(Opcode.AtomicExchange),
  atomicStoreMin: atomicOp(Opcode.AtomicUMin),
  atomicStoreMax: atomicOp(Opcode.AtomicUMax),
}
