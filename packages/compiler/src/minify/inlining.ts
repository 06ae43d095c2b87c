// When a declaration's expression may stand in for its name.
import { Trait } from '../ir/traits.js'
import { TypeKind } from '../ir/types.js'
import { components } from '../ir/values.js'
import { isConstructor } from './lanes.js'
import { type Entity, Form, hasEffect, isConstant, isRuntime, isUnary, Memory, type Term } from './tree.js'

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

  newStretch(): void {
    this.stretch = ++this.time
  }

  write(memory: Memory): void {
    this.time++
    for (let bits = memory; bits !== 0; bits &= bits - 1) this.writtenAt[Math.clz32(bits & -bits)] = this.time
  }

  /** A call with an effect may write all that outlives it, and any local that it is passed. */
  disturb(term: Term): void {
    this.write(Memory.Outside | term.reads)
    this.newStretch()
  }

  /** For a `const` or an `alias`, which means the same wherever it stands. */
  offerConstant(entity: Entity, term: Term): void {
    if (pays(entity, term))
      entity.standIn = { term, reads: Memory.None, time: 0, loops: -1, stretch: -1, turnsConstant: false }
  }

  /** For a `let`, or a `var` that nothing changes. */
  offerValue(entity: Entity, term: Term): void {
    if (hasEffect(term) || !pays(entity, term)) return
    if (term.type.kind === TypeKind.Pointer ? !startsAtName(term) : entity.writes > 0) return
    const turnsConstant = !isRuntime(term)
    if (turnsConstant && !isConstant(term)) return
    const isAddress = isUnary(term, '&') && isPath(term.args[0])
    const reads = isAddress ? Memory.None : term.reads
    const isFree = turnsConstant || isAddress || isPath(term)
    // Nothing is computed twice, and shared memory is not read twice: it could differ the second time.
    if (entity.sourceUses > 1 && (!isFree || reads & Memory.Shared)) return
    entity.standIn = {
      term,
      reads,
      time: this.time,
      loops: isFree && reads === Memory.None ? -1 : this.loops,
      stretch: term.traits & Trait.Collective ? this.stretch : -1,
      turnsConstant,
    }
  }

  /** The name, or what stands in for it. */
  replace(name: Term, depth: number, takesConstant: boolean): Term {
    const entity = name.entity as Entity
    const { standIn } = entity
    if (standIn === null || (standIn.turnsConstant && !takesConstant)) return name
    const { term, reads, time, loops, stretch } = standIn
    if (term.traits & this.barred) return name
    if ((loops >= 0 && loops !== this.loops) || (stretch >= 0 && stretch !== this.stretch)) return name
    if (term.height > 1 && depth + term.height > DEEPEST) return name
    for (let bits = reads; bits !== 0; bits &= bits - 1)
      if (this.writtenAt[Math.clz32(bits & -bits)] > time) return name
    entity.isInlined = true
    return term
  }
}

const pays = ({ isKept, isPinned, sourceUses }: Entity, { size }: Term): boolean =>
  !isKept && !isPinned && sourceUses * (size - 1) <= size + DECLARATION_SIZE

const isPath = (term: Term): boolean => term.form === Form.Name || (term.form === Form.Member && isPath(term.args[0]))

/** The left side of an assignment cannot start with a call. */
const startsAtName = (term: Term): boolean =>
  term.form === Form.Name || (term.head === null && startsAtName(term.args[0]))

/** Whether an operand may become a constant: the operation still waits for run time, and checks no value early. */
export function takesConstant(parent: Term, index: number, { value }: Term): boolean {
  const { form, text, head, args } = parent
  if (head?.entity?.kind === 'function') return true
  if (args.length > WIDEST || !args.some((arg, i) => i !== index && isRuntime(arg))) return false
  if (form === Form.Call) return isConstructor(parent) || !(head?.builtin?.check || head?.builtin?.takesTemplate)
  if (form !== Form.Binary || text === '&&' || text === '||' || text === '<<' || text === '>>') return false
  const isDivisor = index === 1 && (text === '/' || text === '%')
  return !isDivisor || (value !== undefined && components(value).every((lane) => Number(lane) !== 0))
}
