import { outputsOf } from '../../analysis/ports.js'
import { type EntryFunc, isEntry, type Module } from '../../ir/module.js'
import { Do } from '../../ir/statement.js'
import { roundUp, type Type } from '../../ir/types.js'
import type { Job, OutputEntryPoint } from '../shared/backend.js'
import type { MslReport } from './interface.js'
import { hostStructsOf, metalLayout } from './layout.js'
import { versionOf } from './version.js'

export function describeMsl(
  described: OutputEntryPoint,
  entry: EntryFunc,
  lowered: Module,
  job: Job,
): OutputEntryPoint {
  const msl: MslReport = {
    version: versionOf(lowered, job),
    preserveInvariance: lowered.functions.some((func) => isEntry(func) && isInvariant(func)),
    threadgroupBytes: threadgroupBytes(entry, lowered),
  }
  const sizes = entry.parameters.find((parameter) => {
    const resource = job.resources.get(parameter)
    return resource?.origin === 'added' && resource.purpose === 'buffer-sizes'
  })
  if (sizes) msl.bufferSizeCount = sizes.type.count
  described.msl = msl
  return described
}

const isInvariant = (func: EntryFunc): boolean => outputsOf(func).some(({ slot }) => slot.invariant)

function threadgroupBytes({ body }: EntryFunc, module: Module): number {
  let bytes = 0
  let hostStructs: Set<Type> | undefined
  for (const node of body)
    if (node.op === Do.Declare && node.detail.space === 'workgroup')
      bytes += roundUp(metalLayout(node.detail.type, (hostStructs ??= hostStructsOf(module))).size, 16)
  return bytes
}
