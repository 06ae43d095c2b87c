import { outputsOf } from '../../analysis/ports.js'
import { staticUses } from '../../analysis/reach.js'
import * as build from '../../ir/build.js'
import { type Expression, NO_SOURCE } from '../../ir/expression.js'
import { type EntryFunc, isEntry, type Module, withBody, withFunctions } from '../../ir/module.js'
import { Variable, VariableKind } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { Scalar, type StructType, structOf, vectorOf } from '../../ir/types.js'
import { substitute } from '../../lower/rewriter.js'

// An entry point has one block of push constants: its immediate data, then the depth range if it writes depth.

export const writesDepth = (func: EntryFunc): boolean =>
  outputsOf(func).some(({ slot }) => slot.builtin === 'frag_depth')

/** Finds the immediate variable of each of the module's entry points. */
export function immediatesIn({ globals }: Module): (func: EntryFunc) => Variable | undefined {
  const usedBy = staticUses(globals.filter(({ space }) => space === 'immediate'))
  return ({ callee }) => usedBy(callee).at(0)
}

export function withDepthRange(immediate: Variable | undefined): StructType {
  const range = { name: 'depth_range', type: vectorOf(Scalar.F32, 2) }
  return structOf('PushConstants', immediate ? [{ name: immediate.name, type: immediate.type }, range] : [range])
}

/** Makes room for the depth range, and gives the place of it for each entry point that writes depth. */
export function addDepthRanges(module: Module): readonly [Module, ReadonlyMap<EntryFunc['callee'], Expression>] {
  const ranges = new Map<EntryFunc['callee'], Expression>()
  const blocks = new Map<Variable | undefined, Variable>()
  const immediateOf = immediatesIn(module)
  for (const func of module.functions.filter(isEntry).filter(writesDepth)) {
    const immediate = immediateOf(func)
    const type = withDepthRange(immediate)
    const block =
      blocks.get(immediate) ??
      immediate?.retyped(type) ??
      new Variable(VariableKind.Var, 'push_constants', NO_SOURCE, type, { space: 'immediate', access: 'read' })
    blocks.set(immediate, block)
    ranges.set(func.callee, build.part(build.use(block), type.members.length - 1))
  }
  if (blocks.size === 0) return [module, ranges]

  const moved = new Map<Variable, Expression>()
  for (const [immediate, block] of blocks) if (immediate) moved.set(immediate, build.part(build.use(block), 0))
  const globals = [...module.globals.filter((global) => !moved.has(global)), ...blocks.values()]
  const functions = module.functions.map((func) => withBody(func, substitute(func.body, moved, Trait.Uniform)))
  return [withFunctions(module, functions, globals), ranges]
}
