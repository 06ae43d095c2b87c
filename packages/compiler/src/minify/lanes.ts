import { partCount, TypeKind, vectorOf } from '../ir/types.js'
import { Form, hasEffect, isRuntime, Memory, sameTerm, Term } from './tree.js'

export const isConstructor = ({ head }: Term): boolean =>
  head !== null && head.builtin === null && head.entity?.kind !== 'function'

const isSwizzle = ({ form, args }: Term): boolean => form === Form.Member && args[0].type.kind === TypeKind.Vector

/** `rgba` as `xyzw`. */
const lanesOf = ({ text }: Term): string =>
  'xyzw'.includes(text[0]) ? text : text.replace(/./g, (letter) => 'xyzw'['rgba'.indexOf(letter)])

const swizzle = (base: Term, lanes: string, at: number): Term =>
  new Term(Form.Member, vectorOf(base.type.scalar, lanes.length), at, lanes, [base]).measured()

/** `v.zyx.x` as `v.z`, and `v.xyz` of three lanes as `v`. */
export function shortenSwizzle(term: Term): Term {
  if (!isSwizzle(term) || !isRuntime(term)) return term
  let base = term.args[0]
  let lanes = lanesOf(term)
  if (isSwizzle(base)) {
    const inner = lanesOf(base)
    lanes = lanes.replace(/./g, (letter) => inner['xyzw'.indexOf(letter)])
    base = base.args[0]
  }
  if (lanes.length === partCount(base.type) && 'xyzw'.startsWith(lanes)) return base
  return base === term.args[0] ? term : swizzle(base, lanes, term.at)
}

/**
 * `vec3(v.x, v.y, s)` as `vec3(v.xy, s)`, and `vec2(s, s)` as `vec2(s)`. While the source is being read,
 * it merges only what is immutable, and takes the merged mentions off the count.
 */
export function mergeLanes(call: Term, whileReading: boolean): Term {
  const { type, args } = call
  if (type.kind !== TypeKind.Vector || args.length < 2 || !isConstructor(call) || hasEffect(call)) return call
  const first = args[0]
  if (first.type.kind === TypeKind.Scalar && mayMerge(first, whileReading) && !isSwizzle(first) && allSame(args)) {
    if (whileReading) forget(first, args.length - 1)
    call.args = [first]
    return call.measured()
  }
  const merged = [first]
  for (let i = 1; i < args.length; i++) {
    const arg = args[i]
    const last = merged[merged.length - 1]
    if (
      isSwizzle(arg) &&
      isSwizzle(last) &&
      mayMerge(arg.args[0], whileReading) &&
      sameTerm(arg.args[0], last.args[0])
    ) {
      const lanes = lanesOf(last) + lanesOf(arg)
      merged[merged.length - 1] = swizzle(last.args[0], lanes, last.at)
      if (whileReading) forget(arg.args[0], 1)
    } else merged.push(arg)
  }
  if (merged.length === args.length) return call
  if (merged.length === 1) return merged[0]
  if (!whileReading) for (let i = 0; i < merged.length; i++) merged[i] = shortenSwizzle(merged[i])
  call.args = merged
  return call.measured()
}

/** Reading a whole vector could race with another invocation that writes one lane. */
const mayMerge = (term: Term, whileReading: boolean): boolean =>
  isRuntime(term) && (whileReading ? term.form === Form.Name && term.reads === 0 : (term.reads & Memory.Shared) === 0)

function forget({ entity }: Term, mentions: number): void {
  if (entity) entity.sourceUses -= mentions
}

function allSame(terms: readonly Term[]): boolean {
  for (let i = 1; i < terms.length; i++) if (!sameTerm(terms[i], terms[0])) return false
  return true
}
