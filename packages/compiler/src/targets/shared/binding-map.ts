import { usedResources } from '../../analysis/reflection.js'
import { entryPointsOf, type Module } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import type { AddedPurpose, Job } from './backend.js'

/** Moves one resource of the source, or one value that we added, to a slot of the host's choice. */
export type BindingMapEntry = ({ group: number; binding: number } | { purpose: AddedPurpose }) & {
  slot: number
  /** The HLSL register space or Vulkan descriptor set; 0 by default. Metal has none. */
  space?: number
}

export type BindingMap = readonly BindingMapEntry[]

const isIndex = (value: unknown): boolean => typeof value === 'number' && value >>> 0 === value

export function checkBindingMap(option: string, map: BindingMap = [], purposes: readonly AddedPurpose[]): void {
  if (!Array.isArray(map as unknown)) throw new TypeError(`'${option}' must be an array`)
  const seen = new Set<string>()
  for (const entry of map) {
    const { purpose, group, binding, slot, space = 0 }: Record<string, unknown> = { ...entry }
    const isNamed = purpose ? purposes.some((known) => known === purpose) : isIndex(group) && isIndex(binding)
    if (!isNamed || !isIndex(slot) || !isIndex(space))
      throw new TypeError(
        `bad entry ${JSON.stringify(entry)} in '${option}'; give a slot, and a group and binding${purposes.map((known) => ` or the purpose '${known}'`).join('')}`,
      )
    const key = purpose ? `'${purpose}'` : `group ${group}, binding ${binding}`
    if (seen.has(key)) throw new TypeError(`'${option}' lists ${key} twice`)
    seen.add(key)
  }
}

/** Where the map puts a resource of the source or an added value, if it names it. */
export function mappedSlot(
  map: BindingMap | undefined,
  what: Variable | AddedPurpose,
): { slot: number; space: number } | undefined {
  const entry = map?.find((entry) =>
    'purpose' in entry
      ? entry.purpose === what
      : typeof what !== 'string' && entry.group === what.group && entry.binding === what.index,
  )
  return entry && { slot: entry.slot, space: entry.space ?? 0 }
}

/** Refuses a map that puts two resources of one entry point in one place. `placeOf` names it for the message. */
export function requireDistinctSlots(module: Module, job: Job, placeOf: (resource: Variable) => string): void {
  for (const func of entryPointsOf(module)) {
    const taken = new Map<string, Variable>()
    for (const resource of usedResources(func)) {
      const place = placeOf(resource)
      const other = taken.get(place)
      if (other)
        job.refuse(resource.at, `both '${other.name}' and '${resource.name}' at ${place}`, 'change the binding map')
      taken.set(place, resource)
    }
  }
}
