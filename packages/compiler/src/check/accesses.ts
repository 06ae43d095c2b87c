import { fail, type Place, problem } from '../diagnostics/problem.js'
import { load } from '../ir/build.js'
import { type Expression, isReference, type Reference, rootOf } from '../ir/expression.js'
import { type Callee, type OpenCallee, type Variable, VariableKind } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { asView, Holds, isConstructible, TypeKind } from '../ir/types.js'
import type { Context } from './context.js'

// What each function reads and writes outside itself: the ground of alias analysis and of ordering.

const MAY_BE_OUTSIDE = Trait.Private | Trait.Workgroup | Trait.Storage | Trait.Alias

const isOutside = (root: Variable): boolean => root.isGlobal || root.kind === VariableKind.Parameter

/** The value behind a reference, if it can be read; any other expression as it is. */
export function loaded(context: Context, checked: Expression, place: Place): Expression {
  return isReference(checked) ? read(context, checked, place) : checked
}

function read(context: Context, checked: Reference, place: Place): Expression {
  const { type } = checked
  if (!isConstructible(type.element))
    fail(
      place,
      'not-readable',
      type.element.name,
      type.element.holds & Holds.Atomic ? "read an atomic with 'atomicLoad(&...)'" : undefined,
    )
  noteRead(context, checked)
  return load(checked)
}

export function noteUse({ current }: Context, global: Variable): void {
  if (current !== null) current.callee.uses = current.callee.uses.with(global)
}

export function noteRead(context: Context, path: Expression): void {
  if ((path.traits & MAY_BE_OUTSIDE) === 0 || asView(path.type).access === 'read' || context.current === null) return
  const root = rootOf(path)
  if (!isOutside(root)) return
  const { callee } = context.current
  if (root.isGlobal) callee.globalsRead = callee.globalsRead.with(root)
  else callee.reads = callee.reads.with(root)
  callee.traits |= Trait.Read
}

export function noteWrite(context: Context, path: Expression): void {
  if ((path.traits & MAY_BE_OUTSIDE) === 0 || context.current === null) return
  const root = rootOf(path)
  if (!isOutside(root)) return
  const { callee } = context.current
  if (root.isGlobal) callee.globalsWritten = callee.globalsWritten.with(root)
  else callee.writes = callee.writes.with(root)
  callee.traits |= Trait.Effect
}

/** Makes the callee's accesses the caller's too. */
export function noteCall(
  context: Context,
  caller: OpenCallee,
  callee: Callee,
  args: readonly Expression[],
  at: number,
): void {
  if (!caller.callees.has(callee)) {
    const spend = (work: number): void => context.inheritedUses.spend(work, at)
    caller.callees = caller.callees.with(callee)
    caller.traits |= callee.traits
    caller.uses = caller.uses.union(callee.uses, spend)
    caller.globalsRead = caller.globalsRead.union(callee.globalsRead, spend)
    caller.globalsWritten = caller.globalsWritten.union(callee.globalsWritten, spend)
  }

  /** For each root passed so far, whether it is written. */
  let passed: Map<Variable, boolean> | undefined
  for (let i = 0; i < args.length; i++) {
    if (args[i].type.kind !== TypeKind.Pointer) continue
    const root = rootOf(args[i])
    const reads = callee.reads.has(callee.parameters[i])
    const writes = callee.writes.has(callee.parameters[i])
    if (!reads && !writes) continue
    passed ??= new Map()
    const overlaps =
      callee.globalsWritten.has(root) ||
      passed.get(root) === true ||
      (writes && (passed.has(root) || callee.globalsRead.has(root)))
    if (overlaps) throw problem(args[i].at, 'aliased-pointer', callee.name).note(`both lead to '${root.name}'`, root.at)
    passed.set(root, writes)
    if (reads) noteRead(context, args[i])
    if (writes) noteWrite(context, args[i])
  }
}
