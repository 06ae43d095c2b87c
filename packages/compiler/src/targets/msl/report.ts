import { outputsOf } from '../../analysis/ports.js'
import { type EntryFunc, isEntry, type Module } from '../../ir/module.js'
import { StatementKind } from '../../ir/statement.js'
import type { Variable } from '../../ir/symbols.js'
import { asIndexable, partCount, roundUp } from '../../ir/types.js'
import { memoized } from '../../memoized.js'
import type { OutputEntryPoint } from '../shared/backend.js'
import type { MslReport, MslThreadgroupArray } from './interface.js'
import type { Job } from './job.js'
import { hostStructsOf, metalLayouts } from './layout.js'
import { isOpenArray, openArraysIn } from './threadgroup-arrays.js'
import { versionOf } from './version.js'

export function describeMsl(
  described: OutputEntryPoint,
  entry: EntryFunc,
  lowered: Module,
  job: Job,
): OutputEntryPoint {
  const msl: MslReport = {
    version: versionOf(lowered, job),
    preserveInvariance: hasInvariantOutput(lowered),
    threadgroupBytes: threadgroupBytes(entry, lowered),
  }
  const sizes = entry.parameters.find((parameter) => {
    const resource = job.resources.get(parameter)
    return resource?.origin === 'added' && resource.purpose === 'buffer-sizes'
  })
  if (sizes) msl.bufferSizeCount = partCount(sizes.type)
  const arrays = entry.parameters.filter(isOpenArray)
  if (arrays.length > 0) msl.threadgroupArrays = arrays.map((array) => describeArray(array, lowered))
  described.msl = msl
  return described
}

// These hold for the whole module, and are asked for each entry point.
const hasInvariantOutput = memoized(({ functions }: Module) =>
  functions.some((func) => isEntry(func) && outputsOf(func).some(({ slot }) => slot.invariant)),
)
const layoutsOf = memoized((module: Module) => metalLayouts(hostStructsOf(module)))

function describeArray(array: Variable, module: Module): MslThreadgroupArray {
  const { name, type } = array
  const { element } = asIndexable(type)
  return {
    name,
    slot: openArraysIn(module).indexOf(array),
    length: type.name.slice(`array<${element.name}, `.length, -1),
    stride: layoutsOf(module)(element).size,
  }
}

function threadgroupBytes({ body }: EntryFunc, module: Module): number {
  let bytes = 0
  for (const node of body)
    if (node.kind === StatementKind.Declare && node.detail.space === 'workgroup')
      bytes += roundUp(layoutsOf(module)(node.detail.type).size, 16)
  return bytes
}
