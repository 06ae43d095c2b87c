import { unreachable } from '../invariant.js'
import type { EntryFunc } from '../ir/module.js'
import type { StageSlot, Variable } from '../ir/symbols.js'
import { type Type, TypeKind, VOID } from '../ir/types.js'

/** One stage input or output: a parameter, a result, or a member of either. */
export interface Port {
  readonly name: string
  readonly type: Type
  readonly slot: StageSlot
  readonly at: number
}

type Declared = Pick<Variable, 'name' | 'type' | 'slot' | 'at'>

export function portsOf(declared: Declared): readonly Port[] {
  const ports: readonly Declared[] = declared.type.kind === TypeKind.Struct ? declared.type.members : [declared]
  return ports.every(hasSlot) ? ports : unreachable(`'${declared.name}' has no location and no built-in value`)
}

const hasSlot = (port: Declared): port is Port => port.slot !== null

export function inputsOf({ parameters }: EntryFunc): Port[] {
  const ports: Port[] = []
  for (const parameter of parameters) for (const port of portsOf(parameter)) ports.push(port)
  return ports
}

/** As the source has them, whatever lowering has made of the result. */
export const declaredOutputsOf = (func: EntryFunc): readonly Port[] => outputsOf(func, func.callee.result)

export function outputsOf(func: EntryFunc, result = func.result): readonly Port[] {
  const { entry, callee } = func
  return result === VOID
    ? []
    : portsOf({ name: entry.resultSlot?.builtin ?? 'result', type: result, slot: entry.resultSlot, at: callee.at })
}
