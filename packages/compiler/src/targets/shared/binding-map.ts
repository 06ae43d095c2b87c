import type { Variable } from '../../ir/symbols.js'
import { expecting, firstFault, type Option } from '../../schema/option.js'
import type { AddedPurpose } from '../interface.js'

/** Moves one resource of the source, or one value that we added, to a slot of the host's choice. */
export type BindingMapEntry = ({ group: number; binding: number } | { purpose: AddedPurpose }) & {
  slot: number
  /** The HLSL register space or Vulkan descriptor set; 0 by default. Metal has none. */
  space?: number
}

export type BindingMap = readonly BindingMapEntry[]

const isIndex = (value: unknown): boolean => typeof value === 'number' && value >>> 0 === value

const ARRAY = expecting('an array', Array.isArray)

/** The option that takes a map. `spaceFault` is what a target without spaces says to an entry that has one. */
export function bindingMap(purposes: readonly AddedPurpose[], { spaceFault = '' } = {}): Option {
  const advice = `give a slot, and a group and binding${purposes.map((known) => ` or the purpose '${known}'`).join('')}`
  return {
    faultIn(map, path) {
      if (!Array.isArray(map)) return ARRAY.faultIn(map, path)
      const seen = new Set<string>()
      return firstFault(map, (entry) => {
        const { purpose, group, binding, slot, space = 0 }: Record<string, unknown> = { ...entry }
        const isNamed = purpose ? purposes.some((known) => known === purpose) : isIndex(group) && isIndex(binding)
        const fault = isNamed && isIndex(slot) && isIndex(space) ? space !== 0 && spaceFault : advice
        if (fault) return `bad entry ${JSON.stringify(entry)} in '${path}'; ${fault}`
        const key = purpose ? `'${purpose}'` : `group ${group}, binding ${binding}`
        if (seen.has(key)) return `'${path}' lists ${key} twice`
        seen.add(key)
        return undefined
      })
    },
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
