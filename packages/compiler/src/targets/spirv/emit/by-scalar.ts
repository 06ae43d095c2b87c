import { required } from '../../../invariant.js'
import { Scalar } from '../../../ir/types.js'

/** An instruction for each kind of operand. Those left out are the same as the last. */
export type ByScalar<Instruction> = readonly [float: Instruction, signed?: Instruction, unsigned?: Instruction]

export function forScalar<Instruction>(choices: ByScalar<Instruction>, scalar: Scalar): Instruction {
  const wanted = scalar & Scalar.Float ? 0 : scalar === Scalar.I32 ? 1 : 2
  return required(choices[Math.min(wanted, choices.length - 1)])
}
