import { errorIn } from '../../diagnostics/diagnostic.js'
import { LIMITS } from '../../diagnostics/limits.js'
import { type Problem, problem, type Span } from '../../diagnostics/problem.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import { didYouMean } from '../../diagnostics/suggest.js'
import type { InlinePath } from '../../syntax/ast.js'
import type { Sources } from '../sources.js'
import { type Item, Module, type UnitImport } from './module.js'
import type { Packages } from './packages.js'
import type { Declaration, Unit } from './unit.js'

/** A path, and where it is written. */
interface Request {
  readonly from: Module
  readonly file: SourceFile
  readonly span: Span
  /** The file that holds its first segment, which may be in an import of an included one. */
  readonly writtenIn: SourceFile
  readonly path: readonly string[]
}

/** Follows references from the shader's own declarations. A file is read only when something in it is used. */
export class Graph {
  /** In the order of discovery. */
  readonly used = new Set<Item>()
  /** Those with a used item, the root first. */
  readonly modules = new Set<Module>()
  private readonly byFile = new Map<SourceFile, Module>()
  /** By the file that names a module, and then by its path as it is written there. */
  private readonly byPath = new Map<SourceFile, Map<string, Module>>()
  private readonly firstRequests = new Map<Module, Request>()
  /** For each unit and each module that holds it, the module in which its names are bound. The first is its own. */
  private readonly binders = new Map<Unit, Map<Module, Module>>()
  /** Modules that include one file share its declarations. */
  private readonly byOrigin = new Map<SourceFile, Map<number, Item>>()
  /** Each item that was reached, and the one that stands for it. */
  private readonly reached = new Map<Item, Item>()

  constructor(
    private readonly packages: Packages,
    private readonly sources: Sources,
  ) {}

  async grow(root: Module): Promise<void> {
    this.byFile.set(root.found.file, root)
    this.modules.add(root)
    for (const unit of root.units) for (const declaration of unit.declarations) this.use(root, declaration)
    for (const { module, declaration, references } of this.reached.keys()) {
      const { unit, mentions } = declaration
      for (const { name, start } of mentions) {
        if (name.depth > 0) continue
        const { text } = name
        const inline = unit.paths.get(name)
        const request = requestOf(module, unit, module.imports.get(inline ? inline.segments[0] : text), inline)
        const own = request ? undefined : module.declarationOf(text)
        const item = request ? await this.resolve(request) : own && this.use(module, own)
        references.push({ start, end: inline?.end ?? start + text.length, text, item })
      }
    }
    for (const [copy, { references }] of this.reached) {
      const differing = copy.references.find(({ item }, index) => item !== references[index]?.item)
      if (differing)
        throw this.refusal(
          copy.module,
          copy.declaration.unit.file,
          problem(differing, 'ambiguous-include', differing.text),
        )
    }
  }

  /** Gives the item that stands for a declaration in the linked text. */
  private use(module: Module, declaration: Declaration): Item {
    module.requireUnique(declaration)
    const binder = this.binderOf(declaration.unit, module)
    const known = binder.items.get(declaration)
    const item = (known && this.reached.get(known)) ?? this.reach(binder, declaration)
    if (!this.modules.has(module)) {
      this.modules.add(module)
      for (const { assertions } of module.units) for (const assertion of assertions) this.use(module, assertion)
    }
    return item
  }

  private reach(module: Module, declaration: Declaration): Item {
    const copy: Item = { module, declaration, references: [], name: declaration.name }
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

  private async resolve(request: Request): Promise<Item> {
    const { path } = request
    const name = path[path.length - 1]
    if (path.length === 1) throw this.unresolved(request, 'it names a package, not a declaration')
    const module = await this.load(request)
    const declaration = module.declarationOf(name)
    if (declaration) return this.use(module, declaration)
    const hint = module.imports.has(name)
      ? 'that file imports the name, and an import is not passed on'
      : didYouMean(name, module.declaredNames())
    throw this.unresolved(request, `${module.found.file.filename} does not declare '${name}'`, hint)
  }

  /** The module that holds the last segment of a path. */
  private async load(request: Request): Promise<Module> {
    const { from, writtenIn, path } = request
    const segments = path.slice(0, -1)
    const known = this.byPath.get(writtenIn) ?? new Map<string, Module>()
    let module = known.get(segments.join())
    if (module) return module
    const origin = writtenIn === from.found.file ? from.found : await this.packages.place(writtenIn, from.found)
    const found = await this.packages.find(segments, origin)
    if (!('file' in found)) throw this.unresolved(request, ...found)
    module = this.byFile.get(found.file)
    if (!module) {
      module = new Module(found, await this.sources.units(found.file))
      this.byFile.set(found.file, module)
      this.firstRequests.set(module, request)
    }
    this.byPath.set(writtenIn, known.set(segments.join(), module))
    return module
  }

  private unresolved({ from, file, span, path }: Request, reason: string, hint?: string): Error {
    return this.refusal(from, file, problem(span, 'unresolved-import', path.join('::'), reason, hint))
  }

  private refusal(module: Module, file: SourceFile, found: Problem): Error {
    let request = this.firstRequests.get(module)
    for (; request && found.remarks.length < LIMITS.errors; request = this.firstRequests.get(request.from))
      found.note('imported from here', request.span, request.file)
    return errorIn(file, found)
  }
}

/** For a mention that is a path or an imported name. A path may start with the name that an import gives. */
function requestOf(
  from: Module,
  { file }: Unit,
  imported: UnitImport | undefined,
  inline: InlinePath | undefined,
): Request | undefined {
  if (!imported)
    return inline && { from, file, span: inline, writtenIn: file.origin(inline.start).file, path: inline.segments }
  const writtenIn = imported.unit.file.origin(imported.start).file
  return inline
    ? { from, file, span: inline, writtenIn, path: imported.path.concat(inline.segments.slice(1)) }
    : { from, file: imported.unit.file, span: imported, writtenIn, path: imported.path }
}
