import { describeEntryPoint } from '../analysis/reflection.js'
import type { EntryFunc } from '../ir/module.js'
import { roundUp } from '../ir/types.js'
import type { ReflectedEntryPoint } from './interface.js'
import type { OverrideDefaults } from './values.js'

export function reflectEntryPoint(func: EntryFunc, defaults: OverrideDefaults): ReflectedEntryPoint {
  const described: ReflectedEntryPoint = describeEntryPoint(func)
  const { workgroupSize } = func.entry
  if (described.workgroupSize?.includes(null)) {
    described.defaultWorkgroupSize = workgroupSize.map((size) => {
      const value = defaults.valueOf(size)
      return typeof value === 'number' ? value : null
    })
    described.workgroupSizeOverrides = workgroupSize.map((size) => defaults.namesBehind(size))
  }
  for (const { space, type } of func.callee.uses)
    if (space === 'immediate') described.immediateSize = roundUp(type.size, 4)
  return described
}
