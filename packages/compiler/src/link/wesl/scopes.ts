// What a name at module scope means in a module, and whether the module may use it.
import { errorIn, ShaderError } from '../../diagnostics/diagnostic.js'
import { problem } from '../../diagnostics/problem.js'
import type { Identifier } from '../../syntax/ast.js'
import type { IsPredeclared } from './constants.js'
import { Findings } from './findings.js'
import { isSame, type Module, type Site, type Target, type UnitImport } from './module.js'
import { must, type Resolver, requestOf, requestOfImport } from './resolver.js'
import type { Unit } from './unit.js'
import { markOf, Visibility } from './visibility.js'
import { type Candidate, Wildcards, warnOfBuiltins } from './wildcards.js'

export class Scopes {
  readonly findings = new Findings()
  readonly visibility: Visibility
  private readonly wildcards: Wildcards
  /** For each alias that has been followed: the struct that it comes to, if any. */
  private readonly structs = new Map<Target['declaration'], Target | undefined>()

  constructor(
    private readonly root: Module,
    readonly resolver: Resolver,
    private readonly isPredeclared: IsPredeclared,
  ) {
    this.visibility = new Visibility(resolver, this.findings)
    this.wildcards = new Wildcards(root, resolver, this.visibility, this.findings)
  }

  /** For a mention that is not of the module's own declaration. Nothing for a predeclared or unknown name. */
  async bind(module: Module, unit: Unit, mention: Identifier): Promise<Target | undefined> {
    const [first, second] = await this.candidates(module, unit, mention)
    if (!first) return undefined
    const target = must(first.target)
    if (second) {
      must(second.target)
      const found = problem(mention.start, 'ambiguous-import', mention.name.text, first.request.path.join('::'))
      for (const { request } of [first, second])
        found.note(`one is ${request.path.join('::')}`, request.span, request.file)
      throw this.resolver.refusal(module, unit.file, found)
    }
    this.visibility.access(first.request, target)
    return target
  }

  private async candidates(module: Module, unit: Unit, mention: Identifier): Promise<Candidate[]> {
    const { name, start } = mention
    const inline = unit.paths.get(name)
    const use: Site = { file: unit.file, span: inline ?? { start, end: start + name.text.length } }
    const request = requestOf(module, unit, name.text, inline)
    if (!request) return this.wildcards.candidates(module, name.text, use)
    return [{ request, target: await this.resolver.resolve(request, use) }]
  }

  /** Applies the rules to every module that was read, and to those that this reads in turn. `used` have a used item. */
  async check(used: ReadonlySet<Module>): Promise<void> {
    const { resolver, visibility } = this
    for (const module of resolver.modules.values()) {
      await visibility.survey(module)
      await this.settleRivals(module)
      await visibility.followReexports(module)
      if (used.has(module) && module.wildcards.length > 0) await this.wildcards.check(module)
      warnOfBuiltins(module, this.isPredeclared, this.findings)
      if (module.units.some(({ modifiers }) => modifiers.length > 0)) await this.followAliases(module)
    }
    this.noteUnusedImports()
    await visibility.judge()
  }

  private async settleRivals(module: Module): Promise<void> {
    const resolve = (imported: UnitImport): Promise<Target | Error> =>
      this.resolver.resolve(requestOfImport(module, imported))
    for (const [first, second] of module.rivals) {
      if (isSame(await resolve(first), await resolve(second))) continue
      const clash = problem(second, 'duplicate-name', second.alias).note('imported here', first, first.unit.file)
      throw errorIn(second.unit.file, clash)
    }
  }

  /** An import that nothing uses reads no file. But if its module is at hand, it may not name what is hidden there. */
  private noteUnusedImports(): void {
    const { root, resolver } = this
    const heads = new Set(root.units.flatMap(({ paths }) => [...paths.values()].map(({ segments }) => segments[0])))
    for (const [name, imported] of root.imports) {
      const request = requestOfImport(root, imported)
      const module = resolver.loaded(request)
      const declaration = module?.declarationOf(imported.path[imported.path.length - 1])
      if (module && declaration && !heads.has(name))
        this.visibility.access(request, { module, declaration, isOffered: false })
    }
  }

  /** An alias may not be more visible than the struct that it names, used or not. */
  private async followAliases(module: Module): Promise<void> {
    for (const { declarations } of module.units) {
      for (const declaration of declarations) {
        const alias = { module, declaration }
        const struct = declaration.aliased && markOf(alias) !== 'private' && (await this.structOf(alias))
        if (struct) this.visibility.alias(alias, struct)
      }
    }
  }

  /** Nothing for a name that does not resolve, which is an error only if the alias is used. */
  private async meaningOf(type: Identifier, { module, declaration: { unit } }: Target): Promise<Target | undefined> {
    const declaration = module.declarationOf(type.name.text)
    if (declaration) return { module, declaration }
    const [first] = await this.candidates(module, unit, type)
    return first?.target instanceof ShaderError ? undefined : first?.target
  }

  private async structOf(alias: Target): Promise<Target | undefined> {
    const chain = new Set<Target['declaration']>()
    let step: Target | undefined = alias
    while (step?.declaration.aliased && !chain.has(step.declaration) && !this.structs.has(step.declaration)) {
      chain.add(step.declaration)
      step = await this.meaningOf(step.declaration.aliased, step)
    }
    const struct = step?.declaration.kind === 'struct' ? step : step && this.structs.get(step.declaration)
    for (const declaration of chain) this.structs.set(declaration, struct)
    return struct
  }
}
