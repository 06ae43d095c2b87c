// A compute entry point in; a vertex or fragment entry point out, which calls it.

import * as build from '../../../ir/build.js'
import { type EntryFunc, type Module, makeFunc, withBody, withFunctions } from '../../../ir/module.js'
import { type Variable, VariableKind } from '../../../ir/symbols.js'
import { VOID } from '../../../ir/types.js'
import { requireFeature } from '../../glsl/features.js'
import { deepCallIn } from '../../glsl/webgl-rules.js'
import { initialValue } from '../../glsl/zeros.js'
import { planKernel } from '../analysis/plan.js'
import { describeKernel } from '../report.js'
import type { TexelAccess } from './buffers.js'
import { Capture } from './capture.js'
import type { Additions } from './code.js'
import { gatherMain } from './gather.js'
import { useFirstItem } from './held-item.js'
import { asInvocation, extentOf, nestedInGuards } from './invocation.js'
import { scatterMain } from './scatter.js'
import { storageTextureOf } from './storage-textures.js'
import { dissolveWorkgroups } from './workgroup-memory.js'

/** A module that is left with loads and stores, and how to lower those of the buffers that it writes. */
export interface Drawn {
  readonly module: Module
  readonly accesses: ReadonlyMap<Variable, TexelAccess>
  /** The buffers in which each invocation has an element of its own. */
  readonly owned: ReadonlySet<Variable>
}

export function lowerKernel(source: Module, kernel: EntryFunc, sums: ReadonlySet<Variable>, added: Additions): Drawn {
  const { job } = added
  // The analysis follows calls by recursion.
  const refusal = deepCallIn(source)
  if (refusal) job.refuse(...refusal)
  if (kernel.entry.subgroupSize) requireFeature(job, 'subgroups', kernel.entry.subgroupSize.at)

  const extent = extentOf(kernel, added)
  const invocation = asInvocation(kernel, added)
  const called = withFunctions(source, [...source.functions.filter((func) => func !== kernel), invocation])
  const plan = planKernel(called, invocation, extent.workgroupSize, sums, job)
  job.reports.glsl = { kernel: describeKernel(plan, job) }

  const held = plan.outputs[0]?.held
  const module = dissolveWorkgroups(held ? useFirstItem(called, held) : called, job)
  const capture = new Capture(plan, added)
  const accesses = new Map(plan.outputs.map((output) => [output.buffer, capture.accessTo(output)]))
  const gathers = plan.path === 'gather'
  const body = gathers
    ? gatherMain(plan, invocation.callee, extent, capture, added)
    : scatterMain(invocation.callee, extent, capture, added)
  const entry = {
    stage: gathers ? 'fragment' : 'vertex',
    workgroupSize: [],
    subgroupSize: null,
    resultSlot: null,
  } as const

  // A fragment runs several invocations, and each must start afresh.
  const privates = module.globals.filter(({ kind, space }) => kind === VariableKind.Var && space === 'private')
  const resets = [
    ...privates.map((variable) => build.assign(build.use(variable), initialValue(variable))),
    ...capture.clearing,
  ]
  const functions = module.functions.map((func) =>
    gathers && func.callee === invocation.callee ? withBody(func, [...resets, ...nestedInGuards(func.body)]) : func,
  )
  // A store to a texture has its guard already.
  const owned = plan.outputs.flatMap(({ buffer, element }) => (element && !storageTextureOf(buffer) ? buffer : []))
  const main = makeFunc(kernel.callee, body, entry, [], VOID)
  return { module: withFunctions(module, [...functions, main]), accesses, owned: new Set(owned) }
}
