// The whole output: the helpers that it uses, the functions that need nothing from the host, and `instantiate`, which
// closes the others over the bindings.

import { describeEntryPoint } from '../../../analysis/reflection.js'
import { ExpressionKind } from '../../../ir/expression.js'
import { entryPointsOf, type Func, hostOverrides, isEntry, type Module } from '../../../ir/module.js'
import type { Callee } from '../../../ir/symbols.js'
import type { Job, OutputEntryPoint, Translation } from '../../shared/backend.js'
import type { JsOptions } from '../interface.js'
import { helpersFor } from '../runtime/index.js'
import { call, literal, quoted } from './code.js'
import type { Facts } from './facts.js'
import { functionLines } from './functions.js'
import { Globals } from './globals.js'
import { Host, type Kernel } from './host.js'
import { exportNameOf } from './names.js'
import { phasedLines } from './phases.js'
import { unmarked } from './text.js'
import { Unit } from './unit.js'

export function emitModule(module: Module, job: Job<JsOptions>): Translation<string> {
  const unit = new Unit(module, job)
  const globals = new Globals(unit)
  const host = new Host(unit, globals)
  // The others are copies that lowering made for a pointer into shared memory, or its own helpers.
  const declared = new Set<Callee>(job.source.functions.map(({ callee }) => callee))

  const kernels = new Map<Func, Kernel>()
  for (const func of entryPointsOf(module)) if (func.entry.stage === 'compute') kernels.set(func, host.kernelOf(func))
  const mostInvocations = call('Math.max', literal(1), ...[...kernels.values()].map(({ invocations }) => invocations))

  const outside: string[][] = []
  const inside: string[][] = []
  const entries: string[] = []
  const members: string[] = []
  const exported: string[] = []
  for (const facts of unit.facts.values()) {
    const { func } = facts
    const { name } = func.callee
    const isFree = unit.isFree(facts)
    const kernel = kernels.get(func)
    const home = isFree ? outside : inside
    home.push(
      unit.phased.has(facts)
        ? phasedLines(unit, facts, kernel?.invocations ?? mostInvocations)
        : functionLines(unit, facts),
    )
    if (isEntry(func)) {
      if (kernel) inside.push(host.workgroup(facts, func, kernel))
      entries.push(`${name}: ${host.entry(facts, func, kernel)},`)
    }
    if (!declared.has(func.callee)) continue
    const callable = host.callable(facts)
    const local = `${unit.nameOf(func.callee)}$export`
    members.push(`${name}: ${isFree ? local : callable},`)
    if (needsBinding(facts)) continue
    const value = isFree ? `/* @__PURE__ */ ${callable}` : `(...$args) => $withDefaults().${name}(...$args)`
    exported.push(`const ${local} = ${value};`, `export { ${local} as ${exportNameOf(name)} };`)
  }

  const stages = new Set(job.entryPoints.map(({ entry }) => entry.stage))
  const method = (name: string, stage: 'compute' | 'fragment'): string =>
    stages.has(stage)
      ? `${name}: (...$args) => $${name}($given, $entries, ...$args),`
      : `${name}: ($name) => $entryPoint($given, $entries, $name, "${stage}"),`
  const lines = [
    ...outside.flatMap((each) => ['', ...each]),
    '',
    'export default function instantiate($options) {',
    `const $given = $readOptions($options, ${overrideTable(job)}${unit.isStrict ? ', $watcher' : ''});`,
    ...globals.frame.lines,
    ...inside.flatMap((each) => ['', ...each]),
    '',
    ...(entries.length > 0 ? ['const $entries = {', ...entries, '};'] : ['const $entries = {};']),
    'return {',
    method('dispatch', 'compute'),
    method('draw', 'fragment'),
    'functions: {',
    ...members,
    '},',
    '};',
    '}',
    ...(exported.length > 0 ? ['', ...exported] : []),
  ]
  const own = [
    `const $out = /* @__PURE__ */ new Float64Array(${unit.outSlots});`,
    `const $sites = ${JSON.stringify(unit.siteNames)};`,
  ]
  const head =
    helpersFor([...unit.statics, ...lines.map(unmarked)], own) + unit.statics.map((line) => `${line}\n`).join('')
  return { ...unit.marks.finish(head, lines), entryPoints: job.entryPoints.map(describe) }
}

const needsBinding = ({ globals }: Facts): boolean =>
  [...globals].some(({ isResource, space }) => isResource || space === 'immediate')

/** Every override that the host may set, with its `@id` and the value that it was baked with. */
function overrideTable({ source, specialized }: Job): string {
  const rows = hostOverrides(source).map((global) => {
    const baked = specialized.baked.get(global)
    const fields = [`name: ${quoted(global.name).text}`]
    if (global.index >= 0) fields.push(`id: "${global.index}"`)
    if (baked?.kind === ExpressionKind.Constant) fields.push(`type: "${global.type.name}"`, `baked: ${baked.detail}`)
    return `{ ${fields.join(', ')} }`
  })
  return `[${rows.join(', ')}]`
}

function describe(func: Job['entryPoints'][number]): OutputEntryPoint {
  const described = describeEntryPoint(func)
  const resources = described.resources.map((each) => ({ ...each, origin: 'source' as const, outputName: each.name }))
  return { ...described, outputName: described.name, resources }
}
