import { fail } from '../diagnostics/problem.js'
import type { SourceFile } from '../diagnostics/source-file.js'
import { entryPointsOf, isEntry, type Module } from '../ir/module.js'
import type { PassMemory } from '../lower/pass-memory.js'
import type { CompileOptions, Target } from '../options.js'
import { glsl } from './glsl/index.js'
import { hlsl } from './hlsl/index.js'
import { msl } from './msl/index.js'
import { type Backend, Job, type TargetPass, type Translation } from './shared/backend.js'
import { compact, PendingMarks } from './shared/compact.js'
import { MinifiedNamer } from './shared/minified-namer.js'
import { MangledNamer, type Namer, type NamingPolicy, ReadableNamer } from './shared/namer.js'
import { describeOutput } from './shared/resources.js'
import { Mappings } from './shared/source-map.js'
import { SPIRV_PASSES } from './spirv/index.js'
import { encodeSpirv } from './spirv/output.js'

export type NativeTarget = Exclude<Target, 'wgsl'>

export type Translate = typeof translate

const TEXT_BACKENDS = { msl, hlsl, glsl }

export const passesOf = (target: NativeTarget): readonly TargetPass[] =>
  target === 'spirv' ? SPIRV_PASSES : TEXT_BACKENDS[target].passes

/** Runs a target's passes over the specialised module, and prints or encodes the result. */
export function translate(
  target: NativeTarget,
  source: Module,
  specialized: Module,
  file: SourceFile,
  options: CompileOptions,
  memory: PassMemory | null,
): Translation<string | Uint32Array> {
  const job = createJob(target, source, specialized, options)
  job.memory = memory
  let lowered = specialized
  for (const pass of passesOf(target)) lowered = pass(lowered, job)
  if (target === 'spirv') return encodeSpirv(specialized, lowered, job, file)

  const backend = TEXT_BACKENDS[target]
  const { minify, sourceMap, names = minify ? 'minified' : 'readable' } = options
  const mappings = sourceMap ? new Mappings() : null
  const pending = minify && sourceMap ? new PendingMarks() : null
  const printer = backend.printer(job, {
    namer: createNamer(names, backend, lowered, job),
    mappings: pending ?? mappings,
    readable: names === 'readable',
  })
  const printed = printer.print(lowered)
  const { code, shift } = minify ? compact(printed, pending, mappings) : printed
  const entryPoints = describeOutput(entryPointsOf(specialized), lowered, job, printer, backend)
  return { code, map: mappings?.toMap(code, shift, file), entryPoints }
}

export function createJob(target: NativeTarget, source: Module, specialized: Module, options: CompileOptions): Job {
  const entryPoints = entryPointsOf(specialized)
  const version = options.glsl?.version ?? (entryPoints[0]?.entry.stage === 'compute' ? '310 es' : '300 es')
  const label = { msl: 'MSL', hlsl: 'HLSL', glsl: `GLSL ${version}`, spirv: 'SPIR-V' }[target]
  const job = new Job(label, source, options, version)
  if (entryPoints.length === 0 && (target === 'glsl' || target === 'spirv'))
    job.refuse(0, 'a shader with no entry point', 'add a @vertex, @fragment or @compute function')
  if (target !== 'glsl' || entryPoints.length === 1) return job
  return fail(
    entryPoints[1].callee.at,
    'ambiguous-entry-point',
    'a GLSL shader holds one entry point',
    entryPoints.map(({ callee }) => callee.name),
  )
}

function createNamer(policy: NamingPolicy, backend: Backend, lowered: Module, job: Job): Namer {
  if (policy === 'readable') return new ReadableNamer(backend.isReserved)
  if (policy === 'mangled') return new MangledNamer()
  const { minify, names, keepNames } = job.options
  // Other code may look these names up: a library's, and under 'safe' those that development showed.
  const keepsModule = names === undefined && (minify === 'safe' || entryPointsOf(job.source).length === 0)
  const outer = keepsModule ? new ReadableNamer(backend.isReserved) : null
  if (outer) for (const { callee } of lowered.functions.filter(isEntry)) outer.nameOf(callee, 'function')
  const namer = new MinifiedNamer(backend.isReserved, new Set(keepNames), outer)
  backend.printer(job, { namer, mappings: null, readable: false }).print(lowered)
  namer.rank()
  return namer
}
