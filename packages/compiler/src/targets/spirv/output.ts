import type { SourceFile } from '../../diagnostics/source-file.js'
import { constantNumber, ExpressionKind } from '../../ir/expression.js'
import type { EntryFunc, Module } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import { roundUp } from '../../ir/types.js'
import type { OutputEntryPoint, Translation } from '../shared/backend.js'
import { describeOutput } from '../shared/resources.js'
import { Mappings, type SourceMap } from '../shared/source-map.js'
import { Context } from './emit/context.js'
import { emitModule } from './emit/module.js'
import type { Job } from './job.js'
import { immediatesIn, withDepthRange, writesDepth } from './push-constants.js'

/** Encodes the lowered module, and describes it for the host. */
export function encodeSpirv(lowered: Module, job: Job): Translation {
  const { entryPoints, specialized } = job
  const { file } = job.analysis
  const context = new Context(job)
  const code = emitModule(context, lowered)
  const described = describeOutput(lowered, job, {
    resourceName: ({ name }) => name,
    functionName: ({ callee }) => callee.name,
  })
  const immediateOf = immediatesIn(specialized)
  return {
    code,
    ...(context.marks && { map: byteMap(context.marks, code.length - context.module.functions.length, file) }),
    entryPoints: described.map((entry, i) => withReport(entry, entryPoints[i], immediateOf(entryPoints[i]), context)),
  }
}

/** As for WebAssembly, the binary is one line, and a column is an offset in bytes. */
function byteMap(marks: readonly number[], firstWord: number, file: SourceFile): SourceMap {
  const mappings = new Mappings()
  for (let i = 0; i < marks.length; i += 2) mappings.add(4 * (firstWord + marks[i]), marks[i + 1])
  return mappings.toMap('', 0, file)
}

function withReport(
  described: OutputEntryPoint,
  func: EntryFunc,
  immediate: Variable | undefined,
  { module, job }: Context,
): OutputEntryPoint {
  const range = writesDepth(func) ? withDepthRange(immediate).members.at(-1) : undefined
  if (range)
    described.resources.push({ origin: 'added', purpose: 'depth-range', outputName: range.name, offset: range.offset })
  const { subgroupSize } = func.entry
  described.spirv = {
    version: module.version,
    capabilities: [...module.capabilities],
    extensions: [...module.extensions],
    pushConstantSize: range ? range.offset + range.size : roundUp(immediate?.type.size ?? 0, 4),
    flipsY: job.own.flipY ? 'shader' : 'host',
  }
  if (subgroupSize?.kind === ExpressionKind.Variable) described.spirv.subgroupSizeOverride = subgroupSize.detail.name
  else if (subgroupSize) described.spirv.subgroupSize = constantNumber(subgroupSize)
  return described
}
