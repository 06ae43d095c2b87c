import { cast } from '../../../builtins/make.js'
import type { BuiltinCall } from '../../../ir/expression.js'
import { Scalar } from '../../../ir/types.js'
import { type Capability, GroupOperation, Opcode, Scope } from '../binary/grammar.js'
import type { Id } from '../binary/section.js'
import { type ByScalar, forScalar } from './by-scalar.js'
import type { Expressions } from './expressions.js'

// biome-ignore format: a row for each family
const DERIVATIVES: Partial<Record<string, Opcode>> = {
  dpdx: Opcode.DPdx, dpdxCoarse: Opcode.DPdxCoarse, dpdxFine: Opcode.DPdxFine,
  dpdy: Opcode.DPdy, dpdyCoarse: Opcode.DPdyCoarse, dpdyFine: Opcode.DPdyFine,
  fwidth: Opcode.Fwidth, fwidthCoarse: Opcode.FwidthCoarse, fwidthFine: Opcode.FwidthFine,
}

const SUM: ByScalar<Opcode> = [Opcode.GroupNonUniformFAdd, Opcode.GroupNonUniformIAdd]
const PRODUCT: ByScalar<Opcode> = [Opcode.GroupNonUniformFMul, Opcode.GroupNonUniformIMul]

const ARITHMETIC: Partial<Record<string, readonly [ByScalar<Opcode>, GroupOperation?]>> = {
  subgroupAdd: [SUM],
  subgroupInclusiveAdd: [SUM, GroupOperation.InclusiveScan],
  subgroupExclusiveAdd: [SUM, GroupOperation.ExclusiveScan],
  subgroupMul: [PRODUCT],
  subgroupInclusiveMul: [PRODUCT, GroupOperation.InclusiveScan],
  subgroupExclusiveMul: [PRODUCT, GroupOperation.ExclusiveScan],
  subgroupMin: [[Opcode.GroupNonUniformFMin, Opcode.GroupNonUniformSMin, Opcode.GroupNonUniformUMin]],
  subgroupMax: [[Opcode.GroupNonUniformFMax, Opcode.GroupNonUniformSMax, Opcode.GroupNonUniformUMax]],
  subgroupAnd: [[Opcode.GroupNonUniformBitwiseAnd]],
  subgroupOr: [[Opcode.GroupNonUniformBitwiseOr]],
  subgroupXor: [[Opcode.GroupNonUniformBitwiseXor]],
}

const EXCHANGES: Readonly<Record<string, readonly [Opcode, Capability, direction?: number]>> = {
  subgroupElect: [Opcode.GroupNonUniformElect, 'GroupNonUniform'],
  subgroupAll: [Opcode.GroupNonUniformAll, 'GroupNonUniformVote'],
  subgroupAny: [Opcode.GroupNonUniformAny, 'GroupNonUniformVote'],
  subgroupBallot: [Opcode.GroupNonUniformBallot, 'GroupNonUniformBallot'],
  subgroupBroadcast: [Opcode.GroupNonUniformBroadcast, 'GroupNonUniformBallot'],
  subgroupBroadcastFirst: [Opcode.GroupNonUniformBroadcastFirst, 'GroupNonUniformBallot'],
  subgroupShuffle: [Opcode.GroupNonUniformShuffle, 'GroupNonUniformShuffle'],
  subgroupShuffleXor: [Opcode.GroupNonUniformShuffleXor, 'GroupNonUniformShuffle'],
  subgroupShuffleUp: [Opcode.GroupNonUniformShuffleUp, 'GroupNonUniformShuffleRelative'],
  subgroupShuffleDown: [Opcode.GroupNonUniformShuffleDown, 'GroupNonUniformShuffleRelative'],
  quadBroadcast: [Opcode.GroupNonUniformQuadBroadcast, 'GroupNonUniformQuad'],
  quadSwapX: [Opcode.GroupNonUniformQuadSwap, 'GroupNonUniformQuad', 0],
  quadSwapY: [Opcode.GroupNonUniformQuadSwap, 'GroupNonUniformQuad', 1],
  quadSwapDiagonal: [Opcode.GroupNonUniformQuadSwap, 'GroupNonUniformQuad', 2],
}

/** Derivatives, and subgroup and quad operations. */
export function emitCollective(emit: Expressions, { detail: { name }, args, type }: BuiltinCall): Id {
  const { code } = emit
  const { module, constants } = emit.context
  const derivative = DERIVATIVES[name]
  if (derivative) {
    if (derivative > Opcode.Fwidth) module.capabilities.add('DerivativeControl')
    return code.op(derivative, type, emit.all(args))
  }

  const scope = constants.u32(Scope.Subgroup)
  const arithmetic = ARITHMETIC[name]
  if (arithmetic) {
    const [opcodes, operation = GroupOperation.Reduce] = arithmetic
    module.capabilities.add('GroupNonUniformArithmetic')
    return code.op(forScalar(opcodes, type.scalar), type, [scope, operation, emit.value(args[0])])
  }

  const [opcode, capability, direction] = EXCHANGES[name]
  module.capabilities.add(capability)
  const operands = emit.all(args.map((arg, i) => (i === 1 ? cast(Scalar.U32, arg) : arg)))
  if (direction !== undefined) operands.push(constants.u32(direction))
  return code.op(opcode, type, [scope, ...operands])
}
