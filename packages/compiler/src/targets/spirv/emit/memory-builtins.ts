import { type BuiltinCall, baseOf, ExpressionKind, rootOf } from '../../../ir/expression.js'
import { asView, BOOL, Holds, U32 } from '../../../ir/types.js'
import { Opcode, Scope, Semantics } from '../binary/grammar.js'
import type { Id } from '../binary/section.js'
import { type ByScalar, forScalar } from './by-scalar.js'
import type { Expressions } from './expressions.js'

/** What a call with no value gives. */
export const NO_RESULT: Id = 0

const BARRIERS: Partial<Record<string, Semantics>> = {
  workgroupBarrier: Semantics.WorkgroupMemory,
  storageBarrier: Semantics.UniformMemory,
  textureBarrier: Semantics.ImageMemory,
}

const ATOMICS: Readonly<Record<string, ByScalar<Opcode>>> = {
  atomicLoad: [Opcode.AtomicLoad],
  atomicAdd: [Opcode.AtomicIAdd],
  atomicSub: [Opcode.AtomicISub],
  atomicMin: [Opcode.AtomicSMin, Opcode.AtomicSMin, Opcode.AtomicUMin],
  atomicMax: [Opcode.AtomicSMax, Opcode.AtomicSMax, Opcode.AtomicUMax],
  atomicAnd: [Opcode.AtomicAnd],
  atomicOr: [Opcode.AtomicOr],
  atomicXor: [Opcode.AtomicXor],
  atomicExchange: [Opcode.AtomicExchange],
  atomicStoreMin: [Opcode.AtomicUMin],
  atomicStoreMax: [Opcode.AtomicUMax],
}

/** Barriers, atomics and `arrayLength`. */
export function emitMemoryBuiltin(emit: Expressions, call: BuiltinCall): Id {
  const { code, context } = emit
  const { name } = call.detail
  if (name === 'arrayLength') {
    const array = baseOf(call.args[0])
    const member = array.kind === ExpressionKind.Member ? array.detail.index : 0
    return code.op(Opcode.ArrayLength, U32, [emit.memory(rootOf(array)).id, member])
  }
  const memory = BARRIERS[name]
  if (!memory) return emitAtomic(emit, call)
  const workgroup = context.constants.u32(Scope.Workgroup)
  code.body.add(Opcode.ControlBarrier, [workgroup, workgroup, context.constants.u32(Semantics.AcquireRelease | memory)])
  return NO_RESULT
}

function emitAtomic(emit: Expressions, { detail: { name }, args, type }: BuiltinCall): Id {
  const { code, context } = emit
  const { space, element: atomic } = asView(args[0].type)
  const [pointer, ...values] = emit.all(args)
  const relaxed = context.constants.u32(Semantics.Relaxed)
  const access = [pointer, context.constants.u32(space === 'storage' ? Scope.Device : Scope.Workgroup), relaxed]
  if (name === 'atomicStore') {
    code.body.add(Opcode.AtomicStore, [...access, ...values])
    return NO_RESULT
  }
  if (name === 'atomicCompareExchangeWeak') {
    const [expected, value] = values
    const old = code.op(Opcode.AtomicCompareExchange, atomic, [...access, relaxed, value, expected])
    return code.op(Opcode.CompositeConstruct, type, [old, code.op(Opcode.IEqual, BOOL, [old, expected])])
  }
  const operands = atomic.holds & Holds.WideAtomic ? [code.op(Opcode.Bitcast, atomic, values)] : values
  return code.op(forScalar(ATOMICS[name], atomic.scalar), atomic, [...access, ...operands])
}
