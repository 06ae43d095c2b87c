import { problem } from '../../diagnostics/problem.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import type { Item, Module, Site, Target } from './module.js'
import { must, requestOfImport } from './resolver.js'
import type { Scopes } from './scopes.js'
import type { Unit } from './unit.js'

/** Follows references from the shader's own declarations. A file is read only when something in it is used. */
export class Graph {
  /** In the order of discovery. */
  readonly used = new Set<Item>()
  /** Those with a used item, the root first. */
  readonly modules = new Set<Module>()
  /** The entry points, resources and overrides that the shader passes on with `public import`, and their names there. */
  readonly reexported = new Map<Item, string>()
  /** For each unit and each module that holds it, the module in which its names are bound. The first is its own. */
  private readonly binders = new Map<Unit, Map<Module, Module>>()
  /** Modules that include one file share its declarations. */
  private readonly byOrigin = new Map<SourceFile, Map<number, Item>>()
  /** Each item that was reached, and the one that stands for it. */
  private readonly reached = new Map<Item, Item>()

  constructor(private readonly scopes: Scopes) {}

  async grow(root: Module): Promise<void> {
    const { scopes } = this
    await this.start(root)
    for (const { module, declaration, references, cause } of this.reached.keys()) {
      const { unit, mentions } = declaration
      for (const mention of mentions) {
        const { name, start } = mention
        if (name.depth > 0) continue
        const { text } = name
        const inline = unit.paths.get(name)
        const end = inline?.end ?? start + text.length
        const own = inline ? undefined : module.declarationOf(text)
        const mayBeImported = !own && (inline || module.imports.has(text) || module.wildcards.length > 0)
        const target = mayBeImported ? await scopes.bind(module, unit, mention) : own && { module, declaration: own }
        const item = target && this.use(target, module === root ? { file: unit.file, span: { start, end } } : cause)
        references.push({ start, end, text, item })
      }
    }
    for (const [copy, { references }] of this.reached) {
      const differing = copy.references.find(({ item }, index) => item !== references[index]?.item)
      if (differing)
        throw scopes.resolver.refusal(
          copy.module,
          copy.declaration.unit.file,
          problem(differing, 'ambiguous-include', differing.text),
        )
    }
  }

  private async start(root: Module): Promise<void> {
    this.modules.add(root)
    await this.scopes.visibility.survey(root)
    for (const { file, declarations } of root.units)
      for (const declaration of declarations) this.use({ module: root, declaration }, { file, span: declaration })
    for (const [name, reexport] of root.reexports) {
      const request = requestOfImport(root, reexport)
      const target = must(await this.scopes.resolver.resolve(request))
      const item = target.declaration.role && this.use(target, request)
      if (item && !this.reexported.has(item)) this.reexported.set(item, name)
    }
  }

  /** Gives the item that stands for a declaration in the linked text. */
  private use({ module, declaration }: Target, cause: Site): Item {
    module.requireUnique(declaration)
    const binder = this.binderOf(declaration.unit, module)
    const known = binder.items.get(declaration)
    const item = (known && this.reached.get(known)) ?? this.reach({ module: binder, declaration }, cause)
    if (!this.modules.has(module)) {
      this.modules.add(module)
      for (const { assertions } of module.units)
        for (const assertion of assertions) this.use({ module, declaration: assertion }, cause)
    }
    return item
  }

  private reach({ module, declaration }: Target, cause: Site): Item {
    const copy: Item = { module, declaration, cause, references: [], name: declaration.name }
    module.items.set(declaration, copy)
    const { file, start } = declaration.unit.file.origin(declaration.at)
    const known = this.byOrigin.get(file) ?? new Map<number, Item>()
    const item = known.get(start) ?? copy
    this.byOrigin.set(file, known.set(start, item))
    this.used.add(item)
    this.reached.set(copy, item)
    return item
  }

  /** A library that many modules include is bound once, unless one of them gives a name in it another meaning. */
  private binderOf(unit: Unit, module: Module): Module {
    const known = this.binders.get(unit) ?? new Map<Module, Module>()
    let binder = known.get(module)
    if (!binder) {
      const [first] = known.keys()
      binder = first?.bindsAlike(module, unit) ? first : module
      this.binders.set(unit, known.set(module, binder))
    }
    return binder
  }
}
