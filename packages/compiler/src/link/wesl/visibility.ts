// `public` and `private`. What has neither is visible within its package, but only if that package uses one of the two:
// libraries from before them must keep linking. A link knows that only once it has read all its modules, so it judges last.
import { errorIn, ShaderError } from '../../diagnostics/diagnostic.js'
import { problem } from '../../diagnostics/problem.js'
import { checkControls, type Findings } from './findings.js'
import type { Module, Target } from './module.js'
import { packageIdOf } from './packages.js'
import { type Request, type Resolution, type Resolver, requestOfImport } from './resolver.js'

const LEVELS = ['private', 'package', 'public'] as const

export type Level = (typeof LEVELS)[number]

export const markOf = ({ declaration }: Target): Level =>
  LEVELS.find((level) => level === declaration.modifiers.visibility?.text) ?? 'package'

interface Access {
  readonly request: Request
  readonly target: Target
  readonly isReexport: boolean
}

export class Visibility {
  /** The packages that use either keyword, in the modules that were surveyed. */
  private readonly strict = new Set<string>()
  private readonly surveyed = new Set<Module>()
  private readonly accesses: Access[] = []
  /** Each alias of a struct, with that struct. */
  private readonly aliases: [Target, Target][] = []

  constructor(
    private readonly resolver: Resolver,
    private readonly findings: Findings,
  ) {}

  /** Learns which rules a module's package follows, and throws at what is wrong in the module alone. */
  async survey(module: Module): Promise<void> {
    if (this.surveyed.has(module)) return
    this.surveyed.add(module)
    checkControls(module)
    for (const { file, visibilities, declarations } of module.units) {
      if (visibilities.length === 0) continue
      for (const writtenIn of new Set(visibilities.map(({ start }) => file.origin(start).file)))
        this.strict.add(packageIdOf(await this.resolver.homeOf(writtenIn, module)))
      for (const { name, role, modifiers } of declarations) {
        if (modifiers.visibility?.text !== 'private' || !role || role === 'override') continue
        const rule = `cannot be private: the host must see every ${role}`
        throw errorIn(file, problem(modifiers.visibility, 'invalid-declaration', name, rule))
      }
    }
  }

  isStrict({ found }: Module): boolean {
    return this.strict.size > 0 && this.strict.has(packageIdOf(found))
  }

  levelOf(target: Target): Level {
    return markOf(target) === 'package' && !this.isStrict(target.module) ? 'public' : markOf(target)
  }

  /** As far as is known yet. `home` is the package of the file that asks. */
  isVisible(target: Target, from: Module, home: string): boolean {
    const level = this.levelOf(target)
    return (
      level === 'public' || (level === 'private' ? target.module === from : packageIdOf(target.module.found) === home)
    )
  }

  /** Remembers a use, to be judged. */
  access(request: Request, target: Resolution, isReexport = false): void {
    if (!target.isOffered && markOf(target) !== 'public') this.accesses.push({ request, target, isReexport })
  }

  alias(alias: Target, struct: Target): void {
    this.aliases.push([alias, struct])
  }

  /** A re-export must name an item, even if nothing uses it. Only the host may still lack a constant. */
  async followReexports(module: Module): Promise<void> {
    for (const reexport of module.reexports.values()) {
      const request = requestOfImport(module, reexport)
      const target = await this.resolver.resolve(request)
      if (!(target instanceof ShaderError)) this.access(request, target, true)
      else if (target.diagnostics[0].code !== 'missing-constant') throw target
    }
  }

  async judge(): Promise<void> {
    const { findings } = this
    if (this.strict.size === 0) return
    const judged = new Set<Request['span']>()
    for (const { request, target, isReexport } of this.accesses.toSorted((a, b) => +b.isReexport - +a.isReexport)) {
      const { from, file, span, writtenIn } = request
      const level = this.levelOf(target)
      const { name, at, unit } = target.declaration
      if (level === 'public' || judged.has(span)) continue
      if (!isReexport && this.isVisible(target, from, packageIdOf(await this.resolver.homeOf(writtenIn, from))))
        continue
      judged.add(span)
      const found = isReexport
        ? problem(span, 'widened-visibility', "'public import'", name, inWords(level))
        : problem(span, 'not-visible', name, level === 'private')
      findings.add(file, found.note('declared here', at, unit.file))
    }
    for (const [alias, struct] of this.aliases) {
      const level = this.levelOf(struct)
      if (!this.isStrict(alias.module) || LEVELS.indexOf(markOf(alias)) <= LEVELS.indexOf(level)) continue
      const [own, theirs] = [alias.declaration, struct.declaration]
      const found = problem(own.at, 'widened-visibility', `the alias '${own.name}'`, theirs.name, inWords(level))
      findings.add(own.unit.file, found.note('declared here', theirs.at, theirs.unit.file))
    }
  }
}

const inWords = (level: Level): string => (level === 'private' ? level : 'visible only within its package')
