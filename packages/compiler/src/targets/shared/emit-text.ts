// The `emit` of a target in the C family: it names, prints, compacts, maps and describes a lowered module.
import { entryPointsOf, isEntry, type Module } from '../../ir/module.js'
import type { Backend, Job } from './backend.js'
import { compact, PendingMarks } from './compact.js'
import { MinifiedNamer } from './minified-namer.js'
import { type IsReserved, MangledNamer, type Namer, type NamingPolicy, ReadableNamer } from './namer.js'
import { reservingHostNames } from './override-names.js'
import type { Printer, PrintOptions } from './printer.js'
import { type Describe, describeOutput } from './resources.js'
import { Mappings } from './source-map.js'

export interface Dialect<Own> {
  readonly Printer: new (job: Job<Own>, options: PrintOptions) => Printer<Own>
  readonly isReserved: IsReserved
  /** Respells a name of the source, where `legalName` is not enough. */
  readonly legalName?: (name: string) => string
  readonly describe?: Describe<Own>
}

export function printWith<Own>(dialect: Dialect<Own>): Backend<Own>['emit'] {
  return (lowered, job) => {
    const { minify, sourceMap, names = minify ? 'minified' : 'readable' } = job.options
    const mappings = sourceMap ? new Mappings() : null
    const pending = minify && sourceMap ? new PendingMarks() : null
    const printer = new dialect.Printer(job, {
      namer: createNamer(names, dialect, lowered, job),
      mappings: pending ?? mappings,
      readable: names === 'readable',
    })
    const printed = printer.print(lowered)
    const { code, shift } = minify ? compact(printed, pending, mappings) : printed
    const entryPoints = describeOutput(lowered, job, printer, dialect.describe)
    return { code, map: mappings?.toMap(code, shift, job.analysis.file), entryPoints }
  }
}

function createNamer<Own>(policy: NamingPolicy, dialect: Dialect<Own>, lowered: Module, job: Job<Own>): Namer {
  const isReserved = job.hostConstants.size > 0 ? reservingHostNames(dialect.isReserved) : dialect.isReserved
  if (policy === 'readable') return new ReadableNamer(isReserved, dialect.legalName)
  if (policy === 'mangled') return new MangledNamer()
  const { minify, names, keepNames } = job.options
  // Other code may look these names up: a library's, and under 'safe' those that development showed.
  const keepsModule = names === undefined && (minify === 'safe' || entryPointsOf(job.source).length === 0)
  const outer = keepsModule ? new ReadableNamer(isReserved, dialect.legalName) : null
  if (outer) for (const { callee } of lowered.functions.filter(isEntry)) outer.nameOf(callee, 'function')
  const namer = new MinifiedNamer(isReserved, new Set(keepNames), outer)
  new dialect.Printer(job, { namer, mappings: null, readable: false }).print(lowered)
  namer.rank()
  return namer
}
