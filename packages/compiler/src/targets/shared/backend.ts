import type { EntryPoint, Resource } from '../../analysis/reflection.js'
import { LIMITS } from '../../diagnostics/limits.js'
import { fail, type Place, type Problem, problem } from '../../diagnostics/problem.js'
import { Budget } from '../../ir/budget.js'
import { type EntryFunc, entryPointsOf, type Module } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import type { Member } from '../../ir/types.js'
import type { Specialized } from '../../lower/specialize.js'
import type { CompileOptions } from '../../options.js'
import type { Analysis } from '../../shader.js'
import type { AddedPurpose, AnyTarget, Reports } from '../interface.js'
import type { AnyDescription } from './description.js'
import type { SourceMap } from './source-map.js'

export interface SourceResource extends Resource {
  origin: 'source'
  /** In GLSL, the sampler that this texture is combined with. */
  sampler?: Resource
}

/** A value that the output needs and the WGSL does not declare. */
export interface AddedResource {
  origin: 'added'
  purpose: AddedPurpose
  /** The texture whose levels or samples it counts. */
  texture?: Resource
  /** Where it starts among Vulkan's push constants, if not at 0. */
  offset?: number
}

export interface Slot {
  /** The Metal index, HLSL register, or GL or Vulkan binding. GLSL ES 3.00 has none. */
  slot?: number
  /** The HLSL register space or Vulkan descriptor set. */
  space?: number
  /** The HLSL register's class. */
  registerClass?: 'b' | 't' | 'u' | 's'
}

/** Something that the host must bind. */
export type OutputResource = (SourceResource | AddedResource) & Slot & { outputName: string }

/** An override that the host may set. */
export interface OutputOverride {
  name: string
  /** The macro in HLSL and GLSL, and the function constant in MSL. */
  outputName: string
  /** The `SpecId`, or the function constant's index. It is the `@id`, where there is one. */
  slot: number
}

/** A constant of the lowered module that the host sets. Its initializer is its default. */
export interface HostConstant extends Omit<OutputOverride, 'name'> {
  /** A constant that is declared with it, and says whether the host set it. */
  readonly presence?: Variable
}

export interface OutputEntryPoint extends Omit<EntryPoint, 'resources'>, Reports {
  outputName: string
  resources: OutputResource[]
  /** With `keepOverrides`: those that it uses. */
  overrides?: OutputOverride[]
}

export interface Translation<Code = string | Uint32Array> {
  code: Code
  map?: SourceMap
  entryPoints: OutputEntryPoint[]
}

export type CommonOptions = Omit<CompileOptions, AnyTarget | 'target'>

/** One compilation: what was asked, and what its passes tell its printer. `Own` is the type of its target's options. */
export class Job<Own = unknown> {
  readonly target: AnyTarget
  /** The target, as a message names it. */
  readonly label: string
  /** The whole checked module. Slots come from it, so that they never depend on the entry points chosen. */
  readonly source: Module
  /** Those chosen, in source order, as they were before the passes. */
  readonly entryPoints: readonly EntryFunc[]

  /** Attributes, semantics and qualifiers, in the target's spelling. */
  readonly decorations = new Map<Variable | Member, string>()
  /** Names that no naming policy may change. */
  readonly fixedNames = new Map<Variable, string>()
  readonly resources = new Map<Variable, (SourceResource | AddedResource) & Slot>()
  readonly hostConstants = new Map<Variable, HostConstant>()
  readonly extensions = new Set<string>()
  /** What only a pass can know of the report. */
  readonly reports: { [Name in keyof Reports]?: Partial<Reports[Name]> } = {}
  /** Every `return` of an entry point writes each of its outputs. */
  readonly outputWrites = new Budget('writes to stage outputs', LIMITS.ports)
  /** Set by a run that only looks for refusals, and wants them all. */
  refusals: Problem[] | null = null

  constructor(
    backend: Backend<Own>,
    readonly analysis: Analysis,
    /** What the chosen entry points reach, with the given overrides baked in. */
    readonly specialized: Specialized,
    readonly options: CommonOptions,
    readonly own: Own,
  ) {
    this.target = backend.name
    this.source = analysis.checked.module
    this.entryPoints = entryPointsOf(specialized)
    this.label = backend.labelOf?.(this) ?? backend.label
  }

  get boundsChecks(): boolean {
    return this.options.boundsChecks ?? true
  }

  refuse(place: Place, feature: string, wayOut: string): never {
    return fail(place, 'unsupported-on-target', feature, this.label, wayOut)
  }

  /** Refuses where the passes can still go on, to find the next refusal. */
  objectTo(place: Place, feature: string, wayOut: string): void {
    if (!this.refusals) this.refuse(place, feature, wayOut)
    this.refusals.push(problem(place, 'unsupported-on-target', feature, this.label, wayOut))
  }
}

export type TargetPass<Own = unknown> = (module: Module, job: Job<Own>) => Module

/** A whole target: its description, what it refuses, a list of passes, and a way to write the result. */
export interface Backend<Own = unknown> extends Pick<AnyDescription, 'name' | 'label' | 'output' | 'leavesOverrides'> {
  /** For a label that depends on the options. */
  readonly labelOf?: (job: Job<Own>) => string
  /** For a target whose options are not simply those under its name. */
  readonly optionsIn?: (options: CompileOptions<AnyTarget>) => unknown
  /** It prints from the syntax tree, which is otherwise dropped once it is checked. */
  readonly readsModel?: boolean
  /** Refuse what can be seen before lowering. A pass refuses the rest. */
  readonly checks?: readonly ((job: Job<Own>) => void)[]
  readonly passes: readonly TargetPass<Own>[]
  /** Only spells: it refuses nothing but an output past the limits. */
  readonly emit: (lowered: Module, job: Job<Own>) => Translation
}

/** A backend, whatever its options. */
export type AnyBackend = Backend<never>

export function ifBoundsChecks<Own>(pass: TargetPass<Own>): TargetPass<Own> {
  return (module, job) => (job.boundsChecks ? pass(module, job) : module)
}

export function requireEntryPoint(job: Job): void {
  if (job.entryPoints.length === 0)
    job.refuse(0, 'a shader with no entry point', 'add a @vertex, @fragment or @compute function')
}
