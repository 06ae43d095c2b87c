import { cast } from '../../../builtins/make.js'
import type { CollectiveName } from '../../../ir/builtin-names.js'
import { Scalar } from '../../../ir/types.js'
import { type Capability, GroupOperation, Opcode, Scope } from '../binary/grammar.js'
import { type ByScalar, forScalar } from './by-scalar.js'
import type { BuiltinEmitter } from './expressions.js'

const derivative =
  (opcode: Opcode): BuiltinEmitter =>
  (emit, { type, args }) => {
    if (opcode > Opcode.Fwidth) emit.context.module.capabilities.add('DerivativeControl')
    return emit.code.op(opcode, type, emit.all(args))
  }

const arithmetic =
  (opcodes: ByScalar<Opcode>, operation = GroupOperation.Reduce): BuiltinEmitter =>
  (emit, { type, args }) => {
    const { module, constants } = emit.context
    module.capabilities.add('GroupNonUniformArithmetic')
    return emit.code.op(forScalar(opcodes, type.scalar), type, [
      constants.u32(Scope.Subgroup),
      operation,
      emit.value(args[0]),
    ])
  }

const exchange =
  (opcode: Opcode, capability: Capability, direction?: number): BuiltinEmitter =>
  (emit, { type, args }) => {
    const { module, constants } = emit.context
    module.capabilities.add(capability)
    const operands = [
      constants.u32(Scope.Subgroup),
      ...emit.all(args.map((arg, i) => (i === 1 ? cast(Scalar.U32, arg) : arg))),
    ]
    if (direction !== undefined) operands.push(constants.u32(direction))
    return emit.code.op(opcode, type, operands)
  }

const SUM: ByScalar<Opcode> = [Opcode.GroupNonUniformFAdd, Opcode.GroupNonUniformIAdd]
const PRODUCT: ByScalar<Opcode> = [Opcode.GroupNonUniformFMul, Opcode.GroupNonUniformIMul]

/** Derivatives, and subgroup and quad operations. */
export const COLLECTIVE_EMITTERS: Readonly<Record<CollectiveName, BuiltinEmitter>> = {
  dpdx: derivative(Opcode.DPdx),
  dpdxCoarse: derivative(Opcode.DPdxCoarse),
  dpdxFine: derivative(Opcode.DPdxFine),
  dpdy: derivative(Opcode.DPdy),
  dpdyCoarse: derivative(Opcode.DPdyCoarse),
  dpdyFine: derivative(Opcode.DPdyFine),
  fwidth: derivative(Opcode.Fwidth),
  fwidthCoarse: derivative(Opcode.FwidthCoarse),
  fwidthFine: derivative(Opcode.FwidthFine),

  subgroupAdd: arithmetic(SUM),
  subgroupInclusiveAdd: arithmetic(SUM, GroupOperation.InclusiveScan),
  subgroupExclusiveAdd: arithmetic(SUM, GroupOperation.ExclusiveScan),
  subgroupMul: arithmetic(PRODUCT),
  subgroupInclusiveMul: arithmetic(PRODUCT, GroupOperation.InclusiveScan),
  subgroupExclusiveMul: arithmetic(PRODUCT, GroupOperation.ExclusiveScan),
  subgroupMin: arithmetic([Opcode.GroupNonUniformFMin, Opcode.GroupNonUniformSMin, Opcode.GroupNonUniformUMin]),
  subgroupMax: arithmetic([Opcode.GroupNonUniformFMax, Opcode.GroupNonUniformSMax, Opcode.GroupNonUniformUMax]),
  subgroupAnd: arithmetic([Opcode.GroupNonUniformBitwiseAnd]),
  subgroupOr: arithmetic([Opcode.GroupNonUniformBitwiseOr]),
  subgroupXor: arithmetic([Opcode.GroupNonUniformBitwiseXor]),

  subgroupElect: exchange(Opcode.GroupNonUniformElect, 'GroupNonUniform'),
  subgroupAll: exchange(Opcode.GroupNonUniformAll, 'GroupNonUniformVote'),
  subgroupAny: exchange(Opcode.GroupNonUniformAny, 'GroupNonUniformVote'),
  subgroupBallot: exchange(Opcode.GroupNonUniformBallot, 'GroupNonUniformBallot'),
  subgroupBroadcast: exchange(Opcode.GroupNonUniformBroadcast, 'GroupNonUniformBallot'),
  subgroupBroadcastFirst: exchange(Opcode.GroupNonUniformBroadcastFirst, 'GroupNonUniformBallot'),
  subgroupShuffle: exchange(Opcode.GroupNonUniformShuffle, 'GroupNonUniformShuffle'),
  subgroupShuffleXor: exchange(Opcode.GroupNonUniformShuffleXor, 'GroupNonUniformShuffle'),
  subgroupShuffleUp: exchange(Opcode.GroupNonUniformShuffleUp, 'GroupNonUniformShuffleRelative'),
  subgroupShuffleDown: exchange(Opcode.GroupNonUniformShuffleDown, 'GroupNonUniformShuffleRelative'),
  quadBroadcast: exchange(Opcode.GroupNonUniformQuadBroadcast, 'GroupNonUniformQuad'),
  quadSwapX: exchange(Opcode.GroupNonUniformQuadSwap, 'GroupNonUniformQuad', 0),
  quadSwapY: exchange(Opcode.GroupNonUniformQuadSwap, 'GroupNonUniformQuad', 1),
  quadSwapDiagonal: exchange(Opcode.GroupNonUniformQuadSwap, 'GroupNonUniformQuad', 2),
}
