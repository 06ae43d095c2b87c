// Turns paths into declarations, and reads the modules on the way. It asks nothing of visibility.
import { errorIn, ShaderError } from '../../diagnostics/diagnostic.js'
import { LIMITS } from '../../diagnostics/limits.js'
import { Problem, problem } from '../../diagnostics/problem.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import { didYouMean } from '../../diagnostics/suggest.js'
import type { InlinePath } from '../../syntax/ast.js'
import type { ShaderFile } from '../shader-file.js'
import type { Sources } from '../sources.js'
import type { HostConstants } from './constants.js'
import { Module, type Site, type Target, type UnitImport, type UnitWildcard } from './module.js'
import type { Found, Miss, Packages } from './packages.js'
import type { Unit } from './unit.js'

/** A path, and where it is written. */
export interface Request extends Site {
  readonly from: Module
  /** The file that holds its first segment, which may be in an import of an included one. */
  readonly writtenIn: SourceFile
  readonly path: readonly string[]
}

export interface Resolution extends Target {
  /** Whether it is public whatever its declaration says: passed on by `public import`, or given by the host. */
  readonly isOffered: boolean
}

/** For a mention that is a path or an imported name. A path may start with the name that an import gives. */
export function requestOf(
  from: Module,
  { file }: Unit,
  name: string,
  inline: InlinePath | undefined,
): Request | undefined {
  const imported = from.imports.get(inline ? inline.segments[0] : name)
  if (!inline) return imported && requestOfImport(from, imported)
  if (!imported) return { from, file, span: inline, writtenIn: file.origin(inline.start).file, path: inline.segments }
  return {
    ...requestOfImport(from, imported),
    file,
    span: inline,
    path: imported.path.concat(inline.segments.slice(1)),
  }
}

export function requestOfImport(from: Module, imported: UnitImport | UnitWildcard): Request {
  const { unit, start, path } = imported
  return { from, file: unit.file, span: imported, writtenIn: unit.file.origin(start).file, path }
}

export class Resolver {
  /** Every module that was read, by its file, the root first. */
  readonly modules = new Map<SourceFile, Module>()
  /** By the file that names a module, and then by its path as it is written there. */
  private readonly byPath = new Map<SourceFile, Map<string, Module | Miss>>()
  private readonly homes = new Map<SourceFile, Found>()
  private readonly firstRequests = new Map<Module, Request>()
  private readonly reexported = new Map<UnitImport, Target>()

  constructor(
    root: Module,
    private readonly packages: Packages,
    private readonly sources: Sources,
    private readonly constants: HostConstants,
  ) {
    this.modules.set(root.found.file, root)
  }

  /** Follows any chain of re-exports. `use` is the mention that needs it. A failure is given, and not thrown. */
  async resolve(request: Request, use: Site = request): Promise<Resolution | ShaderError> {
    const chain = new Set<UnitImport>()
    const resolved = (target: Target, isOffered: boolean): Resolution => {
      for (const reexport of chain) this.reexported.set(reexport, target)
      return { ...target, isOffered: isOffered || chain.size > 0 }
    }
    for (let step = request; ; ) {
      const { path } = step
      const name = path[path.length - 1]
      if (path.length === 1) return this.unresolved(step, 'it names a package, not a declaration')
      const module = await this.load(step, path.slice(0, -1))
      const declaration = module instanceof Module && module.declarationOf(name)
      if (declaration) return resolved({ module, declaration }, false)

      const reexport = module instanceof Module && module.reexports.get(name)
      if (reexport) {
        const known = this.reexported.get(reexport)
        if (known) return resolved(known, true)
        if (chain.has(reexport)) return this.unresolved(step, 'its re-exports form a cycle, and none declares it')
        chain.add(reexport)
        step = requestOfImport(module, reexport)
      } else if (path.length === 2 && path[0] === 'constants') {
        const given = this.constants.declare(name, use)
        return given instanceof Problem ? this.refusal(request.from, use.file, given) : resolved(given, true)
      } else return this.unresolved(step, ...(module instanceof Module ? absenceOf(name, module) : module))
    }
  }

  /** The module at these segments, which are the request's path or the start of it. */
  async load(request: Request, segments: readonly string[]): Promise<Module | Miss> {
    const { from, writtenIn } = request
    const known = this.byPath.get(writtenIn) ?? new Map<string, Module | Miss>()
    let module = known.get(segments.join())
    if (module) return module
    const found = await this.packages.find(segments, await this.homeOf(writtenIn, from))
    module = 'file' in found ? (this.modules.get(found.file) ?? (await this.read(found, request))) : found
    this.byPath.set(writtenIn, known.set(segments.join(), module))
    return module
  }

  private async read(found: Found<ShaderFile>, request: Request): Promise<Module> {
    const module = new Module(found, await this.sources.units(found.file))
    this.modules.set(found.file, module)
    this.firstRequests.set(module, request)
    return module
  }

  /** The module that holds the last segment of a path, if another path of the same file has led there already. */
  loaded({ writtenIn, path }: Request): Module | undefined {
    const module = this.byPath.get(writtenIn)?.get(path.slice(0, -1).join())
    return module instanceof Module ? module : undefined
  }

  /** The place of one of a module's files. One that it includes may be of another package. */
  async homeOf(file: SourceFile, { found }: Module): Promise<Found> {
    if (file === found.file) return found
    const home = this.homes.get(file) ?? (await this.packages.place(file, found))
    this.homes.set(file, home)
    return home
  }

  unresolved({ from, file, span, path }: Request, reason: string, hint?: string): ShaderError {
    return this.refusal(from, file, problem(span, 'unresolved-import', path.join('::'), reason, hint))
  }

  /** An error in a module, with the chain of imports that led to it. */
  refusal(module: Module, file: SourceFile, found: Problem): ShaderError {
    let request = this.firstRequests.get(module)
    for (; request && found.remarks.length < LIMITS.errors; request = this.firstRequests.get(request.from))
      found.note('imported from here', request.span, request.file)
    return errorIn(file, found)
  }
}

/** Throws a failure. */
export function must(outcome: Resolution | ShaderError): Resolution {
  if (outcome instanceof ShaderError) throw outcome
  return outcome
}

function absenceOf(name: string, module: Module): Miss {
  const hint = module.imports.has(name)
    ? "that file imports the name, and only a 'public import' is passed on"
    : didYouMean(name, [...module.declaredNames(), ...module.reexports.keys()])
  return [`${module.found.file.filename} does not declare '${name}'`, hint]
}
