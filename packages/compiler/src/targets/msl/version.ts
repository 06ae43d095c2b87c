import { inputsOf } from '../../analysis/ports.js'
import { ExpressionKind } from '../../ir/expression.js'
import { isEntry, type Module } from '../../ir/module.js'
import { type BuiltinValue, isSubgroupValue, type Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { Holds } from '../../ir/types.js'
import { forEachExpression } from '../../ir/walk.js'
import { deferDiscard } from '../../lower/defer-discard.js'
import { memoized } from '../../memoized.js'
import type { MslVersion } from './interface.js'
import type { Job, TargetPass } from './job.js'

// Each version is the first in which both macOS and iOS have the feature. Versions compare as text.

/** From here on, `discard_fragment` leaves the invocation running for its neighbours. */
const BASELINE: MslVersion = '2.3'
const WIDE_ATOMICS: MslVersion = '2.4'

const isNewer = (value: BuiltinValue | undefined): boolean => value === 'primitive_index' || isSubgroupValue(value)

const wideAtomicIn = memoized(
  ({ globals }: Module): Variable | null => globals.find(({ type }) => type.holds & Holds.WideAtomic) ?? null,
)

export function versionOf(module: Module, job: Job): MslVersion {
  return job.own.version ?? (wideAtomicIn(module) ? WIDE_ATOMICS : BASELINE)
}

/** Refuses what the chosen version lacks, and makes up for what an old one does otherwise. */
export const fitVersion: TargetPass = (module, job) => {
  const version = versionOf(module, job)
  const refuse = (at: number, feature: string, needed: MslVersion): void =>
    job.objectTo(at, `${feature} in version ${version}`, `set 'msl.version' to '${needed}' or later, or leave it out`)

  const wide = version < WIDE_ATOMICS && wideAtomicIn(module)
  if (wide) refuse(wide.at, `the 64-bit atomic in '${wide.name}'`, WIDE_ATOMICS)
  if (version >= BASELINE) return module

  for (const func of module.functions) {
    for (const { slot, at } of isEntry(func) ? inputsOf(func) : [])
      if (isNewer(slot.builtin)) refuse(at, `@builtin(${slot.builtin})`, BASELINE)
    forEachExpression(func.body, Trait.Builtin, (node) => {
      if (node.kind === ExpressionKind.Builtin && node.detail.extension === 'subgroups')
        refuse(node.at, `'${node.detail.name}'`, BASELINE)
    })
  }
  return deferDiscard(module)
}
