// When a declaration's expression may stand in for its name. The sweep then drops the declaration.
//
//   let d = a - b; return length(d);   ->   return length(a - b);
import { Trait } from '../ir/traits.js'
import { TypeKind } from '../ir/types.js'
import { components } from '../ir/values.js'
import { type Binary, type Call, type Expression, SyntaxKind } from '../syntax/ast.js'
import { isShift, isShortCircuit, isUnary } from '../syntax/operators.js'
import { Token } from '../syntax/tokens.js'
import type { Facts } from './facts.js'
import { Memory, type SymbolFacts } from './symbols.js'

/** Chrome's parser gives up at a depth of 128, and spends up to three levels on a block. */
const DEEPEST = 96
export const DEPTH_OF_BLOCK = 3

/** The most operands that are searched for one that is not constant, to stay linear. */
const WIDEST = 16

/** `let a=;` */
const DECLARATION_SIZE = 7

/** What a reader of WGSL lists for each function: its resources, overrides and calls. */
export const LISTED = Trait.Uniform | Trait.Storage | Trait.Handle | Trait.Override | Trait.Call

/** Follows a function in the order of evaluation, and so knows what has changed since each declaration. */
export class Inliner {
  /** The loops around the current place. */
  loops = 0
  /** Names a run of code in which no invocation joins or leaves, and no diagnostic filter starts or ends. */
  stretch = 0
  /** An expression with one of these may not move to the current place. */
  barred = Trait.None
  private time = 0
  /** For each bit of `Memory`, when it was last written. */
  private readonly writtenAt = new Array<number>(32).fill(0)

  constructor(private readonly facts: Facts) {}

  newStretch(): void {
    this.stretch = ++this.time
  }

  write(memory: Memory): void {
    this.time++
    for (let bits = memory; bits !== 0; bits &= bits - 1) this.writtenAt[Math.clz32(bits & -bits)] = this.time
  }

  /** A call with an effect may write all that outlives it, and any local that it is passed. */
  disturb(node: Expression): void {
    this.write(Memory.Outside | this.facts.of(node).reads)
    this.newStretch()
  }

  /** For a `const` or an `alias`, which means the same wherever it stands. */
  offerConstant(symbol: SymbolFacts, expression: Expression): void {
    if (pays(symbol, this.facts.of(expression).size))
      symbol.standIn = { expression, reads: Memory.None, time: 0, loops: -1, stretch: -1, turnsConstant: false }
  }

  /** For a `let`, or a `var` that nothing changes. */
  offerValue(symbol: SymbolFacts, expression: Expression): void {
    const { facts } = this
    const own = facts.of(expression)
    if (facts.hasEffect(expression) || !pays(symbol, own.size)) return
    if (own.type.kind === TypeKind.Pointer ? !startsAtName(expression) : symbol.writes > 0) return
    const turnsConstant = !facts.isRuntime(expression)
    if (turnsConstant && !facts.isConstant(expression)) return
    const isAddress = isUnary(expression, Token.And) && isPath(expression.left)
    const reads = isAddress ? Memory.None : own.reads
    const isFree = turnsConstant || isAddress || isPath(expression)
    // Nothing is computed twice, and shared memory is not read twice: it could differ the second time.
    if (symbol.sourceUses > 1 && (!isFree || reads & Memory.Shared)) return
    symbol.standIn = {
      expression,
      reads,
      time: this.time,
      loops: isFree && reads === Memory.None ? -1 : this.loops,
      stretch: own.traits & Trait.Collective ? this.stretch : -1,
      turnsConstant,
    }
  }

  /** The name, or what stands in for it. */
  replace(name: Expression, depth: number, takesConstant: boolean): Expression {
    const { symbol } = this.facts.of(name)
    if (!symbol?.standIn || (symbol.standIn.turnsConstant && !takesConstant)) return name
    const { expression, reads, time, loops, stretch } = symbol.standIn
    const { traits, height } = this.facts.of(expression)
    if (traits & this.barred) return name
    if ((loops >= 0 && loops !== this.loops) || (stretch >= 0 && stretch !== this.stretch)) return name
    if (height > 1 && depth + height > DEEPEST) return name
    for (let bits = reads; bits !== 0; bits &= bits - 1)
      if (this.writtenAt[Math.clz32(bits & -bits)] > time) return name
    symbol.isInlined = true
    return expression
  }

  /** Replaces each operand that is a `let` of a constant, where the operation can take one. */
  replaceConstants(parent: Call | Binary, given: readonly Expression[], depth: number): readonly Expression[] {
    let copy: Expression[] | undefined
    for (let i = 0; i < given.length; i++) {
      const standIn = this.facts.of(given[i]).symbol?.standIn
      if (standIn?.turnsConstant && this.takesConstant(parent, copy ?? given, i, standIn.expression))
        (copy ??= given.slice())[i] = this.replace(given[i], depth, true)
    }
    return copy ?? given
  }

  /** Whether an operand may become a constant: the operation still waits for run time, and checks no value early. */
  private takesConstant(
    parent: Call | Binary,
    operands: readonly Expression[],
    index: number,
    constant: Expression,
  ): boolean {
    const { facts } = this
    const callee = parent.kind === SyntaxKind.Call ? facts.of(parent.left) : undefined
    if (callee?.symbol?.kind === 'function') return true
    if (operands.length > WIDEST || !operands.some((operand, i) => i !== index && facts.isRuntime(operand)))
      return false
    if (parent.kind === SyntaxKind.Call) return !callee?.builtin?.check && !callee?.builtin?.takesTemplate
    const { token } = parent
    if (isShortCircuit(token) || isShift(token)) return false
    const { value } = facts.of(constant)
    const isDivisor = index === 1 && (token === Token.Slash || token === Token.Percent)
    return !isDivisor || (value !== undefined && components(value).every((lane) => Number(lane) !== 0))
  }
}

const pays = ({ isKept, isPinned, sourceUses }: SymbolFacts, size: number): boolean =>
  !isKept && !isPinned && sourceUses * (size - 1) <= size + DECLARATION_SIZE

const isPath = (node: Expression): boolean =>
  node.kind === SyntaxKind.Identifier || (node.kind === SyntaxKind.Member && isPath(node.left))

/** The left side of an assignment cannot start with a call. */
const startsAtName = (node: Expression): boolean =>
  !node.left || (node.kind !== SyntaxKind.Call && startsAtName(node.left))
