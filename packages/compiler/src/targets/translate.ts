import { fail } from '../diagnostics/problem.js'
import type { SourceFile } from '../diagnostics/source-file.js'
import { entryPointsOf, type Module } from '../ir/module.js'
import type { CompileOptions, Target } from '../options.js'
import { glsl } from './glsl/index.js'
import { hlsl } from './hlsl/index.js'
import { msl } from './msl/index.js'
import { type Backend, Job, type OutputEntryPoint } from './shared/backend.js'
import { MinifiedNamer } from './shared/minified-namer.js'
import { MangledNamer, type Namer, type NamingPolicy, ReadableNamer } from './shared/namer.js'
import { describeOutput } from './shared/resources.js'
import { Mappings, type SourceMap } from './shared/source-map.js'

export type NativeTarget = Exclude<Target, 'wgsl'>

export const BACKENDS: Readonly<Record<NativeTarget, Backend>> = { msl, hlsl, glsl }

export interface Translation {
  code: string
  map?: SourceMap
  entryPoints: OutputEntryPoint[]
}

/** Runs a target's passes over the specialised module, and prints the result. */
export function translate(
  target: NativeTarget,
  source: Module,
  specialized: Module,
  file: SourceFile,
  options: CompileOptions,
): Translation {
  const backend = BACKENDS[target]
  const job = createJob(target, source, specialized, options)
  const lowered = backend.passes.reduce((module, pass) => pass(module, job), specialized)

  const { names = 'readable' } = options
  const mappings = options.sourceMap ? new Mappings() : null
  const printer = backend.printer(job, {
    namer: createNamer(names, backend, lowered, job),
    mappings,
    readable: names === 'readable',
  })
  const { code, shift } = printer.print(lowered)
  return {
    code,
    ...(mappings && { map: mappings.toMap(code, shift, file) }),
    entryPoints: describeOutput(entryPointsOf(specialized), lowered, job, printer, backend),
  }
}

export function createJob(target: NativeTarget, source: Module, specialized: Module, options: CompileOptions): Job {
  const entryPoints = entryPointsOf(specialized)
  const version = options.glsl?.version ?? (entryPoints[0]?.entry.stage === 'compute' ? '310 es' : '300 es')
  const job = new Job(target === 'glsl' ? `GLSL ${version}` : target.toUpperCase(), source, options, version)
  if (target !== 'glsl' || entryPoints.length === 1) return job
  if (entryPoints.length === 0)
    job.refuse(0, 'a shader with no entry point', 'add a @vertex, @fragment or @compute function')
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
  const namer = new MinifiedNamer(backend.isReserved)
  backend.printer(job, { namer, mappings: null, readable: false }).print(lowered)
  namer.rank()
  return namer
}
