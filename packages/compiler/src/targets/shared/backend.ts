import type { EntryPoint, Resource } from '../../analysis/reflection.js'
import { LIMITS } from '../../diagnostics/limits.js'
import { fail, type Place } from '../../diagnostics/problem.js'
import { Budget } from '../../ir/budget.js'
import type { EntryFunc, Module } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import type { Member } from '../../ir/types.js'
import { type PassMemory } from '../../lower/pass-memory.js'
import type { CompileOptions } from '../../options.js'
import type { GlslPurpose, GlslReport, GlslVersion } from '../glsl/interface.js'
import type { HlslPurpose, HlslReport } from '../hlsl/interface.js'
import type { MslPurpose, MslReport } from '../msl/interface.js'
import type { SpirvPurpose, SpirvReport } from '../spirv/interface.js'
import type { IsReserved } from './namer.js'
import type { Printer, PrintOptions } from './printer.js'
import type { SourceMap } from './source-map.js'

export type AddedPurpose = 'immediates' | MslPurpose | HlslPurpose | GlslPurpose | SpirvPurpose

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

/** The one for the output's target is set. */
export interface Reports {
  msl?: MslReport
  hlsl?: HlslReport
  glsl?: GlslReport
  spirv?: SpirvReport
}

export interface OutputEntryPoint extends Omit<EntryPoint, 'resources'>, Reports {
  outputName: string
  resources: OutputResource[]
}

export interface Translation<Code> {
  code: Code
  map?: SourceMap
  entryPoints: OutputEntryPoint[]
}

/** What one compilation's passes tell its printer and its reflection. */
export class Job {
  /** Attributes, semantics and qualifiers, in the target's spelling. */
  readonly decorations = new Map<Variable | Member, string>()
  /** Names that no naming policy may change. */
  readonly fixedNames = new Map<Variable, string>()
  readonly resources = new Map<Variable, (SourceResource | AddedResource) & Slot>()
  readonly extensions = new Set<string>()
  /** Every `return` of an entry point writes each of its outputs. */
  readonly outputWrites = new Budget('writes to stage outputs', LIMITS.ports)
  /** Set where the shader may be compiled again. */
  memory: PassMemory | null = null

  constructor(
    /** The target, as a message names it. */
    readonly label: string,
    /** The whole checked module. Slots come from it, so that they never depend on the entry points chosen. */
    readonly source: Module,
    readonly options: CompileOptions,
    readonly glslVersion: GlslVersion,
  ) {}

  get boundsChecks(): boolean {
    return this.options.boundsChecks ?? true
  }

  refuse(place: Place, feature: string, wayOut: string): never {
    return fail(place, 'unsupported-on-target', feature, this.label, wayOut)
  }
}

export type TargetPass = (module: Module, job: Job) => Module

/** A text target is a list of passes and a printer. */
export interface Backend {
  readonly passes: readonly TargetPass[]
  readonly isReserved: IsReserved
  printer(job: Job, options: PrintOptions): Printer
  /** How a message names a slot, on a target that has binding maps. */
  placeOf?(resource: Variable, slot: Slot): string
  /** Has the last word on an entry point's description, once the output is printed. */
  describe?(described: OutputEntryPoint, entry: EntryFunc, lowered: Module, job: Job): OutputEntryPoint
}

export function ifBoundsChecks(pass: TargetPass): TargetPass {
  return (module, job) => (job.boundsChecks ? pass(module, job) : module)
}
