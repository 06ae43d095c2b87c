// `import path::*`. Its names rank below a module's own and its named imports, and above WGSL's.
import type { ShaderError } from '../../diagnostics/diagnostic.js'
import { problem } from '../../diagnostics/problem.js'
import type { Modifiers } from '../../syntax/ast.js'
import type { IsPredeclared } from './constants.js'
import type { Findings } from './findings.js'
import { isSame, Module, type Site, type Target, type UnitWildcard } from './module.js'
import { packageIdOf } from './packages.js'
import { type Request, type Resolution, type Resolver, requestOfImport } from './resolver.js'
import type { Visibility } from './visibility.js'

/** A module that is imported whole. */
interface Source {
  readonly request: Request
  readonly module: Module
  /** The package of the file that imports it. */
  readonly home: string
}

/** What one wildcard gives for a name. Its request is for that name, at the wildcard. */
export interface Candidate {
  readonly request: Request
  readonly target: Resolution | ShaderError
}

export class Wildcards {
  /** For each importer, the sources that have each name. */
  private readonly indices = new Map<Module, Map<string, Source[]>>()

  constructor(
    private readonly root: Module,
    private readonly resolver: Resolver,
    private readonly visibility: Visibility,
    private readonly findings: Findings,
  ) {}

  /** The declarations that a module's wildcards give a name, each once. */
  async candidates(from: Module, name: string, use: Site): Promise<Candidate[]> {
    const candidates: Candidate[] = []
    for (const { request: whole, module, home } of (await this.indexOf(from)).get(name) ?? []) {
      const declaration = module.declarationOf(name)
      if (declaration && !this.visibility.isVisible({ module, declaration }, from, home)) continue
      const request = { ...whole, path: [...whole.path, name] }
      const target = await this.resolver.resolve(request, use)
      if (!candidates.some((known) => isSame(known.target, target))) candidates.push({ request, target })
    }
    return candidates
  }

  /** Reads the modules that a module imports whole, and warns of each name of theirs that it hides. */
  async check(module: Module): Promise<void> {
    const index = await this.indexOf(module)
    const warn = async (name: string, own: Target | ShaderError, site: Site, modifiers: Modifiers): Promise<void> => {
      const hidden = (await this.candidates(module, name, site)).find(({ target }) => !isSame(target, own))
      if (!hidden) return
      const found = problem(site.span, 'wildcard-shadow', name)
      found.note('it comes from here', hidden.request.span, hidden.request.file)
      this.findings.addUnder('wildcard_shadow', module, modifiers, site.file, found)
    }
    for (const name of index.keys()) {
      const declaration = module.declarationOf(name)
      const imported = module.imports.get(name)
      if (declaration) {
        const { unit, at, modifiers } = declaration
        await warn(
          name,
          { module, declaration },
          { file: unit.file, span: { start: at, end: at + name.length } },
          modifiers,
        )
      } else if (imported) {
        const request = requestOfImport(module, imported)
        await warn(name, await this.resolver.resolve(request), request, imported.modifiers)
      }
    }
  }

  private async indexOf(from: Module): Promise<ReadonlyMap<string, Source[]>> {
    const known = this.indices.get(from)
    if (known) return known
    const index = new Map<string, Source[]>()
    const seen = new Set<Module>()
    for (const wildcard of from.wildcards) {
      const source = await this.open(from, wildcard)
      const { module } = source
      if (seen.has(module)) continue
      seen.add(module)
      for (const name of [...module.declaredNames(), ...module.reexports.keys()]) {
        const sources = index.get(name) ?? []
        index.set(name, sources)
        sources.push(source)
      }
    }
    this.indices.set(from, index)
    return index
  }

  private async open(from: Module, wildcard: UnitWildcard): Promise<Source> {
    const { resolver, findings } = this
    const request = requestOfImport(from, wildcard)
    const { file, span, path, writtenIn } = request
    const module = await resolver.load(request, path)
    if (!(module instanceof Module)) {
      if (path.join() === 'constants')
        throw resolver.unresolved(request, "the host's constants must be imported by name")
      throw resolver.unresolved(request, ...module)
    }
    await this.visibility.survey(module)

    const home = packageIdOf(await resolver.homeOf(writtenIn, from))
    if (home !== packageIdOf(module.found)) {
      const { modifiers } = wildcard
      if (!module.isWildcardable)
        findings.addUnder(
          'unsupported_wildcard',
          from,
          modifiers,
          file,
          problem(span, 'unsupported-wildcard', path.join('::')),
        )
      if (home !== packageIdOf(this.root.found))
        findings.addUnder(
          'cross_package_wildcard',
          from,
          modifiers,
          file,
          problem(span, 'cross-package-wildcard', path.join('::')),
        )
    }
    return { request, module, home }
  }
}

/** A module that invites wildcards would take a built-in name from all who import it so. */
export function warnOfBuiltins(module: Module, isPredeclared: IsPredeclared, findings: Findings): void {
  if (!module.isWildcardable) return
  for (const { file, declarations } of module.units)
    for (const { name, at, modifiers } of declarations)
      if (isPredeclared(name) && modifiers.visibility?.text !== 'private')
        findings.addUnder('builtin_shadow', module, modifiers, file, problem(at, 'builtin-shadow', name))
  for (const [name, reexport] of module.reexports)
    if (isPredeclared(name))
      findings.addUnder(
        'builtin_shadow',
        module,
        reexport.modifiers,
        reexport.unit.file,
        problem(reexport, 'builtin-shadow', name),
      )
}
