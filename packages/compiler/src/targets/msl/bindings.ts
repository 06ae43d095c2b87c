// Before: `arrayLength(&items)`, for an array of `f32` in slot 2
// After:  `buffer_sizes[2] / 4`

import { required } from '../../invariant.js'
import * as build from '../../ir/build.js'
import { type BuiltinCall, type Expression, ExpressionKind, NO_SOURCE, pointeeOf } from '../../ir/expression.js'
import { isEntry, withFunctions } from '../../ir/module.js'
import { Variable, VariableKind } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { arrayOf, Holds, type Type, TypeKind, U32 } from '../../ir/types.js'
import { elementCount } from '../../lower/address-by-offset.js'
import { placeOf } from '../../lower/buffer-place.js'
import { type Rules, rewrite } from '../../lower/rewriter.js'
import type { Slot } from '../shared/backend.js'
import { mappedSlot } from '../shared/binding-map.js'
import { labelOf } from '../shared/distinct-slots.js'
import { bindSource, numberSlots } from '../shared/resources.js'
import type { MslPurpose } from './interface.js'
import type { Job, TargetPass } from './job.js'

const TABLE_SIZES = { buffer: 31, texture: 128, sampler: 16 }

const tableOf = ({ type }: Variable): keyof typeof TABLE_SIZES =>
  type.kind === TypeKind.Texture ? 'texture' : type.kind === TypeKind.Sampler ? 'sampler' : 'buffer'

const slotOf = (job: Job, variable: Variable): number => required(job.resources.get(variable)?.slot)

export const placeInMsl = (resource: Variable, { slot }: Slot): string => `${tableOf(resource)} slot ${slot}`

/** By default these follow the file's buffers, and each keeps its place whether or not the others are needed. */
const ADDED = ['buffer-sizes', 'immediates', 'depth-range'] as const

function addedSlot(job: Job, purpose: (typeof ADDED)[number]): number {
  const buffers = numberSlots(job.source, (resource) => (tableOf(resource) === 'buffer' ? 'buffer' : undefined))
  return mappedSlot(job.own.bindings, purpose)?.slot ?? new Set(buffers.values()).size + ADDED.indexOf(purpose)
}

/** A buffer that the host must fill. The caller adds it to the module. */
export function addBuffer(job: Job, purpose: MslPurpose, type: Type): Variable {
  const buffer = new Variable(VariableKind.Var, purpose.replace('-', '_'), NO_SOURCE, type, {
    space: 'uniform',
    access: 'read',
  })
  job.resources.set(buffer, { origin: 'added', purpose, slot: addedSlot(job, purpose) })
  return buffer
}

/** Gives each resource its slot. Metal cannot ask a buffer for its length, so `arrayLength` reads a table that the host fills. */
export const bindResources: TargetPass = (module, job) => {
  const slots = numberSlots(job.source, tableOf)
  let sizeCount = 1
  for (const variable of module.globals) {
    const slot =
      variable.space === 'immediate'
        ? addedSlot(job, 'immediates')
        : (mappedSlot(job.own.bindings, variable)?.slot ?? slots.get(variable.origin))
    if (slot === undefined) continue
    bindSource(job, variable, { slot })
    if (variable.type.holds & Holds.RuntimeSize) sizeCount = Math.max(sizeCount, slot + 1)
  }

  const lengths = new Lengths(job, sizeCount)
  const { functions } = rewrite(module, lengths)
  return lengths.sizes ? withFunctions(module, functions, [...module.globals, lengths.sizes]) : module
}

class Lengths implements Rules {
  readonly traits = Trait.Alias
  /** The table, once a length is asked for. */
  sizes: Variable | null = null
  /** The bounds checks of one buffer share a call. */
  private readonly lowered = new Map<Expression, Expression>()

  constructor(
    private readonly job: Job,
    private readonly sizeCount: number,
  ) {}

  enter(node: Expression): Expression | undefined {
    if (node.kind !== ExpressionKind.Builtin || node.detail.name !== 'arrayLength') return undefined
    if (!this.lowered.has(node)) this.lowered.set(node, this.lengthOf(node))
    return this.lowered.get(node)
  }

  private lengthOf({ args: [pointer], at }: BuiltinCall): Expression {
    const { buffer, bytes } = placeOf(pointer)
    this.sizes ??= addBuffer(this.job, 'buffer-sizes', arrayOf(U32, this.sizeCount))
    const size = build.load(build.part(build.use(this.sizes, at), slotOf(this.job, buffer)))
    return elementCount(size, bytes, pointeeOf(pointer))
  }
}

/** Puts the slots on the entry points' parameters, where each must exist. */
export const decorateResources: TargetPass = (module, job) => {
  for (const { callee, parameters } of module.functions.filter(isEntry)) {
    for (const variable of parameters) {
      if (!job.resources.has(variable)) continue
      const table = tableOf(variable)
      const slot = slotOf(job, variable)
      if (slot >= TABLE_SIZES[table])
        job.objectTo(
          variable.at < 0 ? callee.at : variable.at,
          `${labelOf(job, variable)} at ${table} slot ${slot}, as there are only ${TABLE_SIZES[table]}`,
          `give it a lower slot in 'msl.bindings', or declare fewer ${table}s in the file`,
        )
      job.decorations.set(variable, `[[${table}(${slot})]]`)
    }
  }
  return module
}
